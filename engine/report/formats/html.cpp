#include "engine/core/text.hpp"
#include "engine/report/formats.hpp"
#include "engine/report/table.hpp"
#include "engine/report/wording.hpp"

#include <fmt/format.h>

namespace hullscope {
namespace {

std::string escaped(std::string_view text) {
    std::string result;
    for (const char letter : printable(text)) {
        const bool special = std::string_view("<>&\"'").find(letter) != std::string_view::npos;
        result += special ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
    }
    return result;
}

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const auto byte = [&](std::size_t at) { return at < bytes.size() ? static_cast<std::uint8_t>(bytes[at]) : 0; };
    std::string text;
    for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
        text += digits[(byte(bit / 8) << 8 | byte(bit / 8 + 1)) >> (10 - bit % 8) & 63];
    }
    return text.append((4 - text.size() % 4) % 4, '=');
}

std::string totals_html(const AuditTotals& totals) {
    std::string html = "<div id=\"totals\">\n";
    const auto add = [&](std::string_view name, std::size_t rows, std::string_view detail) {
        if (rows > 0) {
            html +=
                fmt::format(R"(<button data-group="{0}" aria-pressed="false">{0}<b>{1}</b><small>{2}</small></button>)",
                            escaped(name), format_count(static_cast<std::int64_t>(rows)), detail) +
                '\n';
        }
    };
    for (const GroupTotal& total : totals.groups) {
        add(total.group, total.rows, counted(total.triangles, "triangle"));
    }
    add(point_cloud_label, totals.point_clouds, "no faces");
    add(failed_label, totals.failed, "could not be read");
    if (totals.failing_checks > 0) {
        html += fmt::format(
            R"(<button class="error" aria-pressed="false">Failing a check<b>{}</b><small>rows, of any group</small></button>)",
            format_count(static_cast<std::int64_t>(totals.failing_checks)));
    }
    return html + "</div>\n";
}

/// One for each later level, if they were asked for.
std::vector<std::string> chain_lines(const AuditRow& row) {
    const std::span<const ChainLevel> levels = row.extras().chain();
    if (row.extras().group_chain && levels.size() < 2) {
        return {levels.empty() ? no_chain_text(group_label(row)) : "It gets no later LOD."};
    }
    std::vector<std::string> lines;
    for (std::size_t level = 1; level < levels.size(); ++level) {
        const double error = levels[level].error.distance * row.report()->metres_per_unit;
        const std::vector<std::string> marks = marks_of(levels, level);
        lines.push_back(fmt::format(
            "{}LOD {}: {}, error {}, from {}{}{}", row.extras().own_chain.empty() ? "" : "Its own ", level,
            counted(levels[level].triangles, "triangle"), format_length(error),
            format_length(distance_of_one_pixel(error)), marks.empty() ? "" : "; ", fmt::join(marks, ", ")));
    }
    return lines;
}

std::string remarks_html(const AuditRow& row) {
    std::string html;
    const auto add = [&](const char* kind, const std::vector<std::string>& remarks) {
        for (const std::string& remark : remarks) {
            html += remark.empty() ? "" : fmt::format(R"(<small class="{}">{}</small>)", kind, escaped(remark));
        }
    };
    if (row.report() == nullptr) {
        add("error", {row.file->error});
        return html;
    }
    if (const std::optional<Lod>& lod = row.report()->lod) {
        for (const std::string& message : lod->failed_checks) {
            add("error check", {"Failed check: " + message});
        }
        add("advice", lod->advice);
        add("signs", {capitalised(foliage_text(*row.report()))});
        add("chain", chain_lines(row));
    }
    if (const Topology* topology = row.report()->topology(); topology != nullptr && !facing_text(*topology).empty()) {
        add("warning", {"it has " + facing_text(*topology)});
    }
    add("warning", row.warnings());
    return html;
}

std::string row_html(const AuditRow& row, const std::vector<Column>& columns) {
    const std::string& thumbnail = row.extras().thumbnail;
    std::string html =
        R"(<tr><td class="picture">)" +
        (thumbnail.empty() ? "" : R"(<img alt="" src="data:image/png;base64,)" + base64(thumbnail) + "\">") + "</td>";
    for (const Column& column : columns) {
        const Cell cell = column.cell(row);
        if (cell.number) {
            html += fmt::format(R"(<td class="number" data-value="{}">{}</td>)", *cell.number, cell.text);
        } else if (column.key == std::string_view("group")) {
            html += fmt::format(R"(<td class="group">{}</td>)", escaped(group_label(row)));
        } else {
            html +=
                fmt::format("<td>{}{}</td>", escaped(cell.text), &column == &columns.back() ? remarks_html(row) : "");
        }
    }
    return html + "</tr>\n";
}

} // namespace

std::string to_html(std::span<const AuditEntry> entries, const Rules& rules, const UnreadFormats& unread) {
    const std::vector<Column> columns = audit_columns(TableWidth::page, entries);
    std::string html = fmt::format("<p>{}, judged by {}. Openings are estimates. Click a group to see only its rows, "
                                   "or a heading to sort.</p>\n",
                                   counted(entries.size(), "file"), escaped(rules.source));
    if (const std::string remark = contents_remark(entries); !remark.empty()) {
        html += fmt::format("<p>{}</p>\n", escaped(remark));
    }
    if (std::ranges::any_of(entries, [](const AuditEntry& entry) { return entry.extras.group_chain.has_value(); })) {
        html += fmt::format("<p>A LOD is shown from where its error is one pixel at 1080 rows and 60°. {}</p>\n",
                            escaped(reducer_caveat));
    }
    if (!unread.empty()) {
        html += fmt::format("<p class=\"warning\">{}</p>\n", escaped(unread_text(unread)));
    }
    html += totals_html(totals_of(entries));
    html += "<input type=\"search\" placeholder=\"Filter\" aria-label=\"Filter\">\n<table style=\"--columns:";
    for (const Column& column : std::span(columns).first(columns.size() - 1)) { // the last has a line of its own
        html += column.kind == ColumnKind::number ? " 88px"
                : &column == columns.data()       ? " minmax(150px, 3fr)"
                                                  : " minmax(135px, 1fr)";
    }
    html += "\">\n<thead><tr><td></td>";
    for (const Column& column : columns) {
        html += fmt::format(R"(<th class="{}"><button>{}</button></th>)",
                            column.kind == ColumnKind::number ? "number" : "text", column.title);
    }
    html += "</tr></thead>\n<tbody>\n";
    for (const AuditRow& row : rows_of(entries)) {
        html += row_html(row, columns);
    }
    std::string page =
#include "embedded/engine/report/formats/audit_page.html.inc"
        ;
    constexpr std::string_view marker = "<!-- content -->";
    return page.replace(page.find(marker), marker.size(), html + "</tbody>\n</table>");
}

} // namespace hullscope
