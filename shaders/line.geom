// Core OpenGL has no wide lines, so each becomes a rectangle in the picture.
layout(lines) in;
layout(triangle_strip, max_vertices = 4) out;

in vec4 end_tint[];
in float end_width[];

flat out vec4 tint;
flat out float width;
out vec2 place; // in pixels, along and across the line

void main() {
    vec4 ends[2] = vec4[2](gl_in[0].gl_Position, gl_in[1].gl_Position);
    vec2 ahead = vec2(ends[0].z + ends[0].w, ends[1].z + ends[1].w); // of the near plane
    if (max(ahead.x, ahead.y) <= 0.0 || end_tint[0].a == 0.0) {
        return;
    }
    vec4 crossing = mix(ends[0], ends[1], ahead.x / (ahead.x - ahead.y));
    vec3 from = ahead.x < 0.0 ? crossing.xyz / crossing.w : ends[0].xyz / ends[0].w;
    vec3 to = ahead.y < 0.0 ? crossing.xyz / crossing.w : ends[1].xyz / ends[1].w;

    vec2 run = (to.xy - from.xy) * 0.5 * target_pixels;
    float pixels = max(length(run), 1e-6);
    float reach = 0.5 * abs(end_width[0]) + 0.5;
    vec2 side = vec2(-run.y, run.x) / pixels * reach * 2.0 / target_pixels;
    for (int corner = 0; corner < 4; ++corner) {
        float sense = corner % 2 == 0 ? -1.0 : 1.0;
        tint = end_tint[0];
        width = end_width[0];
        place = vec2(corner < 2 ? 0.0 : pixels, sense * reach);
        gl_Position = vec4((corner < 2 ? from : to) + vec3(sense * side, 0.0), 1.0);
        EmitVertex();
    }
}
