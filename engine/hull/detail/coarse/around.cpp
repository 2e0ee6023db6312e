// The smallest polytope around a body. Any polytope around the origin contains the body once it is scaled enough, so
// the search has no constraints: it moves all vertices together to lower the volume after that scaling.
#include "engine/core/portable_math.hpp"
#include "engine/core/progress.hpp"
#include "engine/core/random.hpp"
#include "engine/hull/detail/coarse/search.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace hullscope::coarse {
namespace {

constexpr int descent_steps = 400;

/// With more vertices than this, collapsing edges leaves too little to gain by descent.
constexpr std::size_t largest_descended_budget = 64;

/// So few vertices have many local minima, and a symmetric start may sit on a saddle. They get shaken starts too.
constexpr std::size_t largest_restarted_budget = 12;
constexpr int restarts = 10;

/// Descent tilts faces that collapsing leaves flush with the body's own, so it must be worth that.
constexpr double worthwhile_share = 0.99;

struct Wrapping {
    std::vector<Vec3> vertices;
    double volume = std::numeric_limits<double>::infinity();
};

/// How a polytope sits on the body.
class Contacts {
public:
    Contacts(std::span<const Vec3> vertices, std::span<const Vec3> body) : vertices_(vertices) {
        const ConvexHull hull = convex_hull(vertices);
        volume_ = hull.volume;
        for (const Triangle& triangle : hull.triangles()) {
            const Vec3 normal = normal_of({vertices[triangle[0]], vertices[triangle[1]], vertices[triangle[2]]});
            Contact contact{triangle, normal, body[0]};
            double highest = 0;
            for (const Vec3& point : body) {
                if (const double height = dot(normal, point); height > highest) {
                    highest = height;
                    contact.point = point;
                }
            }
            const double depth = dot(normal, vertices[triangle[0]]);
            contact.scale = depth > 0 ? highest / depth : std::numeric_limits<double>::infinity();
            scale_ = std::max(scale_, contact.scale);
            contacts_.push_back(contact);
        }
    }

    /// False if the origin is not inside, when no scale will do.
    [[nodiscard]] bool usable() const { return volume_ > 0 && std::isfinite(scale_); }

    [[nodiscard]] Wrapping wrapping() const {
        if (!usable()) {
            return {};
        }
        Wrapping result{{vertices_.begin(), vertices_.end()}, volume_ * scale_ * scale_ * scale_};
        std::ranges::for_each(result.vertices, [&](Vec3& vertex) { vertex *= scale_; });
        return result;
    }

    /// Of log(volume · scale³), where the faces' largest scale is a soft maximum of that `sharpness`.
    [[nodiscard]] std::vector<Vec3> gradient(double sharpness) const {
        std::vector<double> weights;
        double total = 0;
        for (const Contact& contact : contacts_) {
            total += weights.emplace_back(portable::exp(sharpness * (contact.scale / scale_ - 1)));
        }
        std::vector<Vec3> result(vertices_.size(), Vec3(0));
        for (std::size_t number = 0; number < contacts_.size(); ++number) {
            const Contact& contact = contacts_[number];
            const double depth = dot(contact.normal, vertices_[contact.triangle[0]]);
            const double pull = 3 * weights[number] / (total * contact.scale * depth);
            for (std::size_t i = 0; i < 3; ++i) {
                const Vec3 across =
                    cross(vertices_[contact.triangle[(i + 1) % 3]], vertices_[contact.triangle[(i + 2) % 3]]);
                const double share = dot(across, contact.point) / depth;
                result[contact.triangle[i]] += contact.normal * (1 / (6 * volume_) - pull * share);
            }
        }
        return result;
    }

private:
    struct Contact {
        Triangle triangle;
        Vec3 normal;
        Vec3 point;       ///< The body's furthest along the normal.
        double scale = 0; ///< What would put the triangle's plane on that point.
    };

    std::span<const Vec3> vertices_;
    std::vector<Contact> contacts_;
    double volume_ = 0;
    double scale_ = 0;
};

/// Adam (Kingma and Ba, 2015), with steps that shrink as the maximum sharpens. Returns the best that it passed.
Wrapping descended(std::vector<Vec3> vertices, std::span<const Vec3> body, Progress* progress) {
    Wrapping best;
    std::vector<Vec3> momentum(vertices.size(), Vec3(0));
    std::vector<double> power(vertices.size(), 0);
    const double first_stride = 0.15 / std::sqrt(static_cast<double>(vertices.size()));
    for (int step = 0; step < descent_steps && !vertices.empty(); ++step) {
        report_progress(progress, "Tightening the hull");
        const Contacts contacts(vertices, body);
        if (!contacts.usable()) {
            break;
        }
        const double cooling = portable::pow(0.02, static_cast<double>(step) / descent_steps);
        const std::vector<Vec3> gradient = contacts.gradient(20 / cooling);
        const Wrapping now = contacts.wrapping();
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            momentum[i] += 0.2 * (gradient[i] - momentum[i]);
            power[i] += 0.05 * (dot(gradient[i], gradient[i]) - power[i]);
            vertices[i] = now.vertices[i] - first_stride * cooling * momentum[i] / (std::sqrt(power[i]) + 1e-12);
        }
        if (now.volume < best.volume) {
            best = now;
        }
    }
    return best;
}

} // namespace

std::vector<Vec3> smallest_around(std::span<const Vec3> body, std::span<const Vec3> inner, std::size_t budget,
                                  Progress* progress) {
    std::vector<Vec3> centred(inner.begin(), inner.end()); // so that the origin is surely inside
    std::ranges::for_each(centred, [middle = mean_of(inner)](Vec3& vertex) { vertex -= middle; });
    const std::vector<Vec3> collapsed = collapsed_around(body, budget, progress);

    Wrapping best = collapsed.empty() ? Wrapping{} : Contacts(collapsed, body).wrapping();
    const auto consider = [&](Wrapping other) {
        if (other.volume < worthwhile_share * best.volume) {
            best = std::move(other);
        }
    };
    consider(Contacts(centred, body).wrapping());
    if (budget <= largest_descended_budget || collapsed.empty()) {
        consider(descended(collapsed, body, progress));
        consider(descended(centred, body, progress));
    }
    Random random(budget);
    for (int restart = 0; budget <= largest_restarted_budget && restart < restarts; ++restart) {
        std::vector<Vec3> start = restart % 2 == 0 ? centred : best.vertices;
        start.resize(budget, Vec3(0));
        const double size = length(std::ranges::max(start, {}, [](const Vec3& vertex) { return length(vertex); }));
        std::ranges::for_each(start, [&](Vec3& vertex) { vertex += 0.4 * size * random.on_sphere(); });
        std::ranges::for_each(start, [middle = mean_of(start)](Vec3& vertex) { vertex -= middle; });
        consider(descended(start, body, progress));
    }
    return best.vertices;
}

} // namespace hullscope::coarse
