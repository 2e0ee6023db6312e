// The faces that a run has at one moment, found by their edges. They need not form a surface.
#pragma once

#include "engine/hull/steps.hpp"

#include <span>
#include <unordered_map>

namespace hullscope {

class LiveFaces {
public:
    /// It gets the next number.
    void add(const Triangle& corners);
    void remove(FaceId id);

    [[nodiscard]] FaceId next_id() const { return static_cast<FaceId>(corners_.size()); }
    [[nodiscard]] bool has(FaceId id) const { return id < alive_.size() && alive_[id]; }
    [[nodiscard]] std::size_t edge_count() const { return edge_count_; }

    /// These also know the faces that have been removed.
    [[nodiscard]] const Triangle& corners(FaceId id) const { return corners_[id]; }
    [[nodiscard]] std::vector<Triangle> corners(std::span<const FaceId> ids) const;

    /// Those that run along the edge in its direction. On a closed surface there is one.
    [[nodiscard]] std::span<const FaceId> along(const Edge& edge) const;

    /// The one with these corners, from any of them, or `no_index`.
    [[nodiscard]] FaceId find(const Triangle& corners) const;

    [[nodiscard]] std::vector<FaceId> all() const;

private:
    std::vector<Triangle> corners_;
    std::vector<bool> alive_;
    std::unordered_map<std::uint64_t, std::vector<FaceId>> along_; ///< No list is empty.
    std::size_t edge_count_ = 0;
};

/// The corner of `face` that follows `edge`, which is one of its own.
inline Index corner_after(const Triangle& face, const Edge& edge) {
    return face[0] ^ face[1] ^ face[2] ^ edge[0] ^ edge[1];
}

} // namespace hullscope
