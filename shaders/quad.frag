#version 330 core
// Colours a rectangle, glyph or picture, premultiplied. crisp.glsl is appended to this file.

const int GLYPHS = 1;
const int PICTURES = 2;
const int OLD_SCREEN = 3;

uniform sampler2D glyphs;
uniform sampler2D pictures;
uniform sampler2D old_screen;

in vec2 texel;
in vec4 tint;
flat in vec4 bounds;
flat in int source;

out vec4 colour;

vec2 crisp(vec2 texel);

void main() {
    // Outside the branches, where derivatives are defined. The bounds keep out atlas neighbours.
    vec2 filtered = clamp(crisp(texel), bounds.xy + 0.5, bounds.zw - 0.5);
    colour = tint;
    if (source == GLYPHS) {
        colour *= texelFetch(glyphs, ivec2(texel), 0).r;
    } else if (source == PICTURES) {
        colour *= textureLod(pictures, filtered / vec2(textureSize(pictures, 0)), 0.0);
    } else if (source == OLD_SCREEN) {
        // GL copies the screen bottom row first.
        ivec2 last = textureSize(old_screen, 0) - 1;
        ivec2 place = clamp(ivec2(texel.x, last.y - int(texel.y)), ivec2(0), last);
        colour.rgb *= texelFetch(old_screen, place, 0).rgb;
    }
}
