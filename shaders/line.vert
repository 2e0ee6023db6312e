layout(location = 0) in vec3 position;
layout(location = 1) in vec4 shade;
layout(location = 2) in vec2 pen; // width in points, negative for dashes; opacity when hidden

out vec4 end_tint;
out float end_width;

void main() {
    end_width = pen.x * pixels_per_point;
    end_tint = vec4(shade.rgb, shade.a * (hidden_pass ? pen.y : 1.0));
    gl_Position = to_clip_lifted(position, 2.0 + 2.0 * abs(end_width));
}
