// Faces are lit flat, so that each one can be seen.
in vec3 eye_position;
flat in vec4 tint;

out vec4 color;

void main() {
    vec3 normal = normalize(cross(normalize(dFdx(eye_position)), normalize(dFdy(eye_position))));
    // Glass is shaded more gently, since on a light backdrop its dark sides would turn grey.
    color = vec4(tint.rgb * mix(brightness(normal), 1.0, tint.a < 1.0 ? 0.35 : 0.0), tint.a);
}
