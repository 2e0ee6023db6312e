// The pass over an OBJ file that checks every statement and reads the geometry.
#include "engine/core/text.hpp"
#include "engine/io/detail/encoding.hpp"
#include "engine/io/detail/lines.hpp"
#include "engine/io/detail/polygons.hpp"
#include "engine/io/formats/obj/outline.hpp"
#include "engine/io/formats/readers.hpp"
#include "engine/io/limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace hullscope::io {
namespace {

using namespace std::string_view_literals;

constexpr std::array read_keywords{"v"sv, "vt"sv, "vn"sv, "f"sv, "o"sv, "g"sv, "usemtl"sv, "mtllib"sv};
constexpr std::array unused_keywords{"s"sv,    "l"sv,    "p"sv,      "vp"sv,   "mg"sv,  "usemap"sv, "maplib"sv,
                                     "lod"sv,  "deg"sv,  "cstype"sv, "parm"sv, "end"sv, "curv"sv,   "curv2"sv,
                                     "trim"sv, "hole"sv, "bevel"sv,  "vc"sv,   "vw"sv,  "t"sv};

bool is_among(std::span<const std::string_view> keywords, std::string_view word) {
    return std::ranges::any_of(keywords, [&](std::string_view keyword) { return is_keyword(word, keyword); });
}

/// One of the three lists that a face's corners index.
struct List {
    std::string_view thing;
    std::int64_t size = 0;
    std::int64_t highest = 0; ///< A face may come before its vertices, so this is checked at the end.
    std::size_t line_of_highest = 0;
};

class ObjReader {
public:
    explicit ObjReader(Source& source) : source_(source), lines_(source), polygons_(source, soup_) {}

    Soup read() {
        while (const auto line = lines_.next()) {
            read_statement(*line);
        }
        if (last_face_is_short_) {
            lines_.fail("the file is cut off: its last face is not complete");
        }
        check_highest(vertices_);
        check_attribute(uvs_);
        check_attribute(normals_);
        warn();
        polygons_.finish(uv_values_);
        obj::read_parts(source_, outline_, soup_);
        return std::move(soup_);
    }

private:
    void read_statement(std::string_view line) {
        if (line.front() == '#') {
            return;
        }
        if (line.back() == '\\') {
            line = join_continued(line);
        }
        last_face_is_short_ = false;
        const std::string_view keyword = take_word(line);
        if (is_keyword(keyword, "v")) {
            read_vertex(without_comment(line));
        } else if (is_keyword(keyword, "f")) {
            read_face(without_comment(line));
        } else if (is_keyword(keyword, "vn")) {
            ++normals_.size;
        } else if (is_keyword(keyword, "vt")) {
            read_uv(without_comment(line));
        } else if (is_keyword(keyword, "o") || is_keyword(keyword, "g") || is_keyword(keyword, "usemtl")) {
            outline_.statements += fmt::format("{} {}\n", lower_case(keyword), as_name(line));
            in_run_ = false;
        } else if (is_keyword(keyword, "mtllib")) {
            add_library(trimmed(line));
        } else if (is_keyword(keyword, "surf")) {
            ++surfaces_;
        } else if (!is_among(unused_keywords, keyword)) {
            note_unknown(keyword);
        }
    }

    /// A name may end in a backslash of its own: in GBK and Shift JIS that is the second byte of many characters.
    std::string_view join_continued(std::string_view line) {
        if (line.size() > 1 && static_cast<unsigned char>(line[line.size() - 2]) >= 0x80) {
            return line;
        }
        std::string_view rest = line;
        const std::string_view keyword = take_word(rest);
        const bool is_name = is_among(std::span(read_keywords).last(4), keyword);
        if (line.find('#') != std::string_view::npos || (is_name && !is_space(line[line.size() - 2]))) {
            return line;
        }
        joined_ = line;
        while (joined_.back() == '\\') {
            joined_.back() = ' ';
            const std::optional<std::string_view> next = lines_.next();
            if (!next) {
                lines_.fail("the file is cut off: its last line is continued");
            }
            source_.check_limit(joined_.size(), limits::line_bytes, "bytes in a continued line");
            joined_ += *next;
        }
        return joined_;
    }

