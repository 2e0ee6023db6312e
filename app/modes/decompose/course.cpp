#include "app/modes/decompose/course.hpp"

#include "app/overlays/shapes/shape_drawing.hpp"

#include <cmath>
#include <set>

namespace hullscope {
namespace {

Stage stage_of(const DecompositionStep& step, const Course& course) {
    Stage stage{.hulls = step.alive.size(), .worst = step.alive.front()};
    for (const Index number : step.alive) {
        const PieceHull& hull = course.decomposition().hulls[number];
        if (const double diagonal = course.diagonals[hull.body]; hull.excess.distance > stage.error * diagonal) {
            stage.error = hull.excess.distance / diagonal;
            stage.worst = number;
        }
    }
    return stage;
}

/// Gives each hull a colour that changes little from step to step, and that its neighbours seldom have.
class Colorist {
public:
    explicit Colorist(const Decomposition& decomposition) : colors_(decomposition.hulls.size()) {
        for (const PieceHull& hull : decomposition.hulls) {
            middles_.push_back(bounding_box(hull.vertices).center());
        }
    }

    void take(const DecompositionStep& step) {
        std::set<Index> fresh(step.alive.begin(), step.alive.end());
        std::vector<Index> gone;
        for (const Index hull : alive_) {
            if (fresh.erase(hull) == 0) {
                gone.push_back(hull);
            }
        }
        for (const Index hull : gone) {
            alive_.erase(hull);
            const auto heir = std::ranges::min_element(fresh, {}, [&](Index other) { return apart(hull, other); });
            if (heir != fresh.end()) {
                give(*heir, colors_[hull]);
                fresh.erase(heir);
            }
        }
        for (const Index hull : fresh) {
            give(hull, color_furthest_from(hull));
        }
    }

    [[nodiscard]] const std::vector<std::size_t>& colors() const { return colors_; }

private:
    [[nodiscard]] double apart(Index a, Index b) const { return distance(middles_[a], middles_[b]); }

    void give(Index hull, std::size_t color) {
        colors_[hull] = color;
        alive_.insert(hull);
    }

    [[nodiscard]] std::size_t color_furthest_from(Index hull) const {
        std::array<double, hull_colors> nearest{};
        nearest.fill(HUGE_VAL);
        for (const Index other : alive_) {
            nearest.at(colors_[other]) = std::min(nearest.at(colors_[other]), apart(hull, other));
        }
        return std::ranges::max_element(nearest) - nearest.begin();
    }

    std::vector<Vec3> middles_;
    std::vector<std::size_t> colors_;
    std::set<Index> alive_;
};

} // namespace

Index Course::fewest_within(double tolerance) const {
    const auto rank = [&](const Stage& stage) {
        return std::tuple(std::max(stage.error, tolerance), stage.hulls, stage.error);
    };
    return static_cast<Index>(std::ranges::min_element(stages, {}, rank) - stages.begin());
}

Index Course::merged_to(double hulls) const {
    const auto off = [&](const Stage& stage) { return std::abs(std::log(static_cast<double>(stage.hulls) / hulls)); };
    return static_cast<Index>(std::ranges::min_element(stages.begin() + turn, stages.end(), {}, off) - stages.begin());
}

Course course_of(std::shared_ptr<const DecomposedAsset> decomposed) {
    Course course{std::move(decomposed)};
    for (const Mesh& body : course.decomposed->bodies.meshes()) {
        course.diagonals.push_back(length(bounding_box(body.positions).size()));
    }
    const std::vector<DecompositionStep>& steps = course.decomposition().steps;
    Colorist colorist(course.decomposition());
    for (const DecompositionStep& step : steps) {
        course.stages.push_back(stage_of(step, course));
        colorist.take(step);
    }
    course.colors = colorist.colors();
    const auto first_merge = std::ranges::find(steps, DecompositionStep::Kind::merge, &DecompositionStep::kind);
    course.turn = static_cast<Index>(first_merge - steps.begin() - 1);
    return course;
}

Decomposing Decomposing::of(const Asset& asset, std::optional<GameEngine> engine, FoliageCards foliage) {
    if (!engine || (asset.members.size() < 2 && asset.mesh.parts.size() < 2)) {
        return {std::nullopt, foliage};
    }
    return {keeps_objects({.engine = engine}) ? GameEngine::unreal : GameEngine::jolt, foliage};
}

Course Decomposing::work_out(const Asset& asset, Progress& progress) const {
    return course_of(std::make_shared<const DecomposedAsset>(decompose_asset(asset, engine, foliage, progress)));
}

} // namespace hullscope
