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

    /// Where a number could stand, from the best place to the worst.
    [[nodiscard]] std::vector<Vec3> places_on(const Edge& edge) const;
    [[nodiscard]] std::vector<Vec3> places_on(const PolygonFace& face) const;

    /// The first of `places` that is `room` window points from all that are `taken`, or else the furthest from them.
    [[nodiscard]] Vec3 clearest(std::span<const Vec3> places, std::span<const Vec3> taken, double room) const;

private:
    [[nodiscard]] Vec3 along(const Edge& edge, double share) const;

    const Mesh& mesh_;
    const Elements& elements_;
    View view_;
};

} // namespace hullscope
