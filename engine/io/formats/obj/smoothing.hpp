// The normals that an OBJ's smoothing groups stand for.
#pragma once

#include "engine/mesh/soup.hpp"

#include <string_view>

namespace hullscope::io::obj {

class Smoothing {
public:
    /// `name` is the word after `s`. The group holds the triangles from `first_triangle` on.
    void open_group(std::string_view name, Index first_triangle);

    /// The faces of one group share a normal at each vertex, and those of none are flat. Empty if no face is in a
    /// group, since exporters write `s off` without meaning it.
    [[nodiscard]] std::vector<TriangleNormals> normals(const Soup& soup) const;

private:
    struct Run {
        Index first_triangle = 0;
        Index group = 0; ///< 0 for none.
    };

    std::vector<Run> runs_;
};

} // namespace hullscope::io::obj
