// The writers behind `scene_file`, and what they share.
#pragma once

#include "engine/export/write_scene.hpp"
#include "engine/io/bytes.hpp"

#include <span>

namespace hullscope::writers {

using io::append_bytes;

std::string glb_file(const Scene& scene);
std::string fbx_file(const Scene& scene);

/// The translation of a GLB node whose positions, in metres, are these.
Vec3 glb_origin(std::span<const Vec3> positions);

/// A mesh without parts is one part without a material.
std::vector<Part> parts_of(const Soup& mesh);

/// These throw `Error` for a value that does not fit.
glm::vec3 narrowed(const Vec3& position);
std::uint32_t size_field(std::size_t size);

} // namespace hullscope::writers
