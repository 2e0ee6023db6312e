#include "engine/topology/detail/curve_search.hpp"

#include "engine/core/progress.hpp"

#include <algorithm>
#include <cmath>
#include <queue>

namespace hullscope {

namespace {

Arc reversed(Arc arc) {
    std::swap(arc.from, arc.to);
    return arc;
}

} // namespace

CurveSearch::CurveSearch(const Surface& surface, const LoopBasis& basis, std::size_t most_arcs)
    : surface_(surface), basis_(basis), most_arcs_(most_arcs), visits_(surface.positions.size()) {
    arcs_from_ = Buckets<Arc>(surface.positions.size(), [&](auto put) {
        const auto put_both_ways = [&](const Arc& arc) {
            put(arc.from, arc);
            put(arc.to, reversed(arc));
        };
        for (Index edge = 0; edge < surface.mate.size(); ++edge) {
            if (surface.edge_at(edge) != edge) {
                continue;
            }
            put_both_ways(arc_along(edge));
            if (const std::optional<Arc> shortcut = shortcut_across(edge)) {
                put_both_ways(*shortcut);
            }
        }
    });
}

Arc CurveSearch::arc_along(Index edge) const {
    const auto [a, b] = edge_of(surface_.triangles, edge);
    return {
        a, b, {edge, no_index}, basis_.fingerprint_at(edge), distance(surface_.positions[a], surface_.positions[b])};
}

std::optional<Arc> CurveSearch::shortcut_across(Index edge) const {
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
    const Index first = surface_.edge_at(previous_side(edge));
    const Index second = surface_.edge_at(parallel ? previous_side(mate) : next_side(mate));
    return Arc{.from = vertex_at(surface_.triangles, previous_side(edge)),
               .to = vertex_at(surface_.triangles, previous_side(mate)),
               .edges = {first, second},
               .homology = basis_.fingerprint_at(first) ^ basis_.fingerprint_at(second),
               .length = length(Vec2{c.x - d.x, c.y + d.y})};
}

Curves CurveSearch::first_curves() const {
    Curves curves;
    for (const std::vector<Index>& edges : basis_.loops()) {
        std::vector<Arc> arcs;
        for (const Index edge : edges) {
            const Arc arc = arc_along(edge);
            arcs.push_back(arcs.empty() || arcs.back().to == arc.from ? arc : reversed(arc));
        }
        keep_if_shorter(arcs, curves);
    }
    return curves;
}

void CurveSearch::search(Index source, double radius, Curves& shortest, Progress* progress) {
    using Waiting = std::pair<double, Index>;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting;
    std::vector<Index> reached{source};
    std::unordered_map<Fingerprint, std::pair<double, const Arc*>> closings; // the best of each class
    visits_[source].distance = 0;
    waiting.emplace(0, source);
    Index settled = 0;
    for (std::size_t arcs_seen = 0; !waiting.empty() && arcs_seen < most_arcs_;) {
        const Index vertex = waiting.top().second;
        waiting.pop();
        Visit& here = visits_[vertex];
        if (here.order != no_index) {
            continue;
        }
        if (settled % 16384 == 0 && progress != nullptr) {
            progress->report("Shortening loops", progress->fraction());
        }
        here.order = settled++;
        here.homology = vertex == source ? 0 : visits_[here.arrival->from].homology ^ here.arrival->homology;
        arcs_seen += arcs_from_[vertex].size();
        for (const Arc& arc : arcs_from_[vertex]) {
            Visit& there = visits_[arc.to];
            const double reach = here.distance + arc.length;
            if (there.order == no_index) {
                if (reach < there.distance && reach <= radius) {
                    there = {reach, &arc};
                    waiting.emplace(reach, arc.to);
                    reached.push_back(arc.to);
                }
            } else if (const Fingerprint loop = here.homology ^ arc.homology ^ there.homology) {
                auto& best = closings.try_emplace(loop, reach + there.distance, &arc).first->second;
                best = reach + there.distance < best.first ? std::pair(reach + there.distance, &arc) : best;
            }
        }
    }
    for (const auto& [homology, closing] : closings) {
        keep_if_shorter(loop_through(*closing.second), shortest);
    }
    for (const Index vertex : reached) {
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
            b = back.emplace_back(reversed(*visits_[b].arrival)).to;
        }
    }
    std::ranges::reverse(out);
    out.insert(out.end(), back.begin(), back.end());
    return out;
}

void CurveSearch::keep_if_shorter(std::span<const Arc> arcs, Curves& shortest) const {
    Fingerprint homology = 0;
    double length = 0;
    for (const Arc& arc : arcs) {
        homology ^= arc.homology;
        length += arc.length;
    }
    const auto [entry, is_new] = shortest.try_emplace(homology);
    Curve& known = entry->second;
    if (is_new) {
        std::vector<Index> edges;
        for (const Arc& arc : arcs) {
            std::ranges::remove_copy(arc.edges, std::back_inserter(edges), no_index);
        }
        known.homology = basis_.class_of(edges);
        known.fingerprint = homology;
    }
    if (is_new || length < known.length) {
        known.length = length;
        known.arcs.assign(arcs.begin(), arcs.end());
    }
}

} // namespace hullscope
