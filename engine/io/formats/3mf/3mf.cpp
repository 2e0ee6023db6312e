// 3MF: the core, colours and textures, and the objects in other parts of the archive that slicers write. Assimp 5.2
// reads neither those objects nor the unit.
#include "engine/io/detail/instances.hpp"
#include "engine/io/detail/polygons.hpp"
#include "engine/io/detail/textures.hpp"
#include "engine/io/detail/words.hpp"
#include "engine/io/detail/xml.hpp"
#include "engine/io/formats/3mf/archive.hpp"
#include "engine/io/formats/readers.hpp"

#include <glm/gtc/color_space.hpp>

#include <charconv>
#include <ranges>
#include <set>

namespace hullscope::io {
namespace {

using Node = pugi::xml_node;

/// Without the prefix of its namespace, which each file chooses for itself.
std::string_view local_name(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

Node child(Node node, std::string_view name) {
    return node.find_child([&](Node other) { return local_name(other.name()) == name; });
}

std::vector<Node> elements(Node node) {
    std::vector<Node> found;
    std::copy_if(node.begin(), node.end(), std::back_inserter(found),
                 [](Node n) { return n.type() == pugi::node_element; });
    return found;
}

/// #RRGGBB or #RRGGBBAA.
Material coloured(std::string_view name, std::string_view hex) {
    glm::vec4 colour(0.8F, 0.8F, 0.8F, 1);
    for (std::size_t i = 0; i < 4 && 2 * i + 3 <= hex.size(); ++i) {
        std::uint8_t byte = 0;
        std::from_chars(&hex[2 * i + 1], &hex[2 * i + 1] + 2, byte, 16);
        colour[static_cast<int>(i)] = static_cast<float>(byte) / 255;
    }
    colour.a = colour.a == 0 ? 1 : colour.a;
    return {.name = as_name(name),
            .base_color = glm::convertSRGBToLinear(colour),
            .alpha_mode = colour.a < 1 ? AlphaMode::blend : AlphaMode::opaque};
}

/// One XML file of the archive.
struct Model {
    Model(const InputStream& input, std::string_view name, std::string_view text) : xml(input, name, text) {
        std::string_view required = xml.root().attribute("requiredextensions").value();
        for (std::string_view prefix = take_word(required); !prefix.empty(); prefix = take_word(required)) {
            const std::string_view space = xml.root().attribute(fmt::format("xmlns:{}", prefix).c_str()).value();
            if (!contains(space, "/material/") && !contains(space, "/production/2015/") &&
                !contains(space, "/trianglesets/")) {
                input.fail("the file needs the extension {}, which hullscope does not read; export it as "
                           "STL, or as 3MF with plain meshes",
                           quote_name(space.empty() ? prefix : space));
            }
        }
        for (const Node node : elements(child(xml.root(), "resources"))) {
            resources[node.attribute("id").value()] = {node, elements(node)};
        }
    }

    [[nodiscard]] double number(Node node, std::string_view text) const {
        const std::optional<double> value = parse_real(trimmed(text));
        if (!value || !is_coordinate(*value)) {
            xml.fail(node, value ? coordinate_fault(*value) : quote(text) + " is not a number");
        }
        return *value;
    }

    [[nodiscard]] double attribute(Node node, const char* name) const {
        return number(node, node.attribute(name).value());
    }

    [[nodiscard]] Transform transform(Node node) const {
        std::string_view rest = trimmed(node.attribute("transform").value());
        Transform result(1);
        for (int i = rest.empty() ? 12 : 0; i < 12; ++i) {
            result[i / 3][i % 3] = number(node, take_word(rest));
        }
        return result;
    }

    struct Resource {
        Node node;
        std::vector<Node> entries;
    };

    Xml xml;
    std::map<std::string, Resource, std::less<>> resources; ///< By id.
};

class PackageReader {
public:
    explicit PackageReader(InputStream& input)
        : input_(input), archive_(input), textures_(input, soup_), guard_(input) {}

    Soup read() {
        const Model& root = model(root_name());
        for (const Node item : elements(child(root.xml.root(), "build"))) {
            visit(root, item, Transform(1), no_index, "");
        }
        for (const std::string_view type : left_out_) {
            soup_.warnings.push_back(
                fmt::format("left out the objects of type {}, which are no part of the model", quote(type)));
        }
        place_instances(input_, submeshes_, instances_, soup_);
        if (soup_.positions.empty() && !left_out_.empty()) {
            input_.fail("it has no model, only objects of type " + quote(*left_out_.begin()));
        }
        soup_.metres_per_unit = unit_of(root);
        soup_.up = UpAxis::z;
        return std::move(soup_);
    }

private:
    struct Object {
        Index number = 0;
        std::vector<Index> submeshes;
    };

    static double unit_of(const Model& model) {
        const std::map<std::string_view, double> metres{{"micron", 1e-6}, {"millimeter", 1e-3}, {"centimeter", 1e-2},
                                                        {"inch", 0.0254}, {"foot", 0.3048},     {"meter", 1}};
        const std::string_view unit = model.xml.root().attribute("unit").as_string("millimeter");
        if (!metres.contains(unit)) {
            model.xml.fail(model.xml.root(), quote(unit) + " is not a unit of 3MF");
        }
        return metres.at(unit);
    }

    std::string root_name() {
        constexpr std::string_view list = "_rels/.rels";
        if (const std::optional<std::string> text = archive_.read(list)) {
            const Xml relationships(input_, list, *text);
            for (const Node link : relationships.root()) {
                if (std::string_view(link.attribute("Type").value()).ends_with("/3dmodel")) {
                    return link.attribute("Target").value();
                }
            }
        }
        return "/3D/3dmodel.model";
    }

    const Model& model(const std::string& name) {
        if (!models_.contains(name)) {
            const std::optional<std::string> text = archive_.read(name);
            if (!text) {
                input_.fail(models_.empty() ? "this is a ZIP archive, but not 3MF; unpack it first"
                                            : fmt::format("{} is not in the archive", quote_name(name)));
            }
            models_.try_emplace(name, input_, name, *text);
        }
        return models_.at(name);
    }

    /// `link` is an item of the build or a component.
    void visit(const Model& holder, Node link, const Transform& outer, Index parent, std::string name) {
        const auto path =
            link.find_attribute([](pugi::xml_attribute other) { return local_name(other.name()) == "path"; });
        const Model& owner = path.empty() ? holder : model(path.value());
        const std::string_view id = link.attribute("objectid").value();
        const auto found = owner.resources.find(id);
        if (found == owner.resources.end()) {
            holder.xml.fail(link, "there is no object " + quote(id));
        }
        const Node object = found->second.node;
        // Slicers write modifiers and blockers as "other", and supports are broken off the print.
        if (const std::string_view type = object.attribute("type").value();
            is_among(type, {"other", "support", "solidsupport"})) {
            left_out_.insert(type);
            return;
        }
        guard_.enter(object.internal_object(), id);
        if (const pugi::xml_attribute own = object.attribute("name"); !own.empty()) {
            name = as_name(own.value());
        }
        const Transform transform = outer * holder.transform(link);
        const auto [entry, is_new] = objects_.try_emplace(object, Object{static_cast<Index>(objects_.size())});
        if (is_new) {
            entry->second.submeshes = read_mesh(owner, object);
        }
        const std::vector<Node> components = elements(child(object, "components"));
        const Index node =
            add_node(input_,
                     placed({.name = name.empty() ? "object " + as_name(id) : name,
                             .parent = parent,
                             .kind = components.empty() ? FileNode::Kind::plain : FileNode::Kind::assembly,
                             .mesh = entry->second.number},
                            transform),
                     soup_.nodes);
        for (const Index submesh : entry->second.submeshes) {
            input_.check_limit(instances_.size() + 1, limits::instances, "nodes and instances");
            instances_.push_back({submesh, transform, name, node});
        }
        for (const Node component : components) {
            visit(owner, component, transform, node, name);
        }
        guard_.leave();
    }

    /// One submesh for each material.
    std::vector<Index> read_mesh(const Model& owner, Node object) {
        input_.report("Reading meshes");
        const Node mesh = child(object, "mesh");
        std::vector<Vec3> vertices;
        for (const Node node : elements(child(mesh, "vertices"))) {
            vertices.push_back({owner.attribute(node, "x"), owner.attribute(node, "y"), owner.attribute(node, "z")});
        }
        std::map<Index, Submesh> by_material;
        for (const Node node : elements(child(mesh, "triangles"))) {
            Triangle triangle{};
            for (std::size_t i = 0; const char* name : {"v1", "v2", "v3"}) {
                const double index = owner.attribute(node, name);
                if (index < 0 || index >= static_cast<double>(vertices.size()) || index != std::floor(index)) {
                    owner.xml.fail(node, bad_vertex(index, vertices.size()));
                }
                triangle[i++] = static_cast<Index>(index);
            }
            add_triangle(owner, object, node, triangle, by_material);
        }
        std::vector<Index> submeshes;
        for (auto& [material, submesh] : by_material) {
            submesh.material = material;
            for (const Index vertex : renumber(std::views::join(submesh.triangles))) {
                submesh.positions.push_back(vertices[vertex]);
            }
            submeshes.push_back(static_cast<Index>(submeshes_.size()));
            submeshes_.push_back(std::move(submesh));
        }
        return submeshes;
    }

    void add_triangle(const Model& owner, Node object, Node node, const Triangle& triangle,
                      std::map<Index, Submesh>& submeshes) {
        const auto group = owner.resources.find(node.attribute("pid").as_string(object.attribute("pid").value()));
        const unsigned first = node.attribute("p1").as_uint(object.attribute("pindex").as_uint());
        if (group == owner.resources.end() || first >= group->second.entries.size()) {
            submeshes[no_index].triangles.push_back(triangle);
            return;
        }
        const auto& [list, entries] = group->second;
        const bool textured = local_name(list.name()) == "texture2dgroup";
        Submesh& submesh = submeshes[material(owner, textured ? list : entries[first])];
        submesh.triangles.push_back(triangle);
        if (textured) {
            TriangleUvs& uvs = submesh.uvs.emplace_back();
            for (std::size_t i = 0; const unsigned index :
                                    {first, node.attribute("p2").as_uint(first), node.attribute("p3").as_uint(first)}) {
                const Node entry = entries[index < entries.size() ? index : first];
                uvs[i++] = tame_uv({owner.attribute(entry, "u"), 1 - owner.attribute(entry, "v")});
            }
        }
    }

    /// `node` is a base material, a colour or a group of UVs.
    Index material(const Model& owner, Node node) {
        constexpr std::size_t most_colours = 256; // beyond that they are painted on vertices, and are no materials
        if (local_name(node.name()) == "color" && !materials_.contains(node) && materials_.size() >= most_colours) {
            return no_index;
        }
        const auto [entry, is_new] = materials_.try_emplace(node, static_cast<Index>(soup_.materials.size()));
        if (is_new) {
            const char* hex = node.attribute("displaycolor").as_string(node.attribute("color").value());
            Material added = coloured(node.attribute("name").value(), hex);
            if (const auto image = owner.resources.find(node.attribute("texid").value());
                !node.attribute("texid").empty() && image != owner.resources.end()) {
                const std::string path = image->second.node.attribute("path").value();
                textures_.dress(added, textures_.from_bytes(path, archive_.read(path).value_or("")), nullptr, 1);
            }
            soup_.materials.push_back(std::move(added));
        }
        return entry->second;
    }

    const InputStream& input_;
    Soup soup_;
    Archive archive_;
    Textures textures_;
    NodeGuard guard_;
    std::map<std::string, Model> models_;
    std::map<Node, Object> objects_;
    std::map<Node, Index> materials_;
    std::vector<Submesh> submeshes_;
    std::vector<Instance> instances_;
    std::set<std::string_view> left_out_; ///< The types of object.
};

} // namespace

Soup read_3mf(InputStream& input, ReadAppearance /*appearance*/) {
    return PackageReader(input).read();
}

} // namespace hullscope::io
