layout(location = 0) in vec3 position;
layout(location = 1) in vec4 shade;
layout(location = 2) in vec2 pen; // width in points, negative for a ring; opacity when hidden

flat out vec4 tint;
flat out float diameter;
flat out float bore;

void main() {
    diameter = abs(pen.x) * pixels_per_point;
    bore = pen.x < 0.0 ? diameter - (1.0 + 0.25 * abs(pen.x)) * pixels_per_point : -2.0;
    tint = vec4(shade.rgb, shade.a * (hidden_pass ? pen.y : 1.0));
    gl_PointSize = diameter + 1.0;
    gl_Position = to_clip_lifted(position, 1.5 * diameter);
}
