// Adds a scene's nodes, meshes and materials to an FBX, as objects and the connections between them.
#pragma once

#include "engine/export/formats/fbx/document.hpp"
#include "engine/export/formats/writers.hpp"

namespace hullscope::writers::fbx {

/// The list of that name at the top of the document. It is made if it is missing.
Record& section(Document& document, const char* name);

/// Lengths are multiplied by `scale`. Each node that has no parent becomes a child of its entry in `hosts`, or else a
/// root.
void add_scene(Document& document, const Scene& scene, double scale,
               std::span<const std::optional<std::int64_t>> hosts = {});

/// Makes the definitions say how many objects of each of `add_scene`'s types there are.
void count_objects(Document& document);

/// The scene's materials that a mesh uses, in the order of its slots. Parts without one have a slot of `no_index`,
/// unless none has one.
std::vector<Index> material_slots(const Soup& mesh);

/// Gives a Geometry its children.
void describe_geometry(const Soup& mesh, double scale, Record& geometry);

} // namespace hullscope::writers::fbx
