// The mesh and the debug faces.
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 shade;
layout(location = 2) in vec2 uv;

out vec3 eye_position;
out vec2 texel;
flat out vec4 tint;

void main() {
    eye_position = to_eye(position);
    texel = uv;
    tint = shade;
    gl_Position = eye_to_clip * vec4(eye_position, 1.0);
}
