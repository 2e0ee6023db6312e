layout(location = 0) in vec3 position;
layout(location = 1) in vec4 shade;
layout(location = 2) in vec2 pen; // width in points, opacity when hidden

flat out vec4 tint;
flat out float diameter;

void main() {
    diameter = pen.x * pixels_per_point;
    tint = vec4(shade.rgb, shade.a * (hidden_pass ? pen.y : 1.0));
    gl_PointSize = diameter + 1.0;
    gl_Position = to_clip_lifted(position, 1.5 * diameter);
}
