#include "app/document/hull_run.hpp"

#include "engine/core/even_pick.hpp"
#include "engine/core/random.hpp"

#include <algorithm>
#include <numeric>

namespace hullscope {
namespace {

constexpr std::size_t points_per_chunk = 8192;
constexpr std::size_t faces_per_chunk = 4096;
constexpr std::size_t draft_point_count = 8000;
constexpr std::size_t draft_face_count = 2000;

void sort_changes(Chunk& chunk) {
    std::ranges::sort(chunk.changes);
    chunk.changes.erase(std::ranges::unique(chunk.changes).begin(), chunk.changes.end());
    chunk.changes.shrink_to_fit();
}

/// A counting sort by the step at which each point settles.
std::vector<Index> in_order_of_settling(const HullHistory& history) {
    const auto bucket = [&](const PointLife& life) { return std::min(life.settled, history.last_step() + 1); };
    std::vector<Index> next(history.last_step() + 2);
    for (const PointLife& life : history.lives()) {
        ++next[bucket(life)];
    }
    std::exclusive_scan(next.begin(), next.end(), next.begin(), Index{0});
    std::vector<Index> order(history.lives().size());
    for (Index point = 0; point < order.size(); ++point) {
        order[next[bucket(history.lives()[point])]++] = point;
    }
    return order;
}

std::vector<Chunk> chunk_points(const HullHistory& history) {
    std::vector<Chunk> chunks;
    for (const Index point : in_order_of_settling(history)) {
        if (chunks.empty() || chunks.back().members.size() == points_per_chunk) {
            chunks.emplace_back();
        }
        Chunk& chunk = chunks.back();
        const PointLife& life = history.lives()[point];
        chunk.members.push_back(point);
        for (const Index change : {life.settled, life.removed, life.found_inside}) {
            if (change != no_index && (chunk.changes.empty() || chunk.changes.back() != change)) {
                chunk.changes.push_back(change);
            }
        }
    }
    std::ranges::for_each(chunks, sort_changes);
    return chunks;
}

std::vector<Chunk> chunk_faces(const HullHistory& history) {
    std::vector<Chunk> chunks((history.faces().size() + faces_per_chunk - 1) / faces_per_chunk);
    for (FaceId id = 0; id < history.faces().size(); ++id) {
        // In the steps that make and remove it, a face is a highlight, and not drawn with its chunk.
        Chunk& chunk = chunks[id / faces_per_chunk];
        chunk.members.push_back(id);
        chunk.changes.insert(chunk.changes.end(), {history.faces()[id].made + 1, history.faces()[id].removed});
    }
    std::ranges::for_each(chunks, sort_changes);
    return chunks;
}

} // namespace

std::size_t Chunk::version(Index step) const {
    return std::ranges::upper_bound(changes, step) - changes.begin();
}

HullRun::HullRun(SharedAsset input, RunOptions how, double metres_per_unit, Progress* progress)
    : JudgedRun(make_run(input->mesh.positions, how, metres_per_unit, progress)), asset(std::move(input)),
      options(std::move(how)),
      epsilon(options.in_float32() ? options.epsilon_for(history.points(), metres_per_unit) : 0),
      point_chunks(chunk_points(history)), face_chunks(chunk_faces(history)) {
    if (options.checks()) {
        check = std::make_shared<const HullCheck>(check_hull(
            asset->mesh, options.checked, options.tolerance.value_or(Tolerance{}), metres_per_unit, progress));
        lacking_edges = edges_lacking_in(check->review, history.points());
    }
    if (const std::size_t count = history.points().size(); count > draft_point_count) {
        Random random(1);
        for (std::size_t i = 0; i < draft_point_count; ++i) {
            draft_points.push_back(static_cast<Index>(even_pick(i, draft_point_count, count)) +
                                   random.below(count / draft_point_count));
        }
    }
    while (draft_step < history.last_step() && history.steps()[draft_step + 1].faces <= draft_face_count) {
        ++draft_step;
    }
}

std::vector<std::filesystem::path> HullRun::files() const {
    std::vector<std::filesystem::path> all = check ? check->files : std::vector<std::filesystem::path>();
    all.insert(all.end(), asset->files.begin(), asset->files.end());
    if (options.replays()) {
        all.push_back(options.log);
    }
    return all;
}

std::span<const FaceLife> HullRun::new_faces(Index step) const {
    return history.faces().subspan(history.steps()[step].first_new_face, history.steps()[step].new_faces);
}

} // namespace hullscope
