// A disc or a ring, whose edges fade over one pixel.
flat in vec4 tint;
flat in float diameter;
flat in float bore;

out vec4 color;

void main() {
    float from_centre = length(gl_PointCoord - 0.5) * (diameter + 1.0);
    float depth = min(0.5 * diameter - from_centre, from_centre - 0.5 * bore);
    color = vec4(tint.rgb, tint.a * clamp(depth + 0.5, 0.0, 1.0));
}
