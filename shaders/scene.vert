#version 330 core
// Stretches the quad over the 3D view.

layout(location = 0) in vec2 corner;

uniform vec2 window_size;
uniform vec4 area; // x, y, width, height, in pixels from the top left
uniform sampler2D scene;

out vec2 texel;

void main() {
    // The raycaster stores columns, so a row of the texture is a column of the screen.
    texel = corner.yx * vec2(textureSize(scene, 0));
    gl_Position = vec4(((area.xy + corner * area.zw) / window_size - 0.5) * vec2(2, -2), 0, 1);
}
