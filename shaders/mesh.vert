// A mesh's triangles, three vertices each. TEXTURED and WIRED choose among four programs.
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 shade;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 normal_and_flags; // bits 0 to 2: which sides are diagonals; bit 3: two-sided

out vec3 eye_normal;
out vec4 tint;
flat out float one_sided;
#ifdef TEXTURED
out vec2 texel;
#endif
#ifdef WIRED
out vec3 from_sides; // 0 on each side, and 1 at the corner opposite
flat out vec3 diagonals;
#endif

void main() {
    int flags = int(normal_and_flags.w);
    vec3 eye = to_eye(position);
    eye_normal = mat3(stage_to_eye) * normal_and_flags.xyz;
    tint = shade;
    one_sided = flags < 8 ? 1.0 : 0.0;
#ifdef TEXTURED
    texel = uv;
#endif
#ifdef WIRED
    from_sides = vec3(equal(ivec3(2, 0, 1), ivec3(gl_VertexID % 3)));
    diagonals = vec3(notEqual(ivec3(flags) & ivec3(1, 2, 4), ivec3(0)));
#endif
    gl_Position = eye_to_clip * vec4(eye, 1.0);

    // Where a front and a back lie in one plane, as on many a leaf, the front is to win.
    if ((is_perspective() ? dot(eye_normal, eye) : -eye_normal.z) > 0.0) {
        float sink = lift_of(0.25);
        gl_Position.z -= sink * (is_perspective() ? eye_to_clip[3][2] : eye_to_clip[2][2]);
    }
}
