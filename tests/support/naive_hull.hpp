// A hull builder as a newcomer would write it: it takes the points in their order, and tries each against every face.
// It shares no code with the engine, and logs its steps.
#pragma once

#include "engine/core/vec.hpp"
#include "tests/support/step_writer.hpp"

#include <algorithm>
#include <functional>
#include <span>
#include <sstream>

namespace hullscope::testing {

struct NaiveStep {
    int eye = -1;
    std::vector<Face> removed;
    std::vector<Face> created;
    std::vector<int> discarded;
};

template <class Real>
class NaiveHull {
public:
    /// The first four points must span a tetrahedron.
    explicit NaiveHull(std::span<const Vec3> points, Real epsilon = 0)
        : points_(points.begin(), points.end()), epsilon_(epsilon) {
        const bool flip = height({0, 1, 2}, 3) > 0;
        const int b = flip ? 2 : 1;
        const int c = flip ? 1 : 2;
        take({-1, {}, {{0, b, c}, {b, 0, 3}, {c, b, 3}, {0, c, 3}}});
    }

    [[nodiscard]] Real height(const Face& face, int point) const {
        const auto& origin = points_[face[0]];
        const auto normal = normalize(cross(points_[face[1]] - origin, points_[face[2]] - origin));
        return dot(normal, points_[point]) - dot(normal, origin);
    }

    /// What it would do with this point. Nothing is removed if the point seems to be inside.
    [[nodiscard]] NaiveStep plan(int eye) const {
        std::vector<Face> seen;
        std::ranges::copy_if(faces_, std::back_inserter(seen),
                             [&](const Face& face) { return height(face, eye) > epsilon_; });
        return cone(eye, seen);
    }

    static NaiveStep cone(int eye, const std::vector<Face>& removed) {
        NaiveStep step{eye, removed};
        for (const Face& face : removed) {
            for (std::size_t i = 0; i < 3; ++i) {
                const int from = face[i];
                const int to = face[(i + 1) % 3];
                if (std::ranges::none_of(removed, [&](const Face& other) { return has_edge(other, to, from); })) {
                    step.created.push_back({eye, from, to});
                }
            }
        }
        return step;
    }

    static bool has_edge(const Face& face, int from, int to) {
        return (face[0] == from && face[1] == to) || (face[1] == from && face[2] == to) ||
               (face[2] == from && face[0] == to);
    }

    void take(const NaiveStep& step) {
        std::erase_if(faces_, [&](const Face& face) { return std::ranges::count(step.removed, face) > 0; });
        faces_.insert(faces_.end(), step.created.begin(), step.created.end());
        log_step(log_, step.eye, step.removed, step.created, step.discarded);
        ++steps_;
    }

    /// Goes through the points that are left, or until `enough` holds for a step, which it returns and does not take.
    NaiveStep run(const std::function<bool(const NaiveStep&)>& enough = {}) {
        while (next_ < static_cast<int>(points_.size())) {
            NaiveStep step = plan(next_++);
            if (!step.removed.empty() && enough && enough(step)) {
                return step;
            }
            if (!step.removed.empty()) {
                take(step);
            }
        }
        return {};
    }

    [[nodiscard]] const std::vector<Face>& faces() const { return faces_; }
    [[nodiscard]] Index steps() const { return steps_; }
    [[nodiscard]] std::string log() const { return log_.str(); }

private:
    std::vector<glm::vec<3, Real>> points_;
    Real epsilon_;
    std::vector<Face> faces_;
    std::ostringstream log_;
    Index steps_ = 0;
    int next_ = 4;
};

} // namespace hullscope::testing
