// Places the meshes of a scene that Assimp has read: by their nodes, their blend shapes and their bones.
#include "engine/io/detail/words.hpp"
#include "engine/io/formats/assimp/imported_scene.hpp"
#include "engine/io/formats/assimp/node_list.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace hullscope::io {
namespace {

Transform transform_of(const aiMatrix4x4& matrix) {
    return transpose(glm::make_mat4(&matrix.a1));
}

Vec3 scale_of(const Transform& transform) {
    return {length(transform[0]), length(transform[1]), length(transform[2])};
}

/// The usual pairs of up and front are +Y and +Z, or +Z and −Y.
glm::dmat3 axes_of(const Vec3& up, Vec3 front = Vec3(0)) {
    if (cross(front, up) == Vec3(0)) {
        front = cross(up.x != 0 ? Vec3(0, 0, 1) : Vec3(1, 0, 0), up);
    }
    return {cross(up, front), up, front};
}

/// FBX's InheritType: a parent's scale acts along the child's axes, along its own, or not at all.
enum class Inherit { along_child, plainly, not_at_all };

struct Frame {
    Transform world{1};
    Transform local{1};
    Transform geometric{1}; ///< It moves the node's mesh, and not its children.
    Index node = no_index;
};

/// What it takes to pose an instance.
struct Posing {
    Transform geometric;
    std::span<const double> shape_weights;
};

class Placer {
public:
    Placer(const InputStream& input, const aiScene& scene, const Placing& placing, ImportedScene& result)
        : input_(input), scene_(scene), placing_(placing), result_(result), guard_(input),
          nodes_(input, scene, result.nodes) {}

    void place() {
        const glm::dmat3 usual = axes_of(placing_.up.z > 0 ? placing_.up : Vec3(0, 1, 0));
        const glm::dmat3 turn = usual * transpose(axes_of(placing_.up, placing_.front));
        result_.turn = turn;
        // The root's own transform is only Assimp's change of unit and axes, which differs between its versions.
        add(*scene_.mRootNode, model_of(placing_.models, fbx_root), no_index, {Transform(turn)});
        std::map<Index, bool> skinned; // by submesh
        for (std::size_t i = 0; i < result_.instances.size(); ++i) {
            Instance& instance = result_.instances[i];
            if (!skinned.contains(instance.submesh) && instance.submesh < scene_.mNumMeshes) {
                apply_shapes(instance, posings_[i].shape_weights);
                skinned[instance.submesh] = apply_skin(instance, posings_[i].geometric);
            }
            if (skinned[instance.submesh] && placing_.dialect != Dialect::blender_collada) {
                instance.transform = Transform(1);
                set_placement(result_.nodes[instance.node], Transform(1));
            }
        }
    }

private:
    /// Assimp spells an FBX node's pivots and geometric transform as a chain of nodes, which `frame` gathers.
    void visit(const aiNode& node, const Frame& parent, Frame frame, FbxChildren& siblings) {
        guard_.enter(&node, node.mName.C_Str());
        const std::string_view name = node.mName.C_Str();
        if (!contains(name, "_$AssimpFbx$_Geometric")) {
            frame.local *= transform_of(node.mTransformation);
        } else if (!name.ends_with("Inverse")) {
            frame.geometric *= transform_of(node.mTransformation);
        }
        if (contains(name, "_$AssimpFbx$_")) {
            for (const aiNode* inner : std::span(node.mChildren, node.mNumChildren)) {
                visit(*inner, parent, frame, siblings);
            }
        } else {
            frame.world = world_of(node, parent, frame.local);
            add(node, siblings.take(name), parent.node, frame);
        }
        guard_.leave();
    }

    void add(const aiNode& node, const FbxModel& model, Index parent, Frame frame) {
        world_.emplace(node.mName.C_Str(), frame.world);
        if (&node != scene_.mRootNode || node.mNumMeshes > 0) {
            frame.node = nodes_.add(node, model, parent, frame.world);
            set_placement(result_.nodes[frame.node], frame.world * frame.geometric);
        }
        for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) {
            input_.check_limit(result_.instances.size() + 1, limits::instances, "nodes and instances");
            result_.instances.push_back({mesh, frame.world * frame.geometric, as_name(node.mName.C_Str()), frame.node});
            posings_.push_back({frame.geometric, model.shape_weights});
        }
        FbxChildren children(placing_.models, model);
        for (const aiNode* inner : std::span(node.mChildren, node.mNumChildren)) {
            visit(*inner, frame, {}, children);
        }
    }

