#include "engine/io/formats/points/code.hpp"

#include "engine/io/formats/points/column_names.hpp"
#include "engine/io/formats/points/rows.hpp"
#include "engine/io/formats/points/runs.hpp"

#include <algorithm>
#include <map>
#include <regex>

namespace hullscope::io::points {
namespace {

/// Points are all under one name, or each has its own. Anything else is a second list, such as the faces.
void check_one_list(InputStream& input, std::span<const Run> runs, std::size_t most_in_a_point) {
    std::map<std::string_view, std::size_t> counts;
    for (const Run& run : runs) {
        counts[run.owner] += run.numbers.size();
    }
    const auto is_list = [&](const auto& entry) { return entry.second > most_in_a_point; };
    if (counts.size() > 1 && std::ranges::any_of(counts, is_list)) {
        fail_at(input, runs.back().place,
                fmt::format("there are numbers under both {} and {}; keep only the points",
                            quote(counts.begin()->first), quote(counts.rbegin()->first)));
    }
}

Soup points_by_axis(InputStream& input, Runs& runs, int width) {
    std::array<std::vector<double>, 3> axes;
    const auto fewest = [&] { return std::min({axes[0].size(), axes[1].size(), axes[width - 1].size()}); };
    for (const Run& run : runs.all) {
        if (run.axis && axes[*run.axis].size() > fewest()) {
            fail_at(input, run.place, "the point before this one lacks one of x, y and z");
        } else if (run.axis) {
            axes[*run.axis].insert(axes[*run.axis].end(), run.numbers.begin(), run.numbers.end());
        }
    }
    if (std::max({axes[0].size(), axes[1].size(), axes[2].size()}) > fewest()) {
        fail_at(input, runs.all.back().place, "x, y and z have not as many values each, so the text may be cut off");
    }
    Soup soup{.coordinates = width};
    for (std::size_t i = 0; i < fewest(); ++i) {
        soup.positions.emplace_back(axes[0][i], axes[1][i], width == 3 ? axes[2][i] : 0);
    }
    // A debugger may show the same numbers again, as another member of a union.
    std::erase_if(axes[0], [](double x) { return std::isnan(x); });
    std::ranges::sort(axes[0]);
    for (const Run& run : runs.all) {
        if (!run.axis && run.numbers.size() > 1 && !std::ranges::binary_search(axes[0], run.numbers[0])) {
            fail_at(input, run.place, "these numbers are not labelled x, y or z, as the others are");
        }
    }
    for (const std::string_view label : runs.other_labels) {
        if (width == 2 && find_named_columns({label}).axes[2]) {
            fail_at(input, label, "the points have an x, a y and " + quote(label) + "; call that z, or remove it");
        }
    }
    std::erase_if(runs.all, [](const Run& run) { return !run.axis; });
    check_one_list(input, runs.all, 3);
    return soup;
}

/// Only if nothing around the list speaks of another shape: a 2 as in vec2 or [][2], or R's order by columns.
Soup points_in_threes(InputStream& input, const Run& list) {
    static const std::regex other_shape(R"((^|\D)2(?!\d|\]\[)|\]\[[^3]|pair|plan[ae]|x,? ?y(?!,? ?z)|ncol|nrow)",
                                        std::regex::icase);
    const std::string_view text = input.rest();
    const auto start = static_cast<std::size_t>(list.place.data() - text.data());
    const std::size_t before = std::min<std::size_t>(start, 1000);
    const std::size_t end = std::min(text.find_first_of(")]}", start), text.size());
    const std::size_t count = list.numbers.size();
    if (count % 3 != 0 ||
        std::regex_search(fmt::format("{} {}", text.substr(start - before, before), text.substr(end, 1000)),
                          other_shape)) {
        fail_at(input, list.place,
                fmt::format("the list of {} numbers does not seem to be x, y, z, x, y, z and so on; put each point in "
                            "a row or in brackets of its own",
                            count));
    }
    Soup soup{.warnings = {fmt::format("the list of {} numbers was taken in threes, as x, y and z", count)}};
    for (std::size_t i = 0; i < count; i += 3) {
        soup.positions.emplace_back(list.numbers[i], list.numbers[i + 1], list.numbers[i + 2]);
    }
    return soup;
}

Soup points_by_row(InputStream& input, const Runs& runs) {
    if (runs.doubt) {
        fail_at(input, runs.doubt->first, runs.doubt->second);
    }
    const std::size_t width = runs.all.empty() ? 3 : runs.all[0].numbers.size();
    if (runs.all.size() == 1 && width > 4) {
        return points_in_threes(input, runs.all[0]);
    }
    // In a list of vertices such as {{1, 2, 3}, {0, 0, 1}}, every second triple has the length 1.
    const bool in_pairs = runs.pairs >= 2 && 2 * runs.pairs == runs.all.size();
    bool has_normals = in_pairs && width == 3;
    for (std::size_t i = 0; i < runs.all.size(); ++i) {
        const auto& [place, owner, axis, row] = runs.all[i];
        if (row.size() == 1) {
            fail_at(input, place, quote(place) + " belongs to no point; work it into the points, or remove it");
        } else if (row.size() != width) {
            fail_at(input, place, fmt::format("this row has {} numbers, but the first has {}", row.size(), width));
        }
        has_normals = has_normals && (i % 2 == 0 || std::abs(std::hypot(row[0], row[1], row[2]) - 1) <= 0.01);
    }
    check_one_list(input, runs.all, width);
    Rows rows;
    for (std::size_t i = 0; i < runs.all.size(); i += has_normals ? 2 : 1) {
        rows.add(runs.all[i].numbers);
    }
    Soup soup = std::move(rows).finish(input, width, Columns::unnamed);
    if (in_pairs) {
        soup.warnings.emplace_back(has_normals ? "the second triple in each pair was taken for a normal, and left out"
                                               : "the brackets come in pairs, and both of each were taken for points");
    } else if (width > 4) {
        soup.warnings.push_back(fmt::format("of the {} numbers in each row, all but x, y and z were left out", width));
    }
    return soup;
}

} // namespace

Soup read_code(InputStream& input) {
    Runs runs = find_runs(input);
    if (!std::ranges::all_of(runs.all, is_attribute, &Run::owner)) {
        std::erase_if(runs.all, [](const Run& run) { return is_attribute(run.owner); });
    }
    const auto has_axis = [&](int axis) { return std::ranges::count(runs.all, axis, &Run::axis) > 0; };
    Soup soup =
        has_axis(0) && has_axis(1) ? points_by_axis(input, runs, has_axis(2) ? 3 : 2) : points_by_row(input, runs);
    if (runs.shortened) {
        soup.warnings.emplace_back("the text has '...' in it, so whatever printed it may have left points out");
    }
    return soup;
}

} // namespace hullscope::io::points
