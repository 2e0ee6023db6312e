#include "tests/engine/export/peer.hpp"

#include "engine/io/load.hpp"
#include "engine/mesh/extract.hpp"

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <doctest/doctest.h>

namespace hullscope::testing {
namespace {

Vec3 vec(const aiVector3D& v) {
    return {v.x, v.y, v.z};
}

void add_mesh(const aiScene& scene, const aiMesh& mesh, const aiMatrix4x4& world, PeerNode& node) {
    const aiMatrix3x3 for_normals = aiMatrix3x3(world).Inverse().Transpose();
    node.uv_sets.resize(mesh.GetNumUVChannels());
    for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
        node.box.add(node.positions.emplace_back(vec(world * mesh.mVertices[i])));
        if (mesh.HasNormals()) {
            node.normals.push_back(normalize(vec(for_normals * mesh.mNormals[i])));
        }
        if (const aiColor4D* colors = mesh.mColors[0]) {
            node.colors.emplace_back(colors[i].r, colors[i].g, colors[i].b, colors[i].a);
        }
        for (std::size_t set = 0; set < node.uv_sets.size(); ++set) {
            node.uv_sets[set].emplace_back(vec(mesh.mTextureCoords[set][i]));
        }
    }
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        const auto at = [&](int corner) { return vec(mesh.mVertices[face.mIndices[corner]]); };
        node.own_volume += dot(at(0), cross(at(1), at(2))) / 6;
    }
    if (aiString path;
        scene.mMaterials[mesh.mMaterialIndex]->GetTexture(aiTextureType_DIFFUSE, 0, &path) == AI_SUCCESS) {
        node.texture = path.C_Str();
    }
}

void visit(const aiScene& scene, const aiNode& node, aiMatrix4x4 world, std::string parent, PeerScene& found) {
    world *= node.mTransformation;
    const std::string name = node.mName.C_Str();
    const bool is_made_up = name.find("$AssimpFbx$") != std::string::npos || name == "RootNode" || name == "ROOT";
    if (!is_made_up) {
        PeerNode& own = found.nodes[name] = {parent, vec(world * aiVector3D())};
        for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) {
            add_mesh(scene, *scene.mMeshes[mesh], world, own);
        }
        parent = name;
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
        visit(scene, *child, world, parent, found);
    }
}

} // namespace

MadeFile exported(const Soup& soup, const HullRequest& request, const std::filesystem::path& file, FileContent content,
                  const std::filesystem::path& folder) {
    const Outline outline = find_outline(soup);
    const std::vector<Index> members = outline.members_with(PartRole::measured);
    const Original original{{soup, outline, members}, file, "", soup.metres_per_unit.value_or(1)};
    const Mesh mesh = weld(measured_parts(soup, outline));
    const CollisionHulls hulls =
        collision_hulls(Bodies(mesh, original.chosen, request), request, original.metres_per_unit);
    return collision_file(original, request, hulls, content, folder);
}

MadeFile exported(const std::filesystem::path& file, const HullRequest& request, FileContent content) {
    return exported(load_file_with_appearance(file), request, file, content, file.parent_path());
}

Names PeerScene::names() const {
    Names all;
    for (const auto& [name, node] : nodes) {
        all.push_back(name);
    }
    return all;
}

PeerScene read_by_peer(const std::string& bytes, SceneFormat format) {
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFileFromMemory(bytes.data(), bytes.size(), aiProcess_Triangulate,
                                                       scene_extensions.at(static_cast<std::size_t>(format)) + 1);
    if (scene == nullptr) {
        throw std::runtime_error(importer.GetErrorString());
    }
    PeerScene found{
        .meshes = scene->mNumMeshes, .animations = scene->mNumAnimations, .embedded_images = scene->mNumTextures};
    visit(*scene, *scene->mRootNode, {}, "", found);
    return found;
}

void check_box(const PeerNode& node, const Vec3& min, const Vec3& max) {
    const Aabb& box = node.box;
    INFO("below '", node.parent, "': ", box.min.x, " ", box.min.y, " ", box.min.z, " to ", box.max.x, " ", box.max.y,
         " ", box.max.z);
    CHECK(distance(box.min, min) + distance(box.max, max) < 1e-4 * distance(min, max));
}

} // namespace hullscope::testing
