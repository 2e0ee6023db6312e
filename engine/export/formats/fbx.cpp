// Binary FBX 7.4. Assimp's exporter would cut a mesh into one node for each material, and Unreal needs just one.
#include "engine/export/formats/writers.hpp"

#include <algorithm>
#include <cstring>
#include <functional>

namespace hullscope::writers {
namespace {

using namespace std::string_literals;
using namespace std::string_view_literals;

constexpr std::int32_t version = 7400;

// Autodesk's reader checks the two identifiers against the time, so the three are fixed together.
constexpr auto creation_time = "1970-01-01 10:00:00:000"sv;
constexpr auto file_id = "\x28\xb3\x2a\xeb\xb6\x24\xcc\xc2\xbf\xc8\xb0\x2a\xa9\x2b\xfc\xf1"sv;
constexpr auto footer_id = "\xfa\xbc\xab\x09\xd0\xc8\xd4\x66\xb1\x76\xfb\x83\x1c\xf7\x26\x7e"sv;
constexpr auto closing_mark = "\xf8\x5a\x8c\x6a\xde\xf5\xd9\x7e\xec\xe9\x0c\xe3\x75\x8f\x29\x0b"sv;

/// One value of a record, already encoded.
struct Value {
    std::string bytes;

    Value(std::int32_t number) : bytes("I") { append_bytes(bytes, number); }
    Value(std::int64_t number) : bytes("L") { append_bytes(bytes, number); }
    Value(double number) : bytes("D") { append_bytes(bytes, number); }
    Value(const char* text) : Value('S', text) {}
    Value(const std::string& text) : Value('S', text) {}

    Value(char type, std::string_view content) : bytes(1, type) {
        append_bytes(bytes, size_field(content.size()));
        bytes += content;
    }

    template <class Number>
    Value(const std::vector<Number>& numbers) : bytes(std::is_same_v<Number, double> ? "d" : "i") {
        append_bytes(bytes, std::array{size_field(numbers.size()), 0U, size_field(numbers.size() * sizeof(Number))});
        std::ranges::for_each(numbers, [&](Number number) { append_bytes(bytes, number); });
    }
};

class Writer {
public:
    explicit Writer(const Scene& scene) : scene_(scene) {}

    std::string file() {
        bytes_ = "Kaydara FBX Binary  \0\x1a\0"s;
        append_bytes(bytes_, version);
        header();
        settings();
        definitions();
        record("Objects", {},
               [&] { std::ranges::for_each(scene_.nodes, [&](const SceneNode& node) { model(node); }); });
        record("Connections", {}, [&] {
            for (const auto& [child, parent] : connections_) {
                record("C", {"OO", child, parent});
            }
        });
        end_list();
        bytes_.append(footer_id).append(4, '\0');
        bytes_.append(16 - bytes_.size() % 16, '\0');
        append_bytes(bytes_, version);
        return bytes_.append(120, '\0').append(closing_mark);
    }

private:
    void end_list() { bytes_.append(13, '\0'); }

    void record(std::string_view name, std::initializer_list<Value> values,
                const std::function<void()>& children = {}) {
        const std::size_t start = bytes_.size();
        bytes_.append(12, '\0').append(1, static_cast<char>(name.size())).append(name);
        const std::size_t values_start = bytes_.size();
        for (const Value& value : values) {
            bytes_ += value.bytes;
        }
        const std::size_t values_size = bytes_.size() - values_start;
        if (children) {
            children();
            end_list();
        }
        const std::array sizes{size_field(bytes_.size()), size_field(values.size()), size_field(values_size)};
        std::memcpy(&bytes_[start], sizes.data(), sizeof sizes);
    }

    /// Writes an object, connects it to `parent`, and returns its identifier.
    std::int64_t object(const char* type, const std::string& name, const char* kind, std::int64_t parent,
                        const std::function<void()>& children) {
        const auto id = static_cast<std::int64_t>(1'000'000 + connections_.size());
        connections_.push_back({id, parent});
        record(type, {id, portable_name(name) + "\0\1"s + type, kind}, children);
        return id;
    }

    void header() {
        record("FBXHeaderExtension", {}, [&] {
            record("FBXHeaderVersion", {1003});
            record("FBXVersion", {version});
            record("EncryptionType", {0});
            record("Creator", {"hullscope"});
        });
        record("FileId", {{'R', file_id}});
        record("CreationTime", {{'S', creation_time}});
        record("Creator", {"hullscope"});
    }

