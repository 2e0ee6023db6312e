#include "engine/decompose/detail/carver.hpp"

#include "engine/core/progress.hpp"
#include "engine/decompose/detail/cutting.hpp"

#include <algorithm>

namespace hullscope::decomposition {
namespace {

constexpr std::size_t neighbours_to_recut = 4;
constexpr std::size_t recuts_after_a_shake = 8;

/// Pieces that cost this share of the worst are refitted too, which may free it.
constexpr double nearly_the_worst = 0.7;

std::vector<Index> put_in(Assembly& pieces, std::span<const Index> in_place_of, Cut cut) {
    const Index body = pieces.body_of(in_place_of.front());
    std::vector made{pieces.make(body, std::move(cut.pieces[0])), pieces.make(body, std::move(cut.pieces[1]))};
    pieces.replace(in_place_of, made);
    return made;
}

} // namespace

void Carver::heed_cancel() const {
    check_progress(progress_);
}

void Carver::spend_on(Index number, double times) {
    const Piece& piece = pieces_[number];
    patience_ -= times * (1 + static_cast<double>(piece.few_shards().shards.size()) / 1000 +
                          static_cast<double>(piece.shards.shards.size()) / 20'000);
}

std::optional<Change> Carver::split_worst(double enough) {
    const auto urgency = [&](Index number) { return unsplittable_.contains(number) ? 0 : pieces_.cost_of(number); };
    for (;;) {
        heed_cancel();
        const Index worst = std::ranges::max(pieces_.alive(), {}, urgency);
        if (urgency(worst) <= enough) {
            return std::nullopt;
        }
        if (std::optional<Cut> cut = split(pieces_.workpiece_of(worst), pieces_[worst])) {
            const CuttingPlane plane = cut->plane;
            return Change{{worst}, put_in(pieces_, {&worst, 1}, std::move(*cut)), plane};
        }
        unsplittable_.insert(worst);
    }
}

Change Carver::merge(const Merge& which) {
    heed_cancel();
    const auto [a, b] = which.pieces;
    const Index both = pieces_.make(pieces_.body_of(a),
                                    pieces_.workpiece_of(a).piece_of(joined(pieces_[a].shards, pieces_[b].shards)));
    pieces_.replace(which.pieces, {&both, 1});
    return {{a, b}, {both}};
}

bool Carver::recut_with_a_neighbour(Index number, std::size_t& attempts) {
    for (const Index other : pieces_.neighbours_of(number, pieces_[number].excess.from, neighbours_to_recut)) {
        if (attempts == 0 || patience_ <= 0 ||
            !recut_before_.insert({std::min(number, other), std::max(number, other)}).second) {
            continue;
        }
        heed_cancel();
        --attempts;
        spend_on(number, 1);
        if (std::optional<Cut> cut = recut(pieces_.workpiece_of(number), pieces_[number], pieces_[other])) {
            put_in(pieces_, std::array{number, other}, std::move(*cut));
            return true;
        }
    }
    return false;
}

void Carver::refit(std::size_t attempts, double enough) {
    while (attempts > 0 && pieces_.worst_cost() > enough) {
        std::vector<Index> bad = pieces_.alive();
        std::erase_if(bad, [&, worst = pieces_.worst_cost()](Index number) {
            return pieces_.cost_of(number) < nearly_the_worst * worst;
        });
        std::ranges::sort(bad, {}, [&](Index number) { return std::pair(-pieces_.cost_of(number), number); });
        if (std::ranges::none_of(bad, [&](Index number) { return recut_with_a_neighbour(number, attempts); })) {
            return;
        }
    }
}

bool Carver::shake(std::size_t splits, double enough) {
    const std::vector<Index> before = pieces_.alive();
    const double cost = pieces_.worst_cost();
    if (cost <= enough || patience_ <= 0) {
        return false;
    }
    spend_on(pieces_.worst(), 2 * static_cast<double>(splits));
    while (pieces_.alive().size() < before.size() + splits && split_worst(0)) {
    }
    for (std::optional<Merge> next; pieces_.alive().size() > before.size() && (next = cheapest_merge());) {
        merge(*next);
    }
    refit(recuts_after_a_shake, enough);
    if (pieces_.worst_cost() < 0.99 * cost) {
        return true;
    }
    go_back_to(before);
    return false;
}

void Carver::go_back_to(std::span<const Index> earlier) {
    pieces_.replace(std::vector(pieces_.alive()), earlier);
    merges_.start_over();
}

} // namespace hullscope::decomposition
