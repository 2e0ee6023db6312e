// The released headers of hull.
#include "engine/core/error.hpp"
#include "engine/hull/coarse_hull.hpp"
#include "engine/hull/convex_hull.hpp"
#include "engine/hull/quickhull.hpp"
#include "engine/hull/refining_hull.hpp"
#include "engine/hull/steps.hpp"
#include "stranger.hpp"

using namespace hullscope;

namespace {

void use_convex_hull() {
    const ConvexHull hull = convex_hull(cube_points());
    EXPECT(hull.dimension == 3 && hull.vertices == std::vector<Index>{0, 1, 2, 3, 4, 5, 6, 7});
    EXPECT(near(hull.volume, 8) && near(hull.area, 24));
    EXPECT(hull.face_count() == 6 && hull.face(5).size() == 4 && hull.triangles().size() == 12);
    EXPECT(hull.corners.size() == 24 && hull.face_ends.back() == 24);
    EXPECT(throws<Error>([] { convex_hull(std::vector<Vec3>{{2 * max_coordinate, 0, 0}}); }));
    EXPECT(throws<Error>([] { convex_hull({}); }));
}

void use_stepper() {
    const std::vector<Vec3> points = cube_points();
    QuickHull stepper(points, Arithmetic::exact);
    StepRecord record;
    stepper.step(&record);
    const Simplex& simplex = stepper.simplex();
    EXPECT(simplex.dimension == 3 && points[simplex.extremes[1]].x == 1 && simplex.corners[3] != no_index);
    EXPECT(record.eye == no_index && record.created.size() == 4 && stepper.status() == HullStatus::running);

    stepper.step(&record); // a new vertex adds two triangles
    EXPECT(record.eye < 8 && record.eye_distance > 0 && record.created.size() == record.seen.size() + 2);
    const NewFace& face = record.created.at(0);
    EXPECT(face.id == FaceId{4} && face.corners[2] == record.eye && face.owned_end <= record.owned.size());
    while (!stepper.done()) {
        stepper.step();
    }
    EXPECT(stepper.status() == HullStatus::finished && stepper.triangles().size() == 12);
    EXPECT(near(stepper.hull().volume, 8));

    const std::vector<Vec3> bottom(points.begin(), points.begin() + 4);
    QuickHull square(bottom, Arithmetic::float32);
    square.step();
    EXPECT(square.status() == HullStatus::flat);
}

void use_coarse_hull() {
    // The largest tetrahedron in a cube has a third of its volume.
    const CoarseHull inside = coarse_hull(cube_points(), HullBudget{HullBudget::least});
    EXPECT(inside.vertices.size() == 4 && inside.faces == 4 && inside.edges.size() == 6 && inside.thickness == 0);
    EXPECT(near(inside.volume, 8.0 / 3) && near(inside.full_volume, 8) && near(inside.error, 2 / std::sqrt(3), 1e-6));

    const HullBudget budget{6, HullBudget::unlimited, HullFit::enclosing};
    EXPECT(budget.max_vertices == 6 && budget != HullBudget{});
    const CoarseHull around = coarse_hull(cube_points(), budget, 1, nullptr);
    EXPECT(around.vertices.size() <= 6 && around.volume > 8 && near(around.error, 0));
}

void use_refining_hull() {
    const std::vector<Vec3> octahedron{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
    RefiningHull hull(octahedron, Aabb{Vec3(-1), Vec3(1)}, RefiningHull::most_vertices);
    EXPECT(hull.collider()->kind == Collider::Kind::box && near(hull.collider()->volume, 8));
    EXPECT(hull.refine(RefiningHull::least_budget) <= RefiningHull::least_budget);

    const std::array seen{SeenHull{&hull, 100}};
    EXPECT(seen[0].wants_work(1) && seen[0].error_in_pixels() == 100 * hull.error());
    EXPECT(refine_most_wrong(seen, 1'000'000, 0) > 0 && hull.done() && hull.iterations() > 0);
    const Collider& collider = *hull.collider();
    EXPECT(collider.kind == Collider::Kind::hull && collider.vertices.size() == 6 && collider.triangles.size() == 8);
    EXPECT(near(collider.volume, 4.0 / 3, 1e-6) && near(collider.margin, 0, 1e-6));
}

} // namespace

void use_hulls() {
    use_convex_hull();
    use_stepper();
    use_coarse_hull();
    use_refining_hull();
}
