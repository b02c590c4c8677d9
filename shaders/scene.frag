#version 330 core
// Shows the raycaster's picture. crisp.glsl is appended to this file.

uniform sampler2D scene;
uniform float gamma;
uniform float greyness;

in vec2 texel;
out vec4 colour;

const vec3 LUMINANCE = vec3(0.30, 0.59, 0.11);

vec2 crisp(vec2 texel);

void main() {
    vec3 lit = texture(scene, crisp(texel) / vec2(textureSize(scene, 0))).rgb;
    lit = mix(lit, vec3(dot(lit, LUMINANCE)), greyness);
    colour = vec4(pow(lit, vec3(gamma)), 1);
}
