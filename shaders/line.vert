// Neither core OpenGL nor WebGL has wide lines, so each is an instance of one quad: a rectangle in the picture.
layout(location = 0) in vec3 start;
layout(location = 1) in vec4 shade;
layout(location = 2) in vec2 pen; // width in points, negative for dashes; opacity when hidden
layout(location = 3) in vec3 end;

flat out vec4 tint;
flat out float width;
out vec2 place; // in pixels, along and across the line

const vec4 out_of_sight = vec4(2.0, 2.0, 2.0, 1.0);

void main() {
    width = pen.x * pixels_per_point;
    tint = vec4(shade.rgb, shade.a * (hidden_pass ? pen.y : 1.0));

    // The line is cut at the near plane here, since an end behind the camera has no place in the picture.
    vec4 first = to_clip_lifted(start, 2.0 + 2.0 * abs(width));
    vec4 last = to_clip_lifted(end, 2.0 + 2.0 * abs(width));
    vec2 ahead = vec2(first.z + first.w, last.z + last.w);
    vec4 crossing = mix(first, last, ahead.x / (ahead.x - ahead.y));
    vec3 from = ahead.x < 0.0 ? crossing.xyz / crossing.w : first.xyz / first.w;
    vec3 to = ahead.y < 0.0 ? crossing.xyz / crossing.w : last.xyz / last.w;

    vec2 run = (to.xy - from.xy) * 0.5 * target_pixels;
    float pixels = max(length(run), 1e-6);
    float reach = 0.5 * abs(width) + 0.5;
    vec2 side = vec2(-run.y, run.x) / pixels * reach * 2.0 / target_pixels;

    bool at_start = gl_VertexID < 2;
    float sense = gl_VertexID % 2 == 0 ? -1.0 : 1.0;
    bool seen = max(ahead.x, ahead.y) > 0.0 && tint.a != 0.0;
    place = vec2(at_start ? 0.0 : pixels, sense * reach);
    gl_Position = seen ? vec4((at_start ? from : to) + vec3(sense * side, 0.0), 1.0) : out_of_sight;
}
