#include "engine/io/detail/instances.hpp"
#include "engine/io/detail/words.hpp"
#include "engine/io/formats/assimp/checks.hpp"
#include "engine/io/limits.hpp"

#include <fmt/core.h>

#include <map>

namespace hullscope::io {
namespace {

using Node = pugi::xml_node;

class Checker : public pugi::xml_tree_walker {
public:
    Checker(const Source& source, const Xml& xml) : source_(source), xml_(xml), guard_(source) {}

    bool for_each(Node& node) override {
        const std::string_view name = node.name();
        source_.check_limit(static_cast<std::uint64_t>(depth()), limits::nesting, "levels of nested nodes");
        if (node.attribute("count").as_ullong() > source_.size()) {
            xml_.fail(node, fmt::format("the count {} is more than the file can hold",
                                        quote(node.attribute("count").value())));
        }
        if (name == "float_array" || name == "matrix" || name == "translate" || name == "rotate" || name == "scale") {
            check_numbers(node);
        } else if (name == "p" && std::string_view(node.parent().parent().name()) == "mesh") {
            check_indices(node);
        } else if (name == "ph") {
            xml_.fail(node, "this polygon has a hole, which is sound COLLADA but is not read; export it as triangles");
        } else if (name == "node" || name == "visual_scene") {
            nodes_[node.attribute("id").value()] = node;
        }
        return true;
    }

    /// Assimp copies a node for each of its instances, without looking for cycles.
    void visit(Node node) {
        guard_.enter(node.internal_object(), node.attribute("id").value());
        for (const Node inner : node.children("node")) {
            visit(inner);
        }
        for (const Node link : node.children("instance_node")) {
            const std::string_view url = link.attribute("url").value();
            if (const auto found = url.size() > 1 ? nodes_.find(url.substr(1)) : nodes_.end(); found != nodes_.end()) {
                visit(found->second);
            }
        }
        guard_.leave();
    }

private:
    /// NaN is let pass, since it is common in normals. In a position it is refused when the mesh is placed.
    void check_numbers(Node node) const {
        std::string_view rest = node.text().get();
        std::uint64_t count = 0;
        for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest), ++count) {
            if (!parse_real(word)) {
                xml_.fail(node, quote(word) + " is not a number");
            }
        }
        if (const std::uint64_t declared = node.attribute("count").as_ullong(); count < declared) {
            xml_.fail(node, fmt::format("the array declares {} numbers, but holds {}", declared, count));
        }
    }

    /// Assimp takes a negative index for 0. That is harmless for a missing UV, but not for a vertex.
    void check_indices(Node node) const {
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
                xml_.fail(node, quote(word) + " is not an index");
            }
        }
    }

    const Source& source_;
    const Xml& xml_;
    NodeGuard guard_;
    std::map<std::string_view, Node> nodes_; ///< By id.
};

} // namespace

double check_collada(const Source& source, const Xml& xml) {
    Node root = xml.root();
    if (std::string_view(root.name()) != "COLLADA") {
        source.fail("this is an XML document, but not COLLADA");
    }
    Checker checker(source, xml);
    root.traverse(checker);
    for (const Node scene : root.child("library_visual_scenes").children("visual_scene")) {
        checker.visit(scene);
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
