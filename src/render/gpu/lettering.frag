#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

uniform sampler2D image;

varying vec2 v_uv;
varying vec4 v_colour;
varying vec2 v_edge;
varying float v_is_glyph;

void main() {
    // As in shapes.frag.
    float radius = length(v_uv);
    float cover = clamp(min(1.0 - radius, radius - v_edge.y) * v_edge.x, 0.0, 1.0);
    cover *= cover * (3.0 - 2.0 * cover);
    if (v_is_glyph > 0.5) {
        cover = clamp((texture2D(image, v_uv).r - v_edge.y) * v_edge.x + 0.5, 0.0, 1.0);
    }
    gl_FragColor = v_colour * cover;
}
