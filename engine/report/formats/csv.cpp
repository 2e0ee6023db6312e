#include "engine/core/text.hpp"
#include "engine/report/formats.hpp"
#include "engine/report/table.hpp"

#include <fmt/core.h>

namespace hullscope {
namespace {

std::string field(const Cell& cell) {
    if (cell.number) {
        return fmt::format("{}", *cell.number);
    }
    const std::string text = printable(cell.text);
    std::string result;
    // A spreadsheet would run a cell that starts with one of these. One that splits at semicolons sees more cells.
    bool starts_cell = true;
    for (const char letter : text) {
        if (starts_cell && std::string_view("=+-@").find(letter) != std::string_view::npos) {
            result += '\'';
        }
        result.append(letter == '"' ? 2 : 1, letter);
        starts_cell = letter == ';' || (letter == ' ' && result.find_first_not_of(' ') == std::string::npos);
    }
    return text.find_first_of(",;\" ") == std::string::npos ? result : '"' + result + '"';
}

/// The reasons and marks are our own words, and need not make the whole file depend on its encoding being recognised.
std::string with_ascii_relations(std::string text) {
    for (const auto& [symbol, ascii] :
         {std::pair<std::string_view, const char*>{"≥", ">="}, {"≤", "<="}, {"→", "->"}}) {
        for (std::size_t at = text.find(symbol); at != std::string::npos; at = text.find(symbol, at)) {
            text.replace(at, symbol.size(), ascii);
        }
    }
    return text;
}

} // namespace

std::string to_csv(std::span<const AuditEntry> entries) {
    const std::vector<Column> columns = audit_columns(TableWidth::sheet, entries);
    const auto end_of = [&](const Column& column) { return &column == &columns.back() ? "\r\n" : ","; };
    std::string text;
    for (const Column& column : columns) {
        text += std::string(column.key) + end_of(column);
    }
    for (const AuditRow& row : rows_of(entries)) {
        for (const Column& column : columns) {
            const std::string value = field(column.cell(row));
            const std::string_view key = column.key;
            text += (key == "reason" || key == "chain_marks" ? with_ascii_relations(value) : value) + end_of(column);
        }
    }
    // Without a byte-order mark, Excel reads UTF-8 as the local code page.
    const bool ascii = std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; });
    return ascii ? text : "\xef\xbb\xbf" + text;
}

} // namespace hullscope
