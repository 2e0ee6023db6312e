// The writers behind `scene_file`, and what they share.
#pragma once

#include "engine/export/made_file.hpp"
#include "engine/export/write_scene.hpp"
#include "engine/io/bytes.hpp"

#include <set>
#include <span>

namespace hullscope::writers {

using io::append_bytes;

std::string glb_file(const Scene& scene);
std::string fbx_file(const Scene& scene);

/// Nodes that join an original file, in its own unit and axes, and those that leave it.
struct Graft {
    Scene scene; ///< Its nodes have no parents of their own.
    std::vector<std::optional<std::int64_t>>
        hosts;                      ///< For each, the `FileNode::id` of its parent, unless it is a root.
    std::set<std::int64_t> removed; ///< One that something else needs stays, as `emptied_name`.
};

inline constexpr const char* emptied_name = "former_collision";

/// Nothing if `original` is not of that format.
std::optional<MadeFile> grafted_glb(const std::filesystem::path& original, const Graft& graft);

/// The paths of its textures are made to hold from `folder`.
std::optional<MadeFile> grafted_fbx(const std::filesystem::path& original, const Graft& graft,
                                    const std::filesystem::path& folder);

/// The translation of a GLB node whose positions, in metres, are these.
Vec3 glb_origin(std::span<const Vec3> positions);

/// A mesh without parts is one part without a material.
std::vector<Part> parts_of(const Soup& mesh);

/// The base texture's first.
std::vector<std::span<const TriangleUvs>> uv_sets(const Soup& mesh);

/// These throw `Error` for a value that does not fit.
glm::vec3 narrowed(const Vec3& position);
std::uint32_t size_field(std::size_t size);

} // namespace hullscope::writers
