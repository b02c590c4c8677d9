#version 330 core
// Places the one quad mesh once for each item of the draw list.

layout(location = 0) in vec2 corner; // 0 or 1 each way

layout(location = 1) in vec4 top_corners; // in pixels from the top left
layout(location = 2) in vec4 bottom_corners;
layout(location = 3) in vec4 texel_bounds; // left, top, right, bottom
layout(location = 4) in vec4 top_left_colour;
layout(location = 5) in vec4 top_right_colour;
layout(location = 6) in vec4 bottom_left_colour;
layout(location = 7) in vec4 bottom_right_colour;
layout(location = 8) in float source_number;

uniform vec2 window_size;

out vec2 texel;
out vec4 tint;
flat out vec4 bounds;
flat out int source;

void main() {
    vec4 side = mix(top_corners, bottom_corners, corner.y);
    vec2 place = mix(side.xy, side.zw, corner.x);
    gl_Position = vec4((place / window_size - 0.5) * vec2(2, -2), 0, 1);

    vec4 colour = mix(mix(top_left_colour, top_right_colour, corner.x),
                      mix(bottom_left_colour, bottom_right_colour, corner.x), corner.y);
    tint = vec4(colour.rgb * colour.a, colour.a);
    texel = mix(texel_bounds.xy, texel_bounds.zw, corner);
    bounds = texel_bounds;
    source = int(source_number);
}
