#version 100
precision mediump float;

uniform sampler2D image;

varying vec2 v_uv;
varying vec4 v_colour;

void main() {
    gl_FragColor = vec4(texture2D(image, v_uv).rgb, 1.0) * v_colour;
}
