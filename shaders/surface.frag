// Faces are lit flat, so that each one can be seen.
in vec3 eye_position;
flat in vec4 tint;

out vec4 color;

void main() {
    vec3 normal = normalize(cross(normalize(dFdx(eye_position)), normalize(dFdy(eye_position))));
    color = vec4(tint.rgb * brightness(normal), tint.a);
}
