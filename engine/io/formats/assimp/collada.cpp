// What Assimp would misread or choke on in COLLADA.
#include "engine/io/detail/words.hpp"
#include "engine/io/formats/assimp/imported_scene.hpp"

namespace hullscope::io {
namespace {

using Node = pugi::xml_node;
using NodesById = std::map<std::string_view, Node>;

/// NaN is let pass, since it is common in normals. In a position it is refused when the mesh is placed.
void check_numbers(const Xml& xml, Node node) {
    std::string_view rest = node.text().get();
    std::uint64_t count = 0;
    for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest), ++count) {
        if (!parse_real(word)) {
            xml.fail(node, quote(word) + " is not a number");
        }
    }
    if (const std::uint64_t declared = node.attribute("count").as_ullong(); count < declared) {
        xml.fail(node, fmt::format("the array declares {} numbers, but holds {}", declared, count));
    }
}

/// Assimp takes a negative index for 0. That is harmless for a missing UV, but not for a vertex.
void check_indices(const Xml& xml, Node node) {
    std::uint64_t stride = 1;
    for (const Node input : node.parent().children("input")) {
        stride = std::max(stride, std::uint64_t{1} + input.attribute("offset").as_uint());
    }
    const Node vertices = node.parent().find_child_by_attribute("input", "semantic", "VERTEX");
    const std::uint64_t vertex_offset = vertices.attribute("offset").as_uint();
    std::string_view rest = node.text().get();
    std::uint64_t count = 0;
    for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest), ++count) {
        const std::optional<std::int64_t> index = parse_integer(word);
        if (!index || *index > static_cast<std::int64_t>(limits::vertices) ||
            (*index < 0 && count % stride == vertex_offset)) {
            xml.fail(node, quote(word) + " is not an index");
        }
    }
}

/// Checks all that is inside `parent`, and lists the nodes of the scenes.
void check_elements(const InputStream& input, const Xml& xml, Node parent, std::size_t depth, NodesById& nodes) {
    for (const Node node : parent) {
        const std::string_view name = node.name();
        input.check_limit(depth, limits::nesting, "levels of nested nodes");
        if (const pugi::xml_attribute count = node.attribute("count"); count.as_ullong() > input.size()) {
            xml.fail(node, "the count " + quote(count.value()) + " is more than the file can hold");
        }
        if (name == "float_array" || name == "matrix" || name == "translate" || name == "rotate" || name == "scale") {
            check_numbers(xml, node);
        } else if (name == "p" && std::string_view(parent.parent().name()) == "mesh") {
            check_indices(xml, node);
        } else if (name == "ph") {
            xml.fail(node, "this polygon has a hole, which is sound COLLADA but is not read; export it as triangles");
        } else if (name == "node" || name == "visual_scene") {
            nodes[node.attribute("id").value()] = node;
        }
        check_elements(input, xml, node, depth + 1, nodes);
    }
}

/// Assimp copies a node for each of its instances, without looking for cycles.
void check_instances(Node node, const NodesById& nodes, NodeGuard& guard) {
    guard.enter(node.internal_object(), node.attribute("id").value());
    for (const Node inner : node.children("node")) {
        check_instances(inner, nodes, guard);
    }
    for (const Node link : node.children("instance_node")) {
        if (const std::string_view url = link.attribute("url").value();
            url.size() > 1 && nodes.contains(url.substr(1))) {
            check_instances(nodes.at(url.substr(1)), nodes, guard);
        }
    }
    guard.leave();
}

} // namespace

double check_collada(const InputStream& input, const Xml& xml) {
    const Node root = xml.root();
    if (std::string_view(root.name()) != "COLLADA") {
        input.fail("this is an XML document, but not COLLADA");
    }
    NodesById nodes;
    check_elements(input, xml, root, 0, nodes);
    NodeGuard guard(input);
    for (const Node scene : root.child("library_visual_scenes").children("visual_scene")) {
        check_instances(scene, nodes, guard);
    }
    const Node unit = root.child("asset").child("unit");
    const std::string_view stated = trimmed(unit.attribute("meter").as_string("1"));
    const double metres = parse_real(stated).value_or(0);
    if (!(metres >= 1e-15 && metres <= 1e20)) {
        xml.fail(unit, quote(stated) + " is not a length for the unit");
    }
    return metres;
}

} // namespace hullscope::io
