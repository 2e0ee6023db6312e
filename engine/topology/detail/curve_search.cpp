#include "engine/topology/detail/curve_search.hpp"

#include "engine/core/progress.hpp"

#include <algorithm>
#include <cmath>
#include <queue>

namespace hullscope {

CurveSearch::CurveSearch(const Surface& surface, const LoopBasis& basis, ChainTable& table)
    : surface_(surface), table_(table), visits_(surface.positions.size()) {
    arcs_from_ = Buckets<Arc>(surface.positions.size(), [&](auto put) {
        const auto put_both_ways = [&](Arc arc) {
            put(arc.from, arc);
            std::swap(arc.from, arc.to);
            put(arc.from, arc);
        };
        for (Index edge = 0; edge < surface.mate.size(); ++edge) {
            if (surface.edge_at(edge) != edge) {
                continue;
            }
            const auto [a, b] = edge_of(surface.triangles, edge);
            put_both_ways({a, b, basis.across[edge], distance(surface.positions[a], surface.positions[b])});
            if (const std::optional<Arc> shortcut = shortcut_across(edge, basis)) {
                put_both_ways(*shortcut);
            }
        }
    });
}

std::optional<Arc> CurveSearch::shortcut_across(Index edge, const LoopBasis& basis) const {
    const Index mate = surface_.mate[edge];
    if (mate == no_index) {
        return std::nullopt;
    }
    const Vec3& start = surface_.at(edge);
    const double span = distance(start, surface_.at(next_side(edge)));
    const Vec3 direction = (surface_.at(next_side(edge)) - start) / span;
    const auto laid_flat = [&](Index side) {
        const Vec3 offset = surface_.at(previous_side(side)) - start;
        return Vec2{dot(offset, direction), length(cross(offset, direction))};
    };
    const Vec2 c = laid_flat(edge);
    const Vec2 d = laid_flat(mate);
    const double at = (c.x * d.y + d.x * c.y) / (c.y + d.y) / span;
    if (!(at > 0.01 && at < 0.99)) {
        return std::nullopt;
    }
    // Its class is that of the way round by the edge's first vertex.
    const bool parallel = vertex_at(surface_.triangles, mate) == vertex_at(surface_.triangles, edge);
    const Index onward = parallel ? previous_side(mate) : next_side(mate);
    return Arc{vertex_at(surface_.triangles, previous_side(edge)), vertex_at(surface_.triangles, previous_side(mate)),
               table_.sum(basis.across[surface_.edge_at(previous_side(edge))], basis.across[surface_.edge_at(onward)]),
               length(Vec2{c.x - d.x, c.y + d.y})};
}

void CurveSearch::search(Index source, double radius, std::map<Index, Curve>& shortest, Progress* progress) {
    using Waiting = std::pair<double, Index>;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting;
    std::vector<Index> settled;
    std::unordered_map<Index, std::pair<double, const Arc*>> closings; // the best of each class
    visits_[source].distance = 0;
    waiting.emplace(0, source);
    while (!waiting.empty()) {
        const Index vertex = waiting.top().second;
        waiting.pop();
        Visit& here = visits_[vertex];
        if (here.order != no_index) {
            continue;
        }
        if (settled.size() % 16384 == 0 && progress != nullptr) {
            progress->report("Shortening loops", progress->fraction());
        }
        here.order = static_cast<Index>(settled.size());
        here.homology = vertex == source ? 0 : table_.sum(visits_[here.arrival->from].homology, here.arrival->homology);
        settled.push_back(vertex);
        for (const Arc& arc : arcs_from_[vertex]) {
            Visit& there = visits_[arc.to];
            const double reach = here.distance + arc.length;
            if (there.order == no_index) {
                if (reach < there.distance && reach <= radius) {
                    there = {reach, &arc};
                    waiting.emplace(reach, arc.to);
                }
            } else if (const Index loop = table_.sum(table_.sum(here.homology, arc.homology), there.homology)) {
                auto& best = closings.try_emplace(loop, reach + there.distance, &arc).first->second;
                best = reach + there.distance < best.first ? std::pair(reach + there.distance, &arc) : best;
            }
        }
    }
    for (const auto& [homology, closing] : closings) {
        keep_if_shorter(homology, *closing.second, shortest);
    }
    for (const Index vertex : settled) {
        visits_[vertex] = {};
    }
}

std::vector<Index> CurveSearch::vertices_beside(const Arc& arc) const {
    const auto direction = [&](const Arc& a) {
        return a.length > 0 ? (surface_.positions[a.to] - surface_.positions[a.from]) / a.length : Vec3{0};
    };
    const std::span<const Arc> around = arcs_from_[arc.from];
    const Arc one =
        std::ranges::max(around, {}, [&](const Arc& a) { return length(cross(direction(a), direction(arc))); });
    const Arc other = std::ranges::min(around, {}, [&](const Arc& a) { return dot(direction(a), direction(one)); });
    return {one.to, other.to};
}

std::vector<Arc> CurveSearch::loop_through(const Arc& closing) const {
    std::vector<Arc> out{closing};
    std::vector<Arc> back;
    for (Index a = closing.from, b = closing.to; a != b;) {
        if (visits_[a].order > visits_[b].order) {
            a = out.emplace_back(*visits_[a].arrival).from;
        } else {
            Arc& arc = back.emplace_back(*visits_[b].arrival);
            std::swap(arc.from, arc.to);
            b = arc.to;
        }
    }
    std::ranges::reverse(out);
    out.insert(out.end(), back.begin(), back.end());
    return out;
}

void CurveSearch::keep_if_shorter(Index homology, const Arc& closing, std::map<Index, Curve>& shortest) const {
    Curve curve{.homology = homology, .arcs = loop_through(closing)};
    for (const Arc& arc : curve.arcs) {
        curve.length += arc.length;
    }
    if (Curve& known = shortest[homology]; known.arcs.empty() || curve.length < known.length) {
        known = std::move(curve);
    }
}

} // namespace hullscope
