#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

uniform sampler2D image;

varying vec4 v_colour;
varying vec2 v_uv;
varying vec3 v_grain;
varying vec3 v_lamps;

void main() {
    // The bias keeps walls crisp that are seen at a slant.
    vec4 pattern = texture2D(image, v_uv, -0.5);
    gl_FragColor = vec4(v_colour.rgb * (1.0 - dot(pattern.rba, v_grain)) + v_lamps * pattern.g, v_colour.a);
}
