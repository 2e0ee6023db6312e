// Exports an input, and reads the file with Assimp alone, whose placing of nodes owes nothing to ours.
#pragma once

#include "engine/export/collision_file.hpp"
#include "engine/shapes/bounds.hpp"

#include <map>

namespace hullscope::testing {

using Names = std::vector<std::string>;

inline constexpr HullRequest for_godot{.engine = GameEngine::godot, .format = SceneFormat::glb};
inline constexpr HullRequest for_unreal{.engine = GameEngine::unreal, .format = SceneFormat::fbx};

/// All of the input, in its own unit and axes.
MadeFile exported(const Soup& soup, const HullRequest& request, const std::filesystem::path& file = "mesh.obj",
                  FileContent content = FileContent::with_render_mesh, const std::filesystem::path& folder = {});
MadeFile exported(const std::filesystem::path& file, const HullRequest& request,
                  FileContent content = FileContent::with_render_mesh);

struct PeerNode {
    std::string parent;
    Vec3 origin{0};
    Aabb box;              ///< In the scene.
    double own_volume = 0; ///< In its own frame. Negative if it is inside out there.
    std::vector<Vec3> positions;
    std::vector<Vec3> normals; ///< In the scene.
    std::vector<glm::vec4> colors;
    std::vector<std::vector<Vec2>> uv_sets;
    std::string texture;
};

struct PeerScene {
    std::map<std::string, PeerNode> nodes;
    std::size_t meshes = 0;
    std::size_t animations = 0;
    std::size_t embedded_images = 0;

    [[nodiscard]] Names names() const;
};

PeerScene read_by_peer(const std::string& bytes, SceneFormat format);

/// To 1/10,000.
void check_box(const PeerNode& node, const Vec3& min, const Vec3& max);

} // namespace hullscope::testing
