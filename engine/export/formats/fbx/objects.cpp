#include "engine/export/formats/fbx/objects.hpp"

#include "engine/export/png.hpp"

#include <fmt/core.h>

#include <cmath>
#include <map>

namespace hullscope::writers::fbx {
namespace {

using Id = std::int64_t;

Record vector_property(const char* name, const char* type, const Vec3& value) {
    return leaf("P", name, type, "", "A", value.x, value.y, value.z);
}

/// In degrees about X, then Y, then Z. The last is found from the first, so that the two agree near a gimbal lock.
Vec3 euler_angles(const glm::dquat& rotation) {
    const glm::dmat3 m = mat3_cast(rotation);
    const double x = std::atan2(m[1][2], m[2][2]);
    const double y = std::atan2(-m[0][2], std::hypot(m[0][0], m[0][1]));
    const double z =
        std::atan2(std::sin(x) * m[2][0] - std::cos(x) * m[1][0], std::cos(x) * m[1][1] - std::sin(x) * m[2][1]);
    return degrees(Vec3(x, y, z)) + 0.0; // −0 + 0 is 0
}

class SceneWriter {
public:
    SceneWriter(Document& document, const Scene& scene, double scale)
        : document_(document), scene_(scene), scale_(scale) {
        for (const Record& object : section(document, "Objects").children) {
            taken_.insert(object.number(0));
        }
        for (const Record& inner : document.root.child("Documents") != nullptr
                                       ? std::span(document.root.child("Documents")->children)
                                       : std::span<Record>()) {
            taken_.insert(inner.number(0));
        }
    }

    Id add_model(const SceneNode& node, Id parent) {
        const bool has_mesh = node.mesh != no_index;
        Record properties = list(leaf("Properties70"), leaf("P", "InheritType", "enum", "", "", 1),
                                 leaf("P", "DefaultAttributeIndex", "int", "Integer", "", has_mesh ? 0 : -1),
                                 vector_property("Lcl Translation", "Lcl Translation", node.pose.position * scale_),
                                 vector_property("Lcl Rotation", "Lcl Rotation", euler_angles(node.pose.rotation)),
                                 vector_property("Lcl Scaling", "Lcl Scaling", Vec3(1)));
        const Id model =
            add("Model", node.name, has_mesh ? "Mesh" : "Null", list({}, leaf("Version", 232), std::move(properties)));
        connect(leaf("C", "OO", model, parent));
        if (has_mesh) {
            connect(leaf("C", "OO", use_geometry(node), model));
            for (const Index material : material_slots(scene_.meshes[node.mesh])) {
                connect(leaf("C", "OO", use_material(material), model));
            }
        }
        return model;
    }

private:
    /// `body` has the object's children.
    Id add(const char* type, const std::string& name, const char* kind, Record body) {
        while (taken_.contains(++last_)) {
        }
        body.name = type;
        body.values = {last_, ObjectName{name, type}, kind};
        section(document_, "Objects").children.push_back(std::move(body));
        return last_;
    }

    void connect(Record connection) { section(document_, "Connections").children.push_back(std::move(connection)); }

    Id use_geometry(const SceneNode& node) {
        if (!geometries_.contains(node.mesh)) {
            Record body;
            describe_geometry(scene_.meshes[node.mesh], scale_, body);
            geometries_[node.mesh] = add("Geometry", node.name, "Mesh", std::move(body));
        }
        return geometries_[node.mesh];
    }

    Id use_material(Index index) {
        if (materials_.contains(index)) {
            return materials_[index];
        }
        const Material material = index != no_index ? scene_.materials[index] : Material{.name = "default"};
        const double opacity = material.alpha_mode == AlphaMode::blend ? material.base_color.a : 1;
        const Id id =
            add("Material", material.name, "",
                list({}, leaf("Version", 102), leaf("ShadingModel", "lambert"),
                     list(leaf("Properties70"), vector_property("DiffuseColor", "Color", Vec3(material.base_color)),
                          vector_property("TransparentColor", "Color", Vec3(1 - opacity)),
                          leaf("P", "TransparencyFactor", "Number", "", "A", opacity < 1 ? 1.0 : 0.0),
                          leaf("P", "Opacity", "double", "Number", "", opacity))));
        if (material.texture) {
            const Id texture = add_texture(material);
            connect(leaf("C", "OP", texture, id, "DiffuseColor"));
            if (material.alpha_mode != AlphaMode::opaque) {
                connect(leaf("C", "OP", texture, id, "TransparentColor"));
            }
        }
        return materials_[index] = id;
    }

