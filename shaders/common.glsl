// Put in front of every shader, after the #version line: 330 core, or 300 es.
precision highp float;

uniform mat4 stage_to_eye;
uniform mat4 eye_to_clip;
uniform vec2 target_pixels;
uniform float pixels_per_point;
uniform bool hidden_pass; // drawing the parts of lines and points that are behind something

bool is_perspective() {
    return eye_to_clip[3][3] == 0.0;
}

vec3 to_eye(vec3 position) {
    return (stage_to_eye * vec4(position, 1.0)).xyz;
}

// The size of some pixels: in perspective as a share of the distance, and otherwise as a length.
float lift_of(float pixels) {
    return pixels * 2.0 / (eye_to_clip[1][1] * target_pixels.y);
}

// Moves a position towards the camera by the size of some pixels, so that the faces it lies on do not cut into the
// line or dot that is drawn for it. Its place in the picture stays the same.
vec4 to_clip_lifted(vec3 position, float pixels) {
    vec3 eye = to_eye(position);
    float lift = lift_of(pixels);
    return eye_to_clip * vec4(is_perspective() ? eye * (1.0 - lift) : eye + vec3(0.0, 0.0, lift), 1.0);
}