    void read_vertex(std::string_view rest) {
        source_.check_limit(++vertices_.size, limits::vertices, "vertices");
        soup_.positions.push_back(lines_.take_point(rest));
        // A weight or a colour may follow, but not a statement whose line break was lost.
        for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest)) {
            if (is_letter(word[0]) && !parse_real(word)) {
                lines_.fail(quote(word) + " is not a number");
            }
        }
    }

    void read_uv(std::string_view rest) {
        source_.check_limit(++uvs_.size, limits::vertices, "UVs");
        const double u = lines_.real(take_word(rest));
        const std::string_view second = take_word(rest);
        uv_values_.emplace_back(u, second.empty() ? 0 : lines_.real(second));
        unusable_uvs_ += std::isfinite(u + uv_values_.back().y) ? 0 : 1;
    }

    void read_face(std::string_view rest) {
        corners_.clear();
        uv_indices_.clear();
        int first_fields = 0;
        int fields = 0;
        for (skip_spaces(rest); !rest.empty(); skip_spaces(rest)) {
            fields = read_corner(rest);
            first_fields = corners_.size() == 1 ? fields : first_fields;
        }
        last_face_is_short_ = corners_.size() < 3 || (fields < first_fields && lines_.ending().empty());
        if (corners_.size() >= 3 && !std::exchange(in_run_, true)) {
            outline_.statements += fmt::format("f {}\n", soup_.triangles.size() + 1);
        }
        polygons_.add(corners_,
                      std::span(uv_indices_).first(uv_indices_.size() == corners_.size() ? corners_.size() : 0));
    }

    /// Reads v, v/vt, v//vn or v/vt/vn, and returns how many indices that is.
    int read_corner(std::string_view& rest) {
        const std::string_view start = rest;
        const std::optional<std::int64_t> vertex = take_index(rest);
        const std::int64_t uv = take_slash(rest) ? take_index(rest).value_or(0) : 0;
        const std::int64_t normal = take_slash(rest) ? take_index(rest).value_or(0) : 0;
        if (!vertex || (!rest.empty() && !is_space(rest.front()))) {
            rest = start;
            lines_.fail(quote(take_word(rest)) + " is not a corner of a face");
        }
        if (*vertex == 0) {
            lines_.fail("face uses vertex 0, but OBJ counts from 1");
        }
        corners_.push_back(resolve(*vertex, vertices_));
        // Some exporters write 0 or −1 for a UV or a normal that is not there.
        if (uv > 0 || (uv < 0 && uvs_.size > 0)) {
            uv_indices_.push_back(resolve(uv, uvs_));
        }
        if (normal > 0 || (normal < 0 && normals_.size > 0)) {
            resolve(normal, normals_);
        }
        return 1 + (uv != 0 ? 1 : 0) + (normal != 0 ? 1 : 0);
    }

    static bool take_slash(std::string_view& rest) {
        const bool found = rest.starts_with('/');
        rest.remove_prefix(found ? 1 : 0);
        return found;
    }

    static std::optional<std::int64_t> take_index(std::string_view& rest) {
        constexpr std::size_t most_digits = 18;
        const bool negative = rest.starts_with('-');
        const std::size_t first = negative || rest.starts_with('+') ? 1 : 0;
        std::size_t end = first;
        std::int64_t value = 0;
        for (; end < rest.size() && end < most_digits && is_digit(rest[end]); ++end) {
            value = 10 * value + (rest[end] - '0');
        }
        if (end == first) {
            return std::nullopt;
        }
        rest.remove_prefix(end);
        return negative ? -value : value;
    }

    Index resolve(std::int64_t index, List& list) {
        if (index < -list.size) {
            lines_.fail(fmt::format("face uses {} {}, but only {} come before it", list.thing, index, list.size));
        }
        if (index > list.highest) {
            list.highest = index;
            list.line_of_highest = lines_.number();
        }
        return static_cast<Index>(index > 0 ? index - 1 : list.size + index);
    }

    void check_highest(const List& list) const {
        if (list.highest > list.size) {
            source_.fail_at_line(list.line_of_highest, fmt::format("face uses {} {}, but the file has {}", list.thing,
                                                                   list.highest, list.size));
        }
    }

    /// Tools that strip all UVs or normals often leave the faces as they were.
    void check_attribute(const List& list) {
        if (list.size > 0) {
            check_highest(list);
        } else if (list.highest > 0) {
            soup_.warnings.push_back(fmt::format("faces use {}s, but the file has none", list.thing));
        }
    }

    void add_library(std::string_view names) {
        constexpr std::size_t most = 1000;
        if (!names.empty() && std::ranges::find(outline_.libraries, names) == outline_.libraries.end()) {
            source_.check_limit(outline_.libraries.size() + 1, most, "material libraries");
            outline_.libraries.emplace_back(names);
        }
    }

    /// Skipping a damaged vertex would shift every index after it.
    void note_unknown(std::string_view keyword) {
        const char first = static_cast<char>(keyword[0] | 0x20);
        const bool glued = (first == 'v' || first == 'f') && keyword.size() > 1 && !is_letter(keyword[1]);
        const bool stray = vertices_.size > 0 && (is_digit(keyword[0]) || keyword[0] == '-');
        if (glued || stray || keyword.find('\0') != std::string_view::npos) {
            lines_.fail(quote(keyword) + " is not a statement of OBJ; the line is damaged");
        }
        if (unknown_lines_++ == 0) {
            first_unknown_ = fmt::format("{} on line {}", quote(keyword), lines_.number());
        }
    }

    void warn() {
        if (unknown_lines_ > 0) {
            soup_.warnings.push_back(
                fmt::format("ignored {}, the first {}", counted(unknown_lines_, "unknown statement"), first_unknown_));
        }
        if (surfaces_ > 0) {
            soup_.warnings.push_back("ignored " + counted(surfaces_, "free-form surface") +
                                     "; export polygons instead");
        }
        if (unusable_uvs_ > 0) {
            soup_.warnings.push_back("took 0 in place of NaN or infinity in " + counted(unusable_uvs_, "UV"));
        }
    }

    Source& source_;
    Lines lines_;
    Soup soup_;
    Polygons polygons_;
    obj::Outline outline_;
    List vertices_{"vertex"};
    List uvs_{"UV"};
    List normals_{"normal"};
    std::vector<Vec2> uv_values_;
    bool in_run_ = false;
    bool last_face_is_short_ = false;

    // The statement being read.
    std::string joined_;
    std::vector<Index> corners_;
    std::vector<Index> uv_indices_;

    // For the warnings.
    std::size_t unknown_lines_ = 0;
    std::string first_unknown_;
    std::size_t surfaces_ = 0;
    std::size_t unusable_uvs_ = 0;
};

} // namespace

bool is_obj_keyword(std::string_view word) {
    return is_among(read_keywords, word);
}

Soup read_obj(Source& source) {
    return ObjReader(source).read();
}

} // namespace hullscope::io