    Transform world_of(const aiNode& node, const Frame& parent, const Transform& local) {
        Inherit type = placing_.dialect == Dialect::fbx ? Inherit::along_child : Inherit::plainly;
        if (std::int32_t stated = 0; node.mMetaData != nullptr && node.mMetaData->Get("InheritType", stated)) {
            type = static_cast<Inherit>(stated);
        }
        const Transform plain = parent.world * local;
        if (type == Inherit::plainly || determinant(parent.world) == 0) {
            return plain;
        }
        const Vec3 all = scale_of(parent.world);
        const Vec3 kept = type == Inherit::along_child ? all : all / scale_of(parent.local);
        // A matrix does not tell which axis was mirrored, and here it matters.
        const bool turned = local[0][1] != 0 || local[0][2] != 0 || local[1][2] != 0;
        if (determinant(parent.world) < 0 && (turned || type == Inherit::not_at_all)) {
            warn(node.mName.C_Str(), "it inherits a mirrored scale in a way that is not read");
        }
        if (distance(kept, Vec3(all.x)) + distance(all, Vec3(all.x)) < 1e-6 * all.x) {
            return plain;
        }
        Transform world = scale(scale(parent.world, 1.0 / all) * local, kept);
        world[3] = plain[3];
        return world;
    }

    void apply_shapes(const Instance& instance, std::span<const double> weights) {
        if (std::ranges::count(weights, 0) == std::ssize(weights)) {
            return;
        }
        const aiMesh& mesh = *scene_.mMeshes[instance.submesh];
        if (weights.size() != mesh.mNumAnimMeshes ||
            std::ranges::any_of(weights, [](double w) { return !std::isfinite(w); })) {
            warn(instance.name, "its blend shapes have in-betweens or no normals, and were not applied");
            return;
        }
        Submesh& submesh = result_.submeshes[instance.submesh];
        for (std::size_t shape = 0; shape < weights.size(); ++shape) {
            const aiAnimMesh& target = *mesh.mAnimMeshes[shape];
            for (unsigned i = 0; i < mesh.mNumVertices && weights[shape] != 0; ++i) {
                const aiVector3D offset = target.mVertices[i] - mesh.mVertices[i];
                submesh.positions[i] += weights[shape] * Vec3(offset.x, offset.y, offset.z);
                if (!submesh.appearance.normals.empty() && target.mNormals != nullptr) {
                    const aiVector3D turn = target.mNormals[i] - mesh.mNormals[i];
                    submesh.appearance.normals[i] += weights[shape] * Vec3(turn.x, turn.y, turn.z);
                }
            }
        }
    }

    /// Returns whether bones have placed the mesh. A vertex that none of them holds stays where it was.
    bool apply_skin(const Instance& instance, const Transform& geometric) {
        const aiMesh& mesh = *scene_.mMeshes[instance.submesh];
        std::vector<Vec3>& positions = result_.submeshes[instance.submesh].positions;
        std::vector<glm::dvec4> sums(mesh.HasBones() ? positions.size() : 0, glm::dvec4(0));
        std::vector<glm::vec3>& normals = result_.submeshes[instance.submesh].appearance.normals;
        std::vector<glm::dmat3> blends(mesh.HasBones() ? normals.size() : 0, glm::dmat3(0));
        Transform transform(1);
        double hands = 0;
        for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
            const std::string name = bone->mName.C_Str();
            if (world_.count(name) != 1) {
                warn(instance.name, "its bone " + quote_name(name) +
                                        " is missing or not the only one of that name, so its skin was not applied");
                return false;
            }
            transform = world_.find(name)->second * transform_of(bone->mOffsetMatrix) * geometric;
            const double hand = handedness(transform);
            for (const aiVertexWeight& share : std::span(bone->mWeights, bone->mNumWeights)) {
                hands += hand * share.mWeight;
                sums.at(share.mVertexId) +=
                    transform * glm::dvec4(positions.at(share.mVertexId), 1) * double{share.mWeight};
                if (!blends.empty()) {
                    blends[share.mVertexId] += glm::dmat3(transform) * double{share.mWeight};
                }
            }
        }
        const Transform& loose = placing_.dialect == Dialect::fbx ? instance.transform : transform;
        for (std::size_t i = 0; i < sums.size(); ++i) {
            positions[i] = sums[i].w > 0 ? sums[i] / sums[i].w : loose * glm::dvec4(positions[i], 1);
        }
        for (std::size_t i = 0; i < blends.size(); ++i) {
            normals[i] = transform_normal(sums[i].w > 0 ? blends[i] : glm::dmat3(loose), normals[i]);
        }
        if (hands < 0) {
            turn_over(result_.submeshes[instance.submesh]);
        }
        return mesh.HasBones();
    }

    void warn(std::string_view name, const std::string& cause) {
        constexpr std::size_t most = 10;
        const std::string warning = quote_name(name) + " may be misplaced: " + cause + "; export it as glTF";
        if (result_.warnings.size() < most && std::ranges::count(result_.warnings, warning) == 0) {
            result_.warnings.push_back(warning);
        }
    }

    const InputStream& input_;
    const aiScene& scene_;
    const Placing& placing_;
    ImportedScene& result_;
    NodeGuard guard_;
    NodeList nodes_;
    std::multimap<std::string, Transform> world_; ///< Of the nodes, by name.
    std::vector<Posing> posings_;                 ///< Of each instance.
};

} // namespace

void place_meshes(const InputStream& input, const aiScene& scene, const Placing& placing, ImportedScene& result) {
    Placer(input, scene, placing, result).place();
}

} // namespace hullscope::io
