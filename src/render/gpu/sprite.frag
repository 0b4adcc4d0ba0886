#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

uniform sampler2D image;

varying vec2 v_uv;
varying vec4 v_colour;
varying vec3 v_edge;

void main() {
    float cover = 1.0;
    if (v_edge.z > 0.75) {
        cover = clamp((texture2D(image, v_uv).r - v_edge.y) * v_edge.x + 0.5, 0.0, 1.0);
    } else if (v_edge.z > 0.25) {
        float radius = length(v_uv);
        cover = smoothstep(0.0, 1.0, min(1.0 - radius, radius - v_edge.y) * v_edge.x);
    }
    gl_FragColor = v_colour * cover;
}
