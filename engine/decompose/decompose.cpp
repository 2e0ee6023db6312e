#include "engine/decompose/decompose.hpp"

#include "engine/core/progress.hpp"
#include "engine/decompose/detail/carver.hpp"
#include "engine/decompose/detail/chronicle.hpp"
#include "engine/decompose/detail/parts.hpp"

#include <algorithm>

namespace hullscope {
namespace {

using namespace decomposition;
using Kind = DecompositionStep::Kind;

constexpr std::size_t most_splits = 1024;
constexpr std::size_t splits_without_a_goal = 64;
constexpr std::size_t most_first_pieces = 1024;

/// A cost that is surely within the tolerance.
constexpr double within_tolerance = 0.97;

// In tolerances: where the splits end, and the most that a merge may cost for a refit to be tried.
constexpr double fine_enough = 0.55;
constexpr double worth_a_refit = 1.5;

constexpr std::size_t recuts_after_a_merge = 8;
constexpr double patience = 600; ///< For one result. Without a goal, every step is one.
constexpr int most_shakes = 6;
constexpr std::size_t most_splits_of_a_shake = 8;

class Run {
public:
    Run(std::span<const Mesh> meshes, const DecompositionGoal& goal, Progress* progress)
        : goal_(goal), progress_(progress), pieces_(bodies_),
          carver_(pieces_, has_goal() ? patience : 3 * patience, progress),
          chronicle_(pieces_, has_goal() ? Chronicle::Figures::as_searched : Chronicle::Figures::exact) {
        for (const Mesh& mesh : meshes) {
            report_progress(progress, "Finding the solid");
            bodies_.emplace_back(mesh,
                                 has_tolerance() ? std::optional(goal.tolerances.at(bodies_.size())) : std::nullopt,
                                 meshes.size(), progress);
        }
    }

    /// Returns how many parts are buried.
    std::size_t start_from_parts() {
        const std::size_t most =
            std::max<std::size_t>(64, std::max(most_first_pieces, goal_.max_hulls.value_or(0)) / bodies_.size());
        std::size_t buried = 0;
        Change change;
        for (Index body = 0; body < bodies_.size(); ++body) {
            FirstPieces first = first_pieces(bodies_[body].solid(), most, progress_);
            buried += first.buried;
            for (Shards& part : first.parts) {
                report_progress(progress_, "Finding the parts", 1);
                change.made.push_back(pieces_.make(body, bodies_[body].piece_of(std::move(part))));
            }
        }
        pieces_.replace({}, change.made);
        record(Kind::parts, change);
        return buried;
    }

    /// It goes well past the goal, so that the merges have a choice.
    void split_until_fine() {
        if (goal_.max_hulls) {
            split(std::min(3 * count() / 2 + 8, most_splits), has_tolerance() ? fine_enough : 0);
        } else if (has_tolerance()) {
            const std::size_t needed = split(most_splits, within_tolerance);
            split(std::clamp<std::size_t>(2 * needed, 32, 256), fine_enough);
            split(most_splits - needed, within_tolerance); // a split may bare a worse place
        } else {
            const auto size_of = [](const Workpiece& body) { return body.solid().size(); };
            split(splits_without_a_goal, 0.005 * size_of(*std::ranges::max_element(bodies_, {}, size_of)));
        }
    }

    void merge_towards_goal() {
        const std::size_t from = pieces_.alive().size();
        const double enough = has_tolerance() ? within_tolerance : 0;
        while (const std::optional<Merge> merge = carver_.cheapest_merge()) {
            const std::vector<Index> before = pieces_.alive();
            report_progress(progress_, "Merging", share(from - before.size(), from - std::min(from, count())));
            const bool must = before.size() > count() && (goal_.max_hulls || !has_tolerance());
            if (!must && merge->cost > worth_a_refit * enough) {
                break;
            }
            const Change change = carver_.merge(*merge);
            if (must) {
                const bool may_be_chosen = !goal_.max_hulls && before.size() <= splits_without_a_goal;
                carver_.refit(may_be_chosen ? recuts_after_a_merge : 0, enough);
            } else if (merge->cost > enough && !improves_to(enough)) {
                carver_.go_back_to(before);
                break;
            }
            record(Kind::merge, change);
        }
    }

    void refit_result() {
        if (goal_.max_hulls) {
            report_progress(progress_, "Refitting");
            improves_to(has_tolerance() ? within_tolerance : 0);
        }
    }

    /// A cut can bare a worse place than it removes, so an earlier step within the count may be the best.
    Decomposition result() {
        Decomposition run = chronicle_.finish();
        if (goal_.max_hulls && pieces_.worst_cost() > (has_tolerance() ? 1 : 0)) {
            const auto best = std::ranges::min_element(run.steps, {}, [&](const DecompositionStep& step) {
                return std::pair(step.alive.size() > std::max(count(), bodies_.size()), step.worst.distance);
            });
            if (best->worst.distance < 0.9 * run.steps.back().worst.distance) {
                run.steps.erase(best + 1, run.steps.end());
            }
        }
        return run;
    }

private:
    [[nodiscard]] bool has_tolerance() const { return !goal_.tolerances.empty(); }
    [[nodiscard]] bool has_goal() const { return goal_.max_hulls || has_tolerance(); }
    [[nodiscard]] std::size_t count() const { return std::min(goal_.max_hulls.value_or(1), std::size_t{no_index}); }

    static double share(std::size_t part, std::size_t whole) {
        return part < whole ? static_cast<double>(part) / static_cast<double>(whole) : 1;
    }

    void record(Kind kind, const Change& change) {
        chronicle_.record(kind, change);
        pieces_.settle();
    }

    /// Returns how many it made.
    std::size_t split(std::size_t most, double enough) {
        std::size_t done = 0;
        for (std::optional<Change> change; done < most && (change = carver_.split_worst(enough)); ++done) {
            record(Kind::split, *change);
            const double by_cost = enough > 0 ? enough / std::max(pieces_.worst_cost(), enough) : 0;
            report_progress(progress_, "Splitting", std::max(share(done, most), by_cost));
        }
        return done;
    }

    /// With as many pieces.
    bool improves_to(double cost) {
        carver_.refit(30 + pieces_.alive().size(), cost);
        std::size_t splits = 1;
        for (int round = 0; round < most_shakes && splits <= most_splits_of_a_shake; ++round) {
            splits = carver_.shake(splits, cost) ? 1 : 2 * splits;
        }
        return pieces_.worst_cost() <= cost;
    }

    const DecompositionGoal& goal_;
    Progress* progress_;
    std::deque<Workpiece> bodies_;
    Assembly pieces_;
    Carver carver_;
    Chronicle chronicle_;
};

} // namespace

Decomposition decompose(std::span<const Mesh> bodies, const DecompositionGoal& goal, Progress* progress) {
    Run run(bodies, goal, progress);
    const std::size_t buried = run.start_from_parts();
    run.split_until_fine();
    run.merge_towards_goal();
    run.refit_result();
    Decomposition result = run.result();
    result.buried_parts = buried;
    return result;
}

} // namespace hullscope
