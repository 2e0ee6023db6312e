// Follows a run step by step, and notes what each does wrong. It looks only around the step, which is exact for as long
// as the hull is convex, and keeps a long broken run from taking quadratic time.
#pragma once

#include "engine/core/predicates.hpp"
#include "engine/hull/detail/judge/live_faces.hpp"
#include "engine/hull/verdict.hpp"

namespace hullscope {

class Progress;

/// What an eye truly sees.
struct Sight {
    std::vector<FaceId> seen;
    FaceId highest = no_index; ///< The face that it is furthest in front of, or least far behind.
    double height = 0;
};

enum class StepOutcome {
    made,
    given_up, ///< The horizon tore and no face was made, so the hull is as it was.
};

class StepJudge {
public:
    /// `points` must outlive this object.
    StepJudge(std::span<const Vec3> points, const Allowance& allowance) : points_(points), verdict_{allowance} {}

    [[nodiscard]] const LiveFaces& hull() const { return hull_; }

    /// Spreads from `removed` and from `owner`, which may be `no_index`. It stops at `most` seen faces.
    [[nodiscard]] Sight look_from(Index eye, std::span<const FaceId> removed, FaceId owner, std::size_t most) const;

    /// The step that is judged next removes a face that is not in the hull.
    void note_unknown_face(std::optional<Triangle> face);

    /// Judges the step, and makes it.
    StepOutcome judge(const StepRecord& step);

    /// The points that the last hull leaves outside are the last step's mistake.
    void judge_end(Progress* progress);

    [[nodiscard]] const Verdict& verdict() const& { return verdict_; }
    Verdict verdict() && { return std::move(verdict_); }

private:
    void judge_sight(const StepRecord& step);
    void judge_areas(const StepRecord& step);
    void judge_edges(const StepRecord& step, std::span<const Edge> horizon);
    void judge_fold(const Edge& edge);
    void judge_facing(const StepRecord& step);
    void judge_discards(const StepRecord& step);
    void find_middle();

    [[nodiscard]] SignedValue height(const Triangle& face, Index point) const;
    [[nodiscard]] Severity severity_of(double error) const;
    void note_height(Mistake mistake, std::vector<Triangle> faces, Index point, double height);

    /// Keeps the worst of each mistake for the step under way.
    void note(Finding finding);
    void close_step();

    std::span<const Vec3> points_;
    LiveFaces hull_;
    std::optional<Vec3> middle_; ///< Strictly inside the first solid hull, and so inside all later ones.
    bool inside_out_ = false;    ///< Then every edge would count as concave.
    Index step_ = 0;
    std::vector<Finding> open_findings_;
    bool faulty_ = false;
    Verdict verdict_;
};

} // namespace hullscope
