// Debug geometry as plain data. It knows no graphics API, so overlays are tested without one.
#pragma once

#include "engine/core/vec.hpp"

#include <span>
#include <string>
#include <vector>

namespace hullscope {

struct Aabb;
struct Sphere;

/// sRGB, with straight alpha.
struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    static constexpr Color hex(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
                static_cast<std::uint8_t>(rgb)};
    }

    [[nodiscard]] constexpr Color faded(double opacity) const {
        return {r, g, b, static_cast<std::uint8_t>(a * opacity)};
    }

    bool operator==(const Color&) const = default;
};

/// What becomes of a line or point behind a face.
enum class WhenHidden : std::uint8_t { hide, dim, show };

enum class Stroke : std::uint8_t { solid, dashed };

struct Pen {
    Color color;
    float width = 1.5F; ///< In window points, whatever the scene's size. For a point, its diameter.
    WhenHidden when_hidden = WhenHidden::dim;
    Stroke stroke = Stroke::solid;

    bool operator==(const Pen&) const = default;
};

enum class Fill : std::uint8_t {
    solid,
    glass, ///< Translucent, and lines behind it count as hidden.
    ghost, ///< Translucent, drawn over glass, and hides nothing.
};

struct DrawPoint {
    Vec3 position;
    Pen pen;
    bool operator==(const DrawPoint&) const = default;
};

struct DrawLine {
    Vec3 from;
    Vec3 to;
    Pen pen;
    bool operator==(const DrawLine&) const = default;
};

struct DrawTriangle {
    std::array<Vec3, 3> corners;
    Color color;
    Fill fill = Fill::glass;
    bool operator==(const DrawTriangle&) const = default;
};

/// Text beside a position. A label that would cover an earlier one is left out.
struct DrawLabel {
    Vec3 position;
    std::string text;
    Color color;
    bool operator==(const DrawLabel&) const = default;
};

/// Points are drawn over lines, and later entries over earlier ones.
struct DrawList {
    std::vector<DrawPoint> points;
    std::vector<DrawLine> lines;
    std::vector<DrawTriangle> triangles;
    std::vector<DrawLabel> labels;

    void point(const Vec3& position, const Pen& pen) { points.push_back({position, pen}); }
    void line(const Vec3& from, const Vec3& to, const Pen& pen) { lines.push_back({from, to, pen}); }
    void triangle(const std::array<Vec3, 3>& corners, Color color, Fill fill = Fill::glass) {
        triangles.push_back({corners, color, fill});
    }
    void label(const Vec3& position, std::string text, Color color) {
        labels.push_back({position, std::move(text), color});
    }

    /// A point with a soft halo, for the one that the picture is about.
    void beacon(const Vec3& position, Color color, float width = 13);

    /// Joins the last corner to the first.
    void loop(std::span<const Vec3> corners, const Pen& pen);

    /// `u` and `v` are two radii at right angles.
    void circle(const Vec3& center, const Vec3& u, const Vec3& v, const Pen& pen);

    void box(const Aabb& bounds, const Pen& pen);

    /// Three great circles.
    void sphere(const Sphere& ball, const Pen& pen);

    /// A square grid that fades out towards `reach` from its centre. `u` and `v` are the sides of one cell.
    void grid(const Vec3& center, const Vec3& u, const Vec3& v, double reach, const Pen& pen);

    bool operator==(const DrawList&) const = default;
};

} // namespace hullscope
