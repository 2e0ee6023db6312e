#include "engine/io/formats/obj/groups.hpp"

#include "engine/io/detail/instances.hpp"
#include "engine/io/detail/words.hpp"
#include "engine/mesh/role_names.hpp"

namespace hullscope::io::obj {
namespace {

/// OBJ's own name for the group that a face is in until another is opened.
constexpr const char* default_group = "default";

std::vector<std::string_view> words_of(std::string_view text) {
    std::vector<std::string_view> words;
    while (!text.empty()) {
        words.push_back(take_word(text));
    }
    return words;
}

} // namespace

void Groups::open_object(std::string name) {
    object_ = name_ = std::move(name);
    group_.clear();
    group_nodes_ = decltype(group_nodes_)(); // `clear` would go through all its buckets for every later object
    node_ = object_node_ = no_index;
}

void Groups::open_group(std::string name) {
    group_ = name_ = std::move(name);
    opens_default_ |= group_ == default_group;
    node_ = no_index;
}

Index Groups::find_node() {
    has_named_face_ |= object_ || !group_.empty();
    if (object_ && object_node_ == no_index) {
        object_node_ = add_node(input_, {.name = object_->empty() ? default_group : *object_}, soup_.nodes);
    }
    if (object_ && group_.empty()) {
        return object_node_;
    }
    const auto [entry, is_new] = group_nodes_.try_emplace(group_.empty() ? default_group : group_);
    if (is_new) {
        entry->second = add_node(input_, {.name = entry->first, .parent = object_node_}, soup_.nodes);
        if (object_) {
            soup_.nodes[object_node_].kind = FileNode::Kind::assembly;
        }
    }
    return entry->second;
}

/// Maya lists a mesh's name among those of its ancestors and sets, in no fixed place. It is the word that no other
/// line has. A mesh that is alone in a group has several such words, and then a role tells it.
void Groups::name_groups_by_own_word() {
    std::unordered_map<std::string, int> uses;
    for (const FileNode& node : soup_.nodes) {
        for (const std::string_view word : words_of(node.name)) {
            ++uses[std::string(word)];
        }
    }
    for (FileNode& node : soup_.nodes) {
        std::vector<std::string_view> own = words_of(node.name);
        std::erase_if(own, [&](std::string_view word) { return uses[std::string(word)] > 1; });
        const auto with_role = std::ranges::find_if(
            own, [](std::string_view word) { return is_collision_name(word) || level_name(word); });
        if (with_role != own.end() || own.size() == 1) {
            node.name = std::string(with_role != own.end() ? *with_role : own[0]);
        }
    }
}

void Groups::finish() {
    if (!has_named_face_) {
        soup_.nodes.clear();
        for (Part& part : soup_.parts) {
            part.node = no_index;
        }
    } else if (opens_default_ && !object_) { // as Maya writes; elsewhere the words are one name with spaces
        name_groups_by_own_word();
    }
}

} // namespace hullscope::io::obj
