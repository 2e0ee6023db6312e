#include "app/modes/collision/field.hpp"

#include "engine/core/random.hpp"
#include "engine/shapes/rotation.hpp"

#include <algorithm>
#include <utility>

namespace hullscope {
namespace {

constexpr std::size_t rock_kinds = 12;
constexpr std::size_t points_in_a_rock = 800;

/// The surface of an ellipsoid with a few bulges.
SharedCloud make_rock(Random& random) {
    const Vec3 radii{1, random.uniform(0.6, 0.9), random.uniform(0.7, 1)};
    const std::array bulges{random.on_sphere(), random.on_sphere(), random.on_sphere()};
    std::vector<Vec3> points(points_in_a_rock);
    for (Vec3& point : points) {
        const Vec3 direction = random.on_sphere();
        point = direction * radii;
        for (const Vec3& bulge : bulges) {
            const double along = dot(direction, bulge);
            point *= 1 + 0.18 * along * along * along;
        }
    }
    const Aabb box = bounding_box(points);
    const Sphere sphere = smallest_enclosing_sphere(points);
    return {std::make_shared<const std::vector<Vec3>>(std::move(points)), box, sphere};
}

/// Window points for a unit at the sphere's nearest, or 0 if the sphere is out of the view.
double pixels_per_unit(const View& view, const Sphere& sphere) {
    const double radius = sphere.radius / view.stage.radius;
    const glm::dvec4 eye = view.stage_to_eye * glm::dvec4(view.to_stage(sphere.center), 1);
    const glm::dmat4 rows = transpose(view.eye_to_clip);
    for (const glm::dvec4& side : {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1]}) {
        if (dot(side, eye) < -radius * length(Vec3(side))) {
            return 0;
        }
    }
    const double nearest = dot(rows[3], glm::dvec4(0, 0, std::min(eye.z + radius, -radius), 1));
    return view.eye_to_clip[1][1] * view.size.y / (2 * nearest * view.stage.radius);
}

} // namespace

FieldBody::FieldBody(CloudBody points, const Pose& place)
    : cloud(std::move(points)), pose(place), shape(cloud.take_new_shape().value()), skin(skin_of(shape)) {}

Field::Field(SharedCloud input) {
    Random random(1);
    std::vector<SharedCloud> rocks(rock_kinds);
    std::ranges::generate(rocks, [&] { return make_rock(random); });
    const Vec3 middle = Vec3(columns - 1, 0, rows - 1) / 2.0;
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t column = 0; column < columns; ++column) {
            const Vec3 place = (Vec3(column, 0, row) - middle + random.in_cube() * Vec3(0.2, 0.1, 0.2)) * spacing;
            const double turn = random.uniform(0, 2 * glm::pi<double>());
            const Pose pose{place, rotation_by(turn, normalize(Vec3(0, 1, 0) + random.in_ball() * 0.3))};
            const SharedCloud& rock = rocks[random.below(rocks.size())];
            bodies_.emplace_back(CloudBody(rock, random.uniform(0.6, 1)), pose);
        }
    }
    bodies_.emplace_back(CloudBody(std::move(input), 3), Pose{{0, 1.5, -middle.z * spacing - 4.5}});
    detect();
}

std::size_t Field::refine(const View& view, std::size_t budget, double pixels) {
    std::vector<SeenHull> hulls;
    for (FieldBody& body : bodies_) {
        body.pixels_per_unit = pixels_per_unit(view, body.shape.bounding_sphere(body.pose));
        hulls.push_back(body.seen());
    }
    const std::size_t work = refine_most_wrong(hulls, budget, pixels);

    bool changed = false;
    for (FieldBody& body : bodies_) {
        if (std::optional<Shape> shape = body.cloud.take_new_shape()) {
            body.shape = std::move(*shape);
            body.skin = skin_of(body.shape);
            ++body.revision;
            changed = true;
        }
        const Sharpness sharpness = body.cloud.hull.collider()->kind == Collider::Kind::box ? Sharpness::box
                                    : body.seen().wants_work(pixels)                        ? Sharpness::wanting
                                                                                            : Sharpness::enough;
        body.revision += std::exchange(body.sharpness, sharpness) != sharpness ? 1 : 0;
    }
    if (changed) {
        detect();
    }
    return work;
}

void Field::detect() {
    std::vector<Body> placed;
    placed.reserve(bodies_.size());
    for (const FieldBody& body : bodies_) {
        placed.push_back({&body.shape, body.pose});
    }
    detection_ = detect_collisions(placed, 0);
}

} // namespace hullscope
