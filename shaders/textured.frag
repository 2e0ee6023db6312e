// A surface with a texture, less its cut-out texels.
uniform sampler2D image;
uniform float cutoff;

in vec3 eye_position;
in vec2 texel;
flat in vec4 tint;

out vec4 color;

void main() {
    vec3 normal = normalize(cross(normalize(dFdx(eye_position)), normalize(dFdy(eye_position))));
    vec4 base = tint * texture(image, texel);
    if (base.a < cutoff) {
        discard;
    }
    color = vec4(base.rgb * brightness(normal), 1.0);
}
