// Faces are lit flat, so that each one can be seen.
in vec3 eye_position;
flat in vec4 tint;

out vec4 color;

// A key light above the viewer's left shoulder, a fill from the right, and some sky.
float brightness(vec3 facing_normal) {
    float key = max(dot(facing_normal, normalize(vec3(-0.45, 0.65, 0.6))), 0.0);
    float fill = max(dot(facing_normal, normalize(vec3(0.7, -0.1, 0.6))), 0.0);
    return 0.4 + 0.58 * key + 0.16 * fill + 0.06 * facing_normal.y;
}

void main() {
    vec3 normal = normalize(cross(normalize(dFdx(eye_position)), normalize(dFdy(eye_position))));
    // Glass is shaded more gently, since on a light backdrop its dark sides would turn grey.
    color = vec4(tint.rgb * mix(brightness(normal), 1.0, tint.a < 1.0 ? 0.35 : 0.0), tint.a);
}
