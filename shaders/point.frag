// A disc whose edge fades over one pixel.
flat in vec4 tint;
flat in float diameter;

out vec4 color;

void main() {
    float from_centre = length(gl_PointCoord - 0.5) * (diameter + 1.0);
    color = vec4(tint.rgb, tint.a * clamp(0.5 * diameter + 0.5 - from_centre, 0.0, 1.0));
}
