#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

uniform sampler2D image;
uniform vec4 lamps;
// The bearing of the sun, and seconds.
uniform vec4 sun_and_clock;

varying vec2 v_uv;
varying vec3 v_surface;
varying vec4 v_haze;
varying vec4 v_grain;
varying vec3 v_sight;

void main() {
    // Two layers of the speckle slide over each other.
    vec2 drift = sun_and_clock.w * vec2(0.012, 0.005);
    float wave = 0.5 * (texture2D(image, v_uv + drift).a + texture2D(image, v_uv.yx * vec2(0.7, 1.3) - drift).a);
    vec3 sight = normalize(v_sight);
    float slant = 1.0 + sight.y;
    float mirror = slant * slant * slant;

    float sheen = smoothstep(0.53, 0.56, wave);
    float sunward = max(dot(sight.xz, sun_and_clock.xy) * inversesqrt(dot(sight.xz, sight.xz) + 0.001), 0.0);
    float glitter = smoothstep(0.0, 0.03, wave - 0.72 + 0.16 * pow(sunward, 60.0) * slant);
    vec3 surface = mix(v_surface * (0.75 + 0.5 * wave), lamps.rgb * v_grain.w, 0.16 * sheen + 0.55 * glitter);
    float opacity = max(0.93 - mirror * (0.62 - 0.25 * sheen), glitter);
    gl_FragColor = vec4(surface + v_haze.rgb, 1.0) * (opacity * v_haze.a);
}
