// The debug faces.
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 shade;

out vec3 eye_position;
flat out vec4 tint;

void main() {
    eye_position = to_eye(position);
    tint = shade;
    gl_Position = eye_to_clip * vec4(eye_position, 1.0);
}
