#include "engine/hull/detail/judge/live_faces.hpp"

#include "engine/hull/horizon.hpp"

#include <algorithm>

namespace hullscope {
namespace {

std::uint64_t key_of(const Edge& edge) {
    return std::uint64_t{edge[0]} << 32 | edge[1];
}

} // namespace

void LiveFaces::add(const Triangle& corners) {
    for (const Edge& edge : edges_of(corners)) {
        edge_count_ += along(edge).empty() && along(reversed(edge)).empty() ? 1 : 0;
        along_[key_of(edge)].push_back(next_id());
    }
    corners_.push_back(corners);
    alive_.push_back(true);
}

void LiveFaces::remove(FaceId id) {
    alive_[id] = false;
    for (const Edge& edge : edges_of(corners_[id])) {
        std::vector<FaceId>& faces = along_.at(key_of(edge));
        faces.erase(std::ranges::lower_bound(faces, id));
        if (faces.empty()) {
            along_.erase(key_of(edge));
            edge_count_ -= along(reversed(edge)).empty() ? 1 : 0;
        }
    }
}

std::vector<Triangle> LiveFaces::corners(std::span<const FaceId> ids) const {
    std::vector<Triangle> triangles(ids.size());
    std::ranges::transform(ids, triangles.begin(), [&](FaceId id) { return corners_[id]; });
    return triangles;
}

std::span<const FaceId> LiveFaces::along(const Edge& edge) const {
    const auto found = along_.find(key_of(edge));
    return found != along_.end() ? found->second : std::span<const FaceId>();
}

FaceId LiveFaces::find(const Triangle& corners) const {
    const Edge edge{corners[0], corners[1]};
    const std::span<const FaceId> faces = along(edge);
    const auto found =
        std::ranges::find(faces, corners[2], [&](FaceId id) { return corner_after(corners_[id], edge); });
    return found != faces.end() ? *found : no_index;
}

std::vector<FaceId> LiveFaces::all() const {
    std::vector<FaceId> ids;
    for (FaceId id = 0; id < alive_.size(); ++id) {
        if (alive_[id]) {
            ids.push_back(id);
        }
    }
    return ids;
}

} // namespace hullscope
