#include "engine/export/scenes/hull_nodes.hpp"

#include "engine/core/text.hpp"
#include "engine/hull/rounded_hull.hpp"
#include "engine/mesh/role_names.hpp"

#include <fmt/core.h>

#include <set>

namespace hullscope::scenes {
namespace {

struct ShapeWords {
    const char* unreal_prefix;
    const char* label;
};

ShapeWords words_for(const std::optional<SimpleShape>& primitive) {
    if (!primitive) {
        return {"UCX", "hull"};
    }
    if (std::holds_alternative<FittedBox>(*primitive)) {
        return {"UBX", "box"};
    }
    return std::holds_alternative<Sphere>(*primitive) ? ShapeWords{"USP", "sphere"} : ShapeWords{"UCP", "capsule"};
}

/// Numbers run on through meshes of one name, so that no two hulls share theirs.
class Namer {
public:
    Namer(std::optional<GameEngine> engine, std::span<const Mount> mounts) : engine_(engine) {
        for (const Mount& mount : mounts) {
            meshes_.insert(lower_case(local_name(mount.name)));
        }
    }

    std::string next(const std::string& mesh, const std::optional<SimpleShape>& primitive) {
        const ShapeWords words = words_for(primitive);
        std::size_t& number = counts_[mesh];
        if (engine_ != GameEngine::unreal) {
            return fmt::format("{}_{}_{:02}{}", mesh, words.label, number++,
                               engine_ == GameEngine::godot ? "-convcolonly" : "");
        }
        const std::string_view local = local_name(mesh);
        while (meshes_.contains(lower_case(fmt::format("{}_{:02}", local, number)))) {
            ++number; // Unreal would give UCX_Rock_01 to Rock_01 as well as to Rock
        }
        return fmt::format("{}{}_{}_{:02}", mesh.substr(0, mesh.size() - local.size()), words.unreal_prefix, local,
                           number++);
    }

private:
    std::optional<GameEngine> engine_;
    std::set<std::string> meshes_;
    std::map<std::string, std::size_t> counts_;
};

/// Unreal refuses a box if a triangle of one side comes after one of the opposite side.
void sort_by_side(const FittedBox& box, Soup& mesh) {
    const auto side_of = [&](const Triangle& corners) {
        const Vec3& a = mesh.positions[corners[0]];
        const Vec3 normal = cross(mesh.positions[corners[1]] - a, mesh.positions[corners[2]] - a);
        const auto* axis =
            &*std::ranges::max_element(box.axes, {}, [&](const Vec3& one) { return std::abs(dot(one, normal)); });
        return std::tuple(axis, dot(*axis, normal) > 0, corners);
    };
    std::ranges::sort(mesh.triangles, {}, side_of);
}

Soup hull_mesh(const CoarseHull& hull, const HullRole& role, const Transform& to_node, const HullRequest& request,
               double metres_per_unit) {
    Soup mesh{.positions = hull.vertices, .triangles = hull.triangles};
    if (const auto* box = role.primitive ? std::get_if<FittedBox>(&*role.primitive) : nullptr) {
        sort_by_side(*box, mesh);
    }
    mesh = transformed(std::move(mesh), to_node);
    if (to_node == Transform(1) || role.primitive) {
        return mesh;
    }
    // Floats round it differently in another frame, and it must still be convex, and enclose what it did.
    const auto rounded = [&](std::vector<Vec3> vertices) {
        return as_written(std::move(vertices), request.format, metres_per_unit);
    };
    const std::vector<Vec3> measured = transformed({.positions = rounded(hull.vertices)}, to_node).positions;
    const std::optional<CoarseHull> again =
        rounded_hull({mesh.positions, mesh.triangles}, measured, request.fit, rounded);
    return again ? Soup{.positions = again->vertices, .triangles = again->triangles} : mesh;
}

/// The hulls of one body, and the instance that they were made for.
struct BodyHulls {
    Index member = no_index;
    std::vector<std::size_t> hulls;
};

} // namespace

std::vector<std::size_t> add_hull_nodes(const Original& original, const HullRequest& request,
                                        const CollisionHulls& hulls, std::span<const Mount> mounts, Scene& scene) {
    const ChosenMembers& file = original.chosen;
    const auto object_of = [&](Index member) {
        return hulls.body_members.empty() ? no_index : file.outline.members[member].object;
    };
    // A part with a role is no object, and goes by its member.
    const auto key_of = [&](Index member) {
        return std::pair(object_of(member), hulls.body_members.empty() || object_of(member) != no_index ? 0 : member);
    };
    std::map<std::pair<Index, Index>, BodyHulls> bodies;
    for (std::size_t hull = 0; hull < hulls.hulls.size(); ++hull) {
        const Index member = hulls.body_members.empty() ? mounts[0].member : hulls.body_members[hulls.roles[hull].body];
        bodies[key_of(member)].member = member;
        bodies[key_of(member)].hulls.push_back(hull);
    }
    Namer names(request.engine, mounts);
    SharedMeshes shared;
    std::vector<std::size_t> mount_of_node;
    for (const Mount& mount : mounts) {
        const BodyHulls& body = bodies[key_of(mount.member)];
        if (body.hulls.empty() || (hulls.body_members.empty() && &mount != mounts.data())) {
            continue;
        }
        Transform to_node = inverse(mount.frame);
        const Transform placement = mount.member != no_index ? to_node * placement_of(file, mount.member) : to_node;
        if (mount.member != body.member) {
            to_node = placement * inverse(placement_of(file, body.member));
        }
        const auto next = static_cast<Index>(scene.meshes.size());
        Index mesh = shared.find_or_add(object_of(mount.member), placement, next);
        for (const bool is_new = mesh == next; const std::size_t hull : body.hulls) {
            if (is_new) {
                scene.meshes.push_back(
                    hull_mesh(hulls.hulls[hull], hulls.roles[hull], to_node, request, original.metres_per_unit));
            }
            scene.nodes.push_back({names.next(mount.name, hulls.roles[hull].primitive), no_index, mesh++, mount.pose});
            mount_of_node.push_back(&mount - mounts.data());
        }
    }
    return mount_of_node;
}

} // namespace hullscope::scenes
