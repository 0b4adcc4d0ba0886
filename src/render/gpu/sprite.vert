#version 100
attribute vec3 position;
attribute vec2 uv;
attribute vec4 colour;
// Softness, inner radius or glyph level, whether it is a glyph, and shine. Bytes arrive unscaled.
attribute vec4 edge;

uniform mat4 to_screen;

varying vec2 v_uv;
varying vec4 v_colour;
// Sharpness, and inner radius or glyph level.
varying vec2 v_edge;
varying float v_is_glyph;

void main() {
    gl_Position = to_screen * vec4(position, 1.0);
    v_uv = uv / 16383.0 - 2.0;
    // Colours are premultiplied, so one that shines is simply one that covers nothing.
    float alpha = colour.a / 255.0;
    v_colour = vec4(colour.rgb / 255.0, 1.0 - edge.w / 255.0) * alpha;
    v_edge = vec2(255.0 / max(edge.x, 1.0), edge.y > 0.0 ? edge.y / 255.0 : -1.0);
    v_is_glyph = edge.z / 255.0;
}
