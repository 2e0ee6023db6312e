// A sortable table of any number of rows. Only those in view are asked for.
#pragma once

#include "app/ui/ui.hpp"

#include <functional>
#include <optional>

namespace hullscope {

struct TableCell {
    std::string text;
    std::optional<double> number; ///< If there is one, it decides the order.
};

enum class ColumnNeed { always, if_room };

struct TableColumn {
    const char* title;
    float width_points; ///< 0 for text that shares the room that is left. The others are numbers, flush right.
    std::function<TableCell(std::size_t row)> cell;
    ColumnNeed need = ColumnNeed::always;
};

class SortableTable {
public:
    /// Call it when the rows' contents have changed.
    void sort_again() { order_.clear(); }

    /// Returns the row that was clicked.
    std::optional<std::size_t> draw(Ui& ui, const char* id, std::span<const TableColumn> columns, std::size_t rows,
                                    std::optional<std::size_t> selected, float max_height);

private:
    void sort(std::span<const TableColumn> columns, std::size_t rows);
    void draw_header(Ui& ui, std::span<const TableColumn> columns);

    std::vector<std::size_t> order_;
    std::optional<std::size_t> sorted_by_;
    bool descending_ = false;
};

} // namespace hullscope
