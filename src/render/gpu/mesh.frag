#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

uniform sampler2D image;

varying vec2 v_uv;
varying vec3 v_surface;
varying vec3 v_lamps;
varying vec4 v_haze;

void main() {
    vec2 pattern = texture2D(image, v_uv).rg;
    gl_FragColor = vec4(mix(v_surface * (1.0 - pattern.r), v_lamps, pattern.g) + v_haze.rgb, 1.0) * v_haze.a;
}
