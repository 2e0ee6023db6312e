// One line of the outliner.
#pragma once

#include "app/ui/ui.hpp"

#include <optional>

namespace hullscope {

struct OutlineRow {
    enum class Kind { object, part };

    Kind kind = Kind::object;
    std::string name;
    std::size_t instances = 1;
    std::size_t triangles = 0;
    std::string remark; ///< Its LOD Group, or its role.
    std::string fault;  ///< If there is one, the name stands out and its tooltip gives it.
    bool selected = false;
    std::optional<bool> unfolded; ///< If it has parts.
    std::optional<bool> shown;    ///< If it can be hidden.
};

enum class RowClick { none, name, fold, eye };

float outline_row_height(Ui& ui);

/// Needs an ImGui ID of its own.
RowClick draw_outline_row(Ui& ui, const OutlineRow& row, float remark_points);

/// The titles of the rows' columns, for a list whose scroll bar takes `margin`.
void draw_outline_titles(Ui& ui, float remark_points, float margin);

} // namespace hullscope