    /// Importers unpack an image under its file's name, and may name an asset after it.
    Id add_texture(const Material& material) {
        const auto [entry, is_new] = images_.try_emplace(material.texture.get());
        auto& [video, file] = entry->second;
        if (is_new) {
            file = fmt::format("{}_{}.png", portable_name(material.name), images_.size());
            video = add("Video", file, "Clip",
                        list({}, leaf("Type", "Clip"),
                             list(leaf("Properties70"), leaf("P", "Path", "KString", "XRefUrl", "", file)),
                             leaf("UseMipMap", 0), leaf("Filename", file), leaf("RelativeFilename", file),
                             leaf("Content", RawBytes{encode_png(*material.texture)})));
        }
        const auto wrap = [](const char* name, Wrap mode) {
            return leaf("P", name, "enum", "", "", mode == Wrap::clamp ? 1 : 0);
        };
        const Id texture =
            add("Texture", file, "",
                list({}, leaf("Type", "TextureVideoClip"), leaf("Version", 202),
                     leaf("TextureName", ObjectName{file, "Texture"}),
                     list(leaf("Properties70"), leaf("P", "UseMaterial", "bool", "", "", 1),
                          wrap("WrapModeU", material.wrap_u), wrap("WrapModeV", material.wrap_v)),
                     leaf("Media", ObjectName{file, "Video"}), leaf("FileName", file), leaf("RelativeFilename", file)));
        connect(leaf("C", "OO", video, texture));
        return texture;
    }

    struct EmbeddedImage {
        Id video = 0;
        std::string file;
    };

    Document& document_;
    const Scene& scene_;
    double scale_;
    std::set<Id> taken_;
    Id last_ = 1'000'000;
    std::map<Index, Id> geometries_;
    std::map<Index, Id> materials_;
    std::map<const Image*, EmbeddedImage> images_;
};

/// Returns by how much it changed.
std::int64_t set_count(Record& holder, std::int64_t count) {
    Record& stated = holder.child("Count") != nullptr ? *holder.child("Count") : holder.children.emplace_back();
    const std::int64_t change = count - stated.number(0);
    if (change != 0 || stated.name.empty()) {
        stated = leaf("Count", static_cast<std::int32_t>(count));
    }
    return change;
}

} // namespace

Record& section(Document& document, const char* name) {
    Record* found = document.root.child(name);
    return found != nullptr ? *found : document.root.children.emplace_back(list(leaf(name)));
}

void add_scene(Document& document, const Scene& scene, double scale,
               std::span<const std::optional<std::int64_t>> hosts) {
    SceneWriter writer(document, scene, scale);
    std::vector<Id> models;
    for (const SceneNode& node : scene.nodes) {
        const Id host = hosts.empty() ? 0 : hosts[models.size()].value_or(0);
        models.push_back(writer.add_model(node, node.parent != no_index ? models[node.parent] : host));
    }
}

void count_objects(Document& document) {
    std::map<std::string, std::int64_t> counts;
    for (const Record& object : section(document, "Objects").children) {
        ++counts[object.name];
    }
    Record& definitions = section(document, "Definitions");
    std::int64_t total = definitions.child("Count") != nullptr ? definitions.child("Count")->number(0) : 0;
    set_count(definitions, total); // so that it stands before the types
    for (const char* type : {"Model", "Geometry", "Material", "Texture", "Video"}) {
        const auto stated = std::ranges::find_if(definitions.children, [&](const Record& record) {
            return record.name == "ObjectType" && record.text(0) == type;
        });
        if (stated != definitions.children.end()) {
            total += set_count(*stated, counts[type]);
        } else if (counts[type] > 0) {
            total += set_count(definitions.children.emplace_back(leaf("ObjectType", type)), counts[type]);
        }
    }
    set_count(definitions, total);
}

} // namespace hullscope::writers::fbx
