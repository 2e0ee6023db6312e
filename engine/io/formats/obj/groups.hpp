// The nodes that an OBJ's `o` and `g` statements make.
#pragma once

#include "engine/io/detail/input_stream.hpp"
#include "engine/mesh/soup.hpp"

#include <unordered_map>

namespace hullscope::io::obj {

/// A node is made at its first face, since exporters also open groups that hold only vertices.
class Groups {
public:
    Groups(const InputStream& input, Soup& soup) : input_(input), soup_(soup) {}

    void open_object(std::string name);

    /// `name` is the whole line, which may name several groups or none.
    void open_group(std::string name);

    /// Of the object or group that was opened last.
    [[nodiscard]] const std::string& name() const { return name_; }

    /// The node that a face now joins.
    Index node() { return node_ == no_index ? node_ = find_node() : node_; }

    /// Leaves the soup without nodes if no face was in an object or a group.
    void finish();

private:
    Index find_node();
    void name_groups_by_own_word();

    const InputStream& input_;
    Soup& soup_;
    std::string name_;
    std::optional<std::string> object_;
    std::string group_;
    Index node_ = no_index;
    Index object_node_ = no_index;
    std::unordered_map<std::string, Index> group_nodes_; ///< Those of the open object, by name.
    bool has_named_face_ = false;
    bool opens_default_ = false;
};

} // namespace hullscope::io::obj
