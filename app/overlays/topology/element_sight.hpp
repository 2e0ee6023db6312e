// A countable mesh as one view shows it: what is hidden, what is under the cursor, and where its numbers have room.
#pragma once

#include "app/document/countable.hpp"
#include "app/view/camera.hpp"

namespace hullscope {

class ElementSight {
public:
    /// `countable` must outlive this object.
    ElementSight(const Countable& countable, const View& view)
        : mesh_(countable.asset->mesh), elements_(countable.elements), view_(view) {}

    [[nodiscard]] bool hides(const Vec3& position) const;
    [[nodiscard]] bool hides_some_of(const Edge& edge) const;
    [[nodiscard]] bool sees_front_of(Index triangle) const;

    /// The nearest that is within a fingertip of the cursor, and not hidden there.
    [[nodiscard]] std::optional<Index> edge_under(WindowPoint cursor) const;
    [[nodiscard]] std::optional<Index> face_under(WindowPoint cursor) const;

    /// Where its number should stand: if possible, `room` window points from all the places that are `taken`.
    [[nodiscard]] Vec3 place_on(const Edge& edge, std::span<const Vec3> taken, double room) const;
    [[nodiscard]] Vec3 place_on(const PolygonFace& face, std::span<const Vec3> taken, double room) const;

private:
    [[nodiscard]] Vec3 along(const Edge& edge, double share) const;
    [[nodiscard]] WindowPoint shown_at(const Vec3& position) const;

    /// From the best to the worst.
    [[nodiscard]] std::vector<Vec3> places_on(const PolygonFace& face) const;

    /// In the picture, and no more than `room`.
    [[nodiscard]] double clearance(const Vec3& place, std::span<const Vec3> taken, double room) const;
    [[nodiscard]] double clearance_of_edges(const Vec3& place, double room) const;

    const Mesh& mesh_;
    const Elements& elements_;
    View view_;
};

} // namespace hullscope
