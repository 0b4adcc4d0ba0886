#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

uniform sampler2D image;
uniform vec4 lamps;

varying vec2 v_uv;
varying vec3 v_surface;
varying vec4 v_haze;
varying vec4 v_grain;

void main() {
    vec3 surface = v_surface;
    // Plain and distant surfaces are spared the reading of the pattern.
    if (v_grain.x + v_grain.y + v_grain.z > 0.004) {
        // The bias keeps walls crisp that are seen at a slant.
        vec4 pattern = texture2D(image, v_uv, -0.5);
        surface *= 1.0 - dot(pattern.rba, v_grain.xyz);
        surface = mix(surface, lamps.rgb * v_grain.w, pattern.g * v_grain.x);
    }
    gl_FragColor = vec4(surface + v_haze.rgb, 1.0) * v_haze.a;
}
