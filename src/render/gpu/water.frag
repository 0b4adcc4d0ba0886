#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

uniform sampler2D image;

varying vec4 v_colour;
varying vec4 v_waves;
varying vec3 v_surface;
varying vec3 v_crests;
varying vec3 v_sight;

void main() {
    // Two layers of the speckle slide over each other.
    float wave = 0.5 * (texture2D(image, v_waves.xy).a + texture2D(image, v_waves.zw).a);
    float level = dot(v_sight.xz, v_sight.xz) + 0.001;
    float slant = 1.0 + v_sight.y * inversesqrt(level + v_sight.y * v_sight.y);
    float mirror = slant * slant * slant;

    float sheen = smoothstep(0.53, 0.56, wave);
    float sunward = max(1.0 - 12.0 * v_sight.z * v_sight.z / level, 0.0) * step(0.0, v_sight.x);
    float glitter = smoothstep(0.0, 0.03, wave - 0.72 + 0.16 * sunward * sunward * slant);
    vec3 surface = mix(v_surface * (0.75 + 0.5 * wave), v_crests, 0.16 * sheen + 0.55 * glitter);
    float opacity = max(0.93 - mirror * (0.62 - 0.25 * sheen), glitter);
    gl_FragColor = vec4(v_colour.rgb - v_surface + surface, v_colour.a) * opacity;
}