    void settings() {
        const bool y_up = scene_.up == UpAxis::y;
        const auto whole = [&](const char* name, int value) { record("P", {name, "int", "Integer", "", value}); };
        record("GlobalSettings", {}, [&] {
            record("Version", {1000});
            record("Properties70", {}, [&] {
                whole("UpAxis", y_up ? 1 : 2);
                whole("UpAxisSign", 1);
                whole("FrontAxis", y_up ? 2 : 1);
                whole("FrontAxisSign", y_up ? 1 : -1);
                whole("CoordAxis", 0);
                whole("CoordAxisSign", 1);
                record("P", {"UnitScaleFactor", "double", "Number", "", 1.0});
            });
        });
        record("Documents", {}, [&] {
            record("Count", {1});
            record("Document", {std::int64_t{1}, "Scene", "Scene"}, [&] { record("RootNode", {std::int64_t{0}}); });
        });
        record("References", {}, [] {});
    }

    void definitions() {
        const auto nodes = static_cast<std::int32_t>(scene_.nodes.size());
        std::int32_t materials = 0;
        for (const SceneNode& node : scene_.nodes) {
            materials += static_cast<std::int32_t>(material_slots(node.mesh).size());
        }
        const auto type = [&](const char* name, std::int32_t count) {
            record("ObjectType", {name}, [&] { record("Count", {count}); });
        };
        record("Definitions", {}, [&] {
            record("Version", {100});
            record("Count", {1 + 2 * nodes + materials});
            type("GlobalSettings", 1);
            type("Model", nodes);
            type("Geometry", nodes);
            type("Material", materials);
        });
    }

    /// The mesh's materials, and one more if only some of its parts have any.
    static std::vector<Material> material_slots(const Soup& mesh) {
        std::vector<Material> slots = mesh.materials;
        if (!slots.empty() && std::ranges::count(parts_of(mesh), no_index, &Part::material) > 0) {
            slots.push_back({.name = "default"});
        }
        return slots;
    }

    void model(const SceneNode& node) {
        const std::int64_t id = object("Model", node.name, "Mesh", 0, [&] {
            record("Version", {232});
            record("Properties70", {}, [&] { record("P", {"DefaultAttributeIndex", "int", "Integer", "", 0}); });
        });
        object("Geometry", node.name, "Mesh", id, [&] { geometry(node.mesh); });
        for (const Material& material : material_slots(node.mesh)) {
            const Vec3 color(material.base_color);
            object("Material", material.name, "", id, [&] {
                record("Version", {102});
                record("ShadingModel", {"lambert"});
                record("Properties70", {},
                       [&] { record("P", {"DiffuseColor", "Color", "", "A", color.r, color.g, color.b}); });
            });
        }
    }

    void geometry(const Soup& mesh) {
        std::vector<double> coordinates;
        for (const Vec3& position : mesh.positions) {
            const Vec3 centimetres = position * (100 * scene_.metres_per_unit);
            coordinates.insert(coordinates.end(), {centimetres.x, centimetres.y, centimetres.z});
        }
        std::vector<std::uint32_t> corners;
        for (const auto& [a, b, c] : mesh.triangles) {
            corners.insert(corners.end(), {a, b, ~c}); // the complement ends a polygon
        }
        record("GeometryVersion", {124});
        record("Vertices", {coordinates});
        record("PolygonVertexIndex", {corners});

        std::vector<const char*> layers;
        if (!mesh.uvs.empty()) {
            uv_layer(layers.emplace_back("LayerElementUV"), mesh);
        }
        if (!mesh.materials.empty()) {
            material_layer(layers.emplace_back("LayerElementMaterial"), mesh);
        }
        record("Layer", {0}, [&] {
            record("Version", {100});
            for (const char* layer : layers) {
                record("LayerElement", {}, [&] {
                    record("Type", {layer});
                    record("TypedIndex", {0});
                });
            }
        });
    }

    void layer_head(const char* name, const char* mapping) {
        record("Version", {101});
        record("Name", {name});
        record("MappingInformationType", {mapping});
        record("ReferenceInformationType", {"IndexToDirect"});
    }

    void uv_layer(const char* type, const Soup& mesh) {
        std::vector<double> values;
        std::vector<std::uint32_t> indices;
        for (const TriangleUvs& uvs : mesh.uvs) {
            for (const glm::vec2& uv : uvs) {
                indices.push_back(size_field(indices.size()));
                values.insert(values.end(), {uv.x, 1.0 - uv.y});
            }
        }
        record(type, {0}, [&] {
            layer_head("UVMap", "ByPolygonVertex");
            record("UV", {values});
            record("UVIndex", {indices});
        });
    }

    void material_layer(const char* type, const Soup& mesh) {
        std::vector<std::uint32_t> slots;
        for (const Part& part : parts_of(mesh)) {
            slots.insert(slots.end(), part.triangle_count, std::min(part.material, size_field(mesh.materials.size())));
        }
        record(type, {0}, [&] {
            layer_head("", "ByPolygon");
            record("Materials", {slots});
        });
    }

    const Scene& scene_;
    std::string bytes_;
    std::vector<std::array<std::int64_t, 2>> connections_; ///< Each is a child and its parent.
};

} // namespace

std::string fbx_file(const Scene& scene) {
    return Writer(scene).file();
}

} // namespace hullscope::writers
