// A band whose edges fade over one pixel.
flat in vec4 tint;
flat in float width;
in vec2 place;

out vec4 color;

void main() {
    float cover = clamp(0.5 * abs(width) + 0.5 - abs(place.y), 0.0, 1.0);
    float period = 13.0 * pixels_per_point;
    float dash = clamp(0.3 * period + 0.5 - abs(mod(place.x, period) - 0.5 * period), 0.0, 1.0);
    color = vec4(tint.rgb, tint.a * cover * (width < 0.0 ? dash : 1.0));
}
