#version 100
attribute vec3 position;
attribute vec2 uv;
// Bytes arrive unscaled.
attribute vec4 colour;
// With the glow last.
attribute vec4 normal;
// The shares of the pattern's picture, ribs and speckle, and last of the tint.
attribute vec4 shares;

uniform mat4 to_screen;
uniform mat4 to_world;
uniform vec4 vectors[7];
#define eye_and_visibility vectors[0]
#define sun_and_swell vectors[1]
#define sunlight vectors[2]
#define skylight vectors[3]
#define warm_haze vectors[4]
#define cool_haze vectors[5]
#define tint vectors[6]

// The whole colour, for a face that shows no pattern.
varying vec4 v_colour;
varying vec2 v_uv;
// What the surface and the air in front of it each add to the pixel. Last is the opacity.
varying vec3 v_surface;
varying vec4 v_haze;
// The pattern's shares, and last how clear the air is.
varying vec4 v_grain;
varying vec3 v_sight;

void main() {
    vec3 outward = normalize((to_world * vec4(normal.xyz / 127.5 - 1.0, 0.0)).xyz);
    vec3 place = (to_world * vec4(position, 1.0)).xyz + outward * sun_and_swell.w;
    gl_Position = to_screen * vec4(place, 1.0);
    v_uv = uv;

    vec3 sun = sun_and_swell.xyz;
    float from_side = dot(outward.xz, vec2(-sun.z, sun.x));
    vec3 light = skylight.rgb * (0.9 + 0.2 * outward.y + 0.16 * from_side) + sunlight.rgb * max(dot(outward, sun), 0.0);
    vec3 paint = colour.rgb / 255.0 * mix(vec3(1.0), tint.rgb, shares.w / 255.0);

    // Haze is worked out here and not for each pixel, so large faces must be cut into smaller ones.
    vec3 sight = place - eye_and_visibility.xyz;
    float distance = length(sight);
    float clear = 1.0 - min(distance / eye_and_visibility.w, 1.0);
    clear = mix(clear, clear * clear, 0.5);
    float sunward = 0.5 + 0.5 * dot(sight.xz, normalize(sun.xz)) / (distance + 0.01);

    // Far off, each pattern gives way to its mean darkness. `Grain::range` has the distances at which each is gone.
    vec3 kept = vec3(clamp(4.0 * clear - 1.0, 0.0, 1.0), clamp(vec2(3.0, 2.5) - distance / vec2(40.0, 25.0), 0.0, 1.0));
    vec3 grain = shares.xyz / 255.0;
    float darkness = dot(grain * (1.0 - kept), vec3(0.15, 0.1, 0.5));

    v_surface = paint * mix(light, vec3(1.0), normal.w / 255.0) * clear * (1.0 - darkness);
    v_grain = vec4(grain * kept, clear);
    v_sight = sight;
    v_haze = vec4(mix(cool_haze.rgb, warm_haze.rgb, sunward * sunward) * (1.0 - clear), tint.a * colour.a / 255.0);
    v_colour = vec4(v_surface + v_haze.rgb, 1.0) * v_haze.a;
}
