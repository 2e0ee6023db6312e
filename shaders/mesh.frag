// A mesh's surface, less its cut-out texels. The alpha of each colour here says how much of it is mixed in.
uniform vec4 paint;      // in place of the surface's own colour
uniform vec4 back_paint; // likewise, on the backs of one-sided faces
uniform vec4 veil;       // over the lit surface
uniform vec2 opacity;    // seen head on, and edge on

in vec3 eye_normal;
in vec4 tint;
flat in float one_sided;

out vec4 color;

#ifdef TEXTURED
uniform sampler2D image;
uniform float cutoff;
in vec2 texel;
#endif

#ifdef WIRED
uniform vec4 wire;
in vec3 from_sides;
flat in vec3 diagonals;

// Each triangle draws its half of a line. Lines fade where they crowd, or a fine mesh would be one blot.
float wire_cover() {
    vec3 across = dFdx(from_sides);
    vec3 up = dFdy(from_sides);
    vec3 heights = inversesqrt(max(across * across + up * up, 1e-12));
    vec3 cover = clamp(0.55 * pixels_per_point + 0.5 - from_sides * heights, 0.0, 1.0);
    cover *= (1.0 - 0.72 * diagonals) * clamp(heights / (7.0 * pixels_per_point), 0.25, 1.0);
    return wire.a * max(cover.x, max(cover.y, cover.z));
}
#endif

// The lights move with the viewer. The key wraps past its terminator, so that no side is left flat, and a sheen
// that grows as the colour darkens shows the form of what is black.
vec3 lit(vec3 base, vec3 normal) {
    float key = max(0.8 * dot(normal, normalize(vec3(-0.5, 0.68, 0.54))) + 0.2, 0.0);
    float fill = max(dot(normal, normalize(vec3(0.8, -0.15, 0.55))), 0.0);
    float gloss = max(dot(normal, normalize(vec3(-0.28, 0.39, 0.88))), 0.0);
    gloss *= gloss;
    gloss *= gloss;
    gloss *= gloss;
    float rim = (1.0 - normal.z) * (1.0 - normal.z);
    vec3 diffuse = base * (0.3 + 0.64 * key + 0.17 * fill + 0.04 * normal.y);
    float dark = 1.0 - max(base.r, max(base.g, base.b));
    return diffuse + (0.25 + 0.75 * dark * dark) * (0.07 + 0.14 * key + 0.05 * fill + 0.15 * gloss * gloss * gloss + 0.08 * rim);
}

void main() {
    vec3 normal = eye_normal * inversesqrt(max(dot(eye_normal, eye_normal), 1e-6)) * (gl_FrontFacing ? 1.0 : -1.0);
    normal.z = abs(normal.z); // a file's normals may point away from the viewer

    vec4 base = tint;
#ifdef TEXTURED
    base *= texture(image, texel);
#endif
    base.rgb = mix(base.rgb, paint.rgb, paint.a);
    base.rgb = mix(base.rgb, back_paint.rgb, gl_FrontFacing ? 0.0 : back_paint.a * one_sided);
    color = vec4(mix(lit(base.rgb, normal), veil.rgb, veil.a), mix(opacity.y, opacity.x, normal.z));

#ifdef WIRED
    float cover = wire_cover();
    color = mix(color, vec4(wire.rgb, 1.0), cover);
#else
    const float cover = 0.0;
#endif
#ifdef TEXTURED
    if (base.a < cutoff && cover < 0.2) { // the wire outlines a card where it is cut out too
        discard;
    }
#endif
}
