#include "engine/report/formats/aligned.hpp"

#include "engine/core/text.hpp"

namespace hullscope {
namespace {

std::size_t character_count(std::string_view text) {
    return std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; });
}

} // namespace

std::string aligned(std::vector<TextRow> rows, const std::vector<ColumnKind>& kinds, std::string_view indent) {
    std::vector<std::size_t> widths(kinds.size());
    for (TextRow& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            row[column] = printable(row[column]);
            widths[column] = std::max(widths[column], character_count(row[column]));
        }
    }
    std::string text;
    for (const TextRow& row : rows) {
        text += indent;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::size_t padding = widths[column] - character_count(row[column]);
            const bool right = kinds[column] == ColumnKind::number;
            text.append(right ? padding : 0, ' ').append(row[column]).append(right ? 2 : padding + 2, ' ');
        }
        text.erase(text.find_last_not_of(' ') + 1).push_back('\n');
    }
    return text;
}

} // namespace hullscope
