// Sharp bilinear scaling. A texel becomes a block of one colour, and only a screen pixel that
// straddles two texels mixes them, by how much of each it covers. So blocks stay hard and of
// even size at any scale. Returns where to sample a linearly filtered texture, in texels.
vec2 crisp(vec2 texel) {
    vec2 footprint = clamp(fwidth(texel), 1e-4, 1.0);
    vec2 start = texel - 0.5 * footprint;
    vec2 overlap = clamp((fract(start) + footprint - 1.0) / footprint, 0.0, 1.0);
    return floor(start) + 0.5 + overlap;
}
