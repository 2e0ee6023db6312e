// Debug geometry as plain data. It knows no graphics API, so overlays are tested without one.
#pragma once

#include "engine/shapes/bounds.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace hullscope {

/// sRGB, with straight alpha.
struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    /// Opaque, from 0xRRGGBB.
    static constexpr Color hex(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
                static_cast<std::uint8_t>(rgb)};
    }

    /// With its alpha multiplied by `opacity`.
    [[nodiscard]] constexpr Color faded(double opacity) const {
        return {r, g, b, static_cast<std::uint8_t>(std::clamp(a * opacity, 0.0, 255.0))};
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
    Stroke stroke = Stroke::solid; ///< A dashed point is a ring.

    bool operator==(const Pen&) const = default;
};

enum class Fill : std::uint8_t {
    solid,
    glass, ///< Translucent, and lines behind it count as hidden.
    ghost, ///< Translucent, drawn over glass, and hides nothing.
};

struct DrawPoint {
    Vec3 position{0};
    Pen pen;
    bool operator==(const DrawPoint&) const = default;
};

struct DrawLine {
    Vec3 from{0};
    Vec3 to{0};
    Pen pen;
    bool operator==(const DrawLine&) const = default;
};

struct DrawTriangle {
    std::array<Vec3, 3> corners{};
    Color color;
    Fill fill = Fill::glass;
    bool operator==(const DrawTriangle&) const = default;
};

enum class LabelPlace : std::uint8_t {
    beside,  ///< Clear of its position and, if there is room, of bold lines.
    centred, ///< On its position, as the number of a face is.
    badge,   ///< The same, on a disc of its colour.
    apart,   ///< Clear of the list's faces too, at the end of a leader if need be.
};

/// Text beside a position. A label that would cover an earlier one is left out.
struct DrawLabel {
    Vec3 position{0};
    std::string text;
    Color color;
    LabelPlace place = LabelPlace::beside;
    bool operator==(const DrawLabel&) const = default;
};

/// A renderer reads the four lists. It should draw points over lines, and later entries over earlier ones.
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

    void label(const Vec3& position, std::string text, Color color, LabelPlace place) {
        labels.push_back({position, std::move(text), color, place});
    }

    /// A point with a soft halo, for the one that the picture is about.
    void beacon(const Vec3& position, Color color, float width = 13);

    /// Joins the last corner to the first.
    void loop(std::span<const Vec3> corners, const Pen& pen);

    /// `u` and `v` are two radii at right angles.
    void circle(const Vec3& center, const Vec3& u, const Vec3& v, const Pen& pen);

    /// Its twelve edges, or nothing if it is empty.
    void box(const Aabb& bounds, const Pen& pen);

    /// Three great circles.
    void sphere(const Sphere& ball, const Pen& pen);

    /// A square grid that fades out towards `reach` from its centre. `u` and `v` are the sides of one cell. It stops at
    /// 1,000 cells from the centre, and is nothing if they have no size.
    void grid(const Vec3& center, const Vec3& u, const Vec3& v, double reach, const Pen& pen);

    /// Adds all of `other`, which must be another list, over what is here.
    void append(const DrawList& other);

    [[nodiscard]] bool empty() const { return points.empty() && lines.empty() && triangles.empty() && labels.empty(); }

    bool operator==(const DrawList&) const = default;
};

} // namespace hullscope
