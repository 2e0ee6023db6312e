#include "engine/hull/coarse_hull.hpp"

#include "engine/core/progress.hpp"
#include "engine/hull/detail/coarse/coplanar.hpp"
#include "engine/hull/detail/coarse/coverage.hpp"
#include "engine/hull/detail/coarse/frame.hpp"
#include "engine/hull/detail/coarse/search.hpp"
#include "engine/hull/quickhull.hpp"

#include <algorithm>

namespace hullscope {
namespace {

using namespace coarse;

/// The searches choose among this many points, or four times the budget if that is more.
constexpr std::size_t usual_candidates = 1000;

/// Beyond this budget QuickHull's own order is used: the searches are quadratic, and there is little left to gain.
constexpr std::size_t largest_searched_budget = 512;

/// 1% of the size but at most a centimetre, unless rounding would eat so little.
double thickness_for(const Frame& frame, double metres_per_unit) {
    const double centimetre = 0.01 / metres_per_unit;
    const double wanted = frame.size() > 0 ? std::min(frame.size() / 100, centimetre) : centimetre;
    return std::max(wanted, 10 * frame.tolerance());
}

std::vector<Vec3> thickened(std::vector<Vec3> points, const Frame& frame, double thickness) {
    for (int axis = 0; axis < 3; ++axis) {
        if (!frame.is_thin(axis)) {
            continue;
        }
        std::vector<Vec3> doubled;
        for (const Vec3& point : points) {
            const double height = dot(point - frame.center(), frame.axis(axis));
            doubled.push_back(point + (thickness / 2 - height) * frame.axis(axis));
            doubled.push_back(point - (thickness / 2 + height) * frame.axis(axis));
        }
        points = std::move(doubled);
    }
    return points;
}

/// The first `count` points that QuickHull takes.
std::vector<Index> first_eyes(std::span<const Vec3> points, std::size_t count, Progress* progress) {
    QuickHull run(points);
    for (std::size_t taken = 3; taken < count && !run.done(); ++taken) {
        report_progress(progress, "Choosing vertices");
        run.step();
    }
    return run.hull().vertices;
}

/// One exact hull, from which hulls for several budgets can be made.
class Simplifier {
public:
    Simplifier(const Polytope& full, const Coverage& input, Progress* progress)
        : full_(full), input_(input), frame_(full.vertices), progress_(progress) {}

    [[nodiscard]] Polytope within(std::size_t budget, HullFit fit) const {
        budget = std::min(budget, full_.vertices.size());
        const bool searched = budget <= largest_searched_budget;
        Polytope hull = candidates(searched ? std::max(usual_candidates, 4 * budget) : budget);
        if (hull.vertices.size() > budget) {
            const std::vector<Vec3> round = frame_.to_local(hull.vertices);
            const std::vector<Index> inner =
                largest_inside(round, first_eyes(round, budget, progress_), budget, progress_);
            hull =
                polytope_of(fit == HullFit::inside
                                ? gathered(hull.vertices, inner)
                                : frame_.to_world(smallest_around(round, gathered(round, inner), budget, progress_)));
            hull = without_flat_vertices(std::move(hull), tolerance(), progress_);
        }
        const bool is_exact = hull.vertices == full_.vertices && input_.error_of(hull) == 0;
        return fit == HullFit::inside || is_exact ? hull : input_.grown_around(hull);
    }

    [[nodiscard]] double tolerance() const { return frame_.face_tolerance(); }

private:
    [[nodiscard]] Polytope candidates(std::size_t count) const {
        Polytope hull =
            full_.vertices.size() <= count
                ? full_
                : polytope_of(gathered(full_.vertices, first_eyes(frame_.to_local(full_.vertices), count, progress_)));
        return without_flat_vertices(std::move(hull), tolerance(), progress_);
    }

    const Polytope& full_;
    const Coverage& input_;
    Frame frame_;
    Progress* progress_;
};

} // namespace

CoarseHull coarse_hull(std::span<const Vec3> points, const HullBudget& budget, double metres_per_unit,
                       Progress* progress) {
    if (std::min(budget.max_vertices, budget.max_faces) < HullBudget::least) {
        throw Error("a solid hull needs at least 4 vertices and 4 faces");
    }
    Polytope full = polytope_of(points, progress);
    const Coverage input(full.vertices);
    double thickness = 0;
    if (const Frame frame(full.vertices); frame.is_thin(2)) {
        thickness = thickness_for(frame, metres_per_unit);
        full = polytope_of(thickened(full.vertices, frame, thickness), progress);
    }

    const Simplifier simplifier(full, input, progress);
    const std::size_t surely_few_enough = budget.max_faces / 2 + 2; // V vertices have at most 2V − 4 faces
    for (std::size_t vertices = budget.max_vertices;;) {
        Polytope hull = simplifier.within(vertices, budget.fit);
        MergedFaces merged = merged_faces(hull, simplifier.tolerance());
        if (merged.count <= budget.max_faces) {
            const double error = input.error_of(hull);
            return {std::move(hull.vertices),
                    std::move(hull.triangles),
                    merged.count,
                    std::move(merged.edges),
                    hull.volume,
                    hull.area,
                    full.volume,
                    error,
                    thickness};
        }
        vertices = std::max(surely_few_enough, hull.vertices.size() * budget.max_faces / merged.count);
    }
}

} // namespace hullscope
