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
uniform vec4 vectors[8];
#define eye vectors[0].xyz
#define visibility vectors[0].w
#define sun vectors[1].xyz
#define swell vectors[1].w
#define sunlight vectors[2].rgb
#define skylight vectors[3].rgb
#define warm_haze vectors[4].rgb
#define cool_haze vectors[5].rgb
#define grain_ranges vec3(vectors[2].w, vectors[3].w, vectors[4].w)
#define clock vectors[5].w
#define tint vectors[6]
#define lamps vectors[7].rgb

// Each fragment shader reads only some of these, and pays for no others. Colours are premultiplied.
varying vec4 v_colour;
varying vec2 v_uv;
// The shares of the colour that the pattern's picture, ribs and speckle can darken, and the light that it can add.
varying vec3 v_grain;
varying vec3 v_lamps;
// For water: where its two layers of waves have slid to, its colour without the haze, the light on its crests, and the
// line of sight, with x toward the sun.
varying vec4 v_waves;
varying vec3 v_surface;
varying vec3 v_crests;
varying vec3 v_sight;

void main() {
    vec3 outward = normalize((to_world * vec4(normal.xyz / 127.5 - 1.0, 0.0)).xyz);
    vec3 place = (to_world * vec4(position, 1.0)).xyz + outward * swell;
    gl_Position = to_screen * vec4(place, 1.0);

    float from_side = dot(outward.xz, vec2(-sun.z, sun.x));
    vec3 light = skylight * (0.9 + 0.2 * outward.y + 0.16 * from_side) + sunlight * max(dot(outward, sun), 0.0);
    vec3 paint = colour.rgb / 255.0 * mix(vec3(1.0), tint.rgb, shares.w / 255.0);
    float opacity = tint.a * colour.a / 255.0;

    // Haze is worked out here and not for each pixel, so large faces must be cut into smaller ones.
    vec3 sight = place - eye;
    float distance = length(sight);
    float clear = 1.0 - min(distance / visibility, 1.0);
    clear = mix(clear, clear * clear, 0.5);
    vec2 bearing = normalize(sun.xz);
    float sunward = 0.5 + 0.5 * dot(sight.xz, bearing) / (distance + 0.01);
    vec3 haze = mix(cool_haze, warm_haze, sunward * sunward) * (1.0 - clear);

    // Over the last third of its range, each grain gives way to its mean darkness.
    vec3 kept = clamp(3.0 - 3.0 * distance / grain_ranges, 0.0, 1.0);
    vec3 grain = shares.xyz / 255.0;
    float darkness = dot(grain * (1.0 - kept), vec3(0.15, 0.1, 0.5));
    vec3 surface = paint * mix(light, vec3(1.0), normal.w / 255.0) * clear * (1.0 - darkness);

    v_colour = vec4(surface + haze, 1.0) * opacity;
    v_uv = uv;
    v_grain = grain * kept * dot(surface, vec3(1.0)) / dot(surface + haze + 0.001, vec3(1.0));
    v_lamps = lamps * (clear * grain.x * kept.x * opacity);

    vec2 drift = clock * vec2(0.012, 0.005);
    v_waves = vec4(uv + drift, place.zx * vec2(0.028, 0.052) - drift);
    v_surface = surface * opacity;
    v_crests = lamps * (clear * opacity);
    v_sight = vec3(dot(sight.xz, bearing), sight.y, dot(sight.zx, bearing * vec2(1.0, -1.0)));
}
