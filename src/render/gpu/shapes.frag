#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

varying vec2 v_uv;
varying vec4 v_colour;
varying vec2 v_edge;

void main() {
    // A solid shape lies wholly at the middle of its disc.
    float radius = length(v_uv);
    float cover = clamp(min(1.0 - radius, radius - v_edge.y) * v_edge.x, 0.0, 1.0);
    gl_FragColor = v_colour * (cover * cover * (3.0 - 2.0 * cover));
}
