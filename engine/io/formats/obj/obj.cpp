// OBJ. tinyobjloader reads the faces, objects, groups and materials. It is given the file a line at a time, so that an
// error can name its line. We read the numbers of v, vt and vn, which it rounds wrongly, or takes for 0 if it cannot.
#include "engine/io/detail/color_list.hpp"
#include "engine/io/detail/lines.hpp"
#include "engine/io/detail/polygons.hpp"
#include "engine/io/formats/obj/groups.hpp"
#include "engine/io/formats/obj/materials.hpp"
#include "engine/io/formats/obj/smoothing.hpp"
#include "engine/io/formats/readers.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <tiny_obj_loader.h>

#include <utility>

namespace hullscope::io {
namespace {

/// One of the three lists that a face's corners index.
struct List {
    std::string_view thing;
    int size = 0;
    int highest = 0; ///< A face may come before its vertices, so this is checked at the end.
    std::size_t line_of_highest = 0;
};

/// Whether it is whole numbers between slashes. tinyobjloader would take 3x for 3, and let a long one overflow.
bool is_corner(std::string_view word) {
    constexpr int most_digits = 9;
    int digits = 0;
    return std::ranges::all_of(word, [&](char letter) {
        const bool follows_digit = std::exchange(digits, is_digit(letter) ? digits + 1 : 0) > 0;
        return digits > 0 ? digits <= most_digits
                          : letter == '/' || ((letter == '-' || letter == '+') && !follows_digit);
    });
}

class ObjReader : std::streambuf {
public:
    ObjReader(InputStream& input, ReadAppearance appearance)
        : input_(input), lines_(input), polygons_(input, soup_), groups_(input, soup_), appearance_(appearance) {}

    Soup read() {
        tinyobj::callback_t on;
        on.index_cb = [](void* self, tinyobj::index_t* corners, int count) {
            of(self).add_face({corners, corners + count});
        };
        on.object_cb = [](void* self, const char* name) { of(self).groups_.open_object(as_name(name)); };
        on.group_cb = [](void* self, const char** names, int count) {
            of(self).groups_.open_group(as_name(fmt::to_string(fmt::join(names, names + count, " "))));
        };
        on.usemtl_cb = [](void* self, const char* name, int) { of(self).material_ = as_name(name); };
        std::istream text(this);
        text.exceptions(std::ios::badbit); // or it would swallow ours
        tinyobj::LoadObjWithCallback(text, on, this);

        check_and_warn();
        polygons_.finish(uv_values_, normal_values_);
        if (soup_.appearance.normals.empty()) {
            soup_.appearance.normals = smoothing_.normals(soup_);
        }
        set_colors(colors_, {}, soup_.positions.size(), soup_.triangles, soup_.appearance);
        groups_.finish();
        obj::read_materials(input_, libraries_, soup_);
        return std::move(soup_);
    }

private:
    static ObjReader& of(void* self) { return *static_cast<ObjReader*>(self); }

    /// Reads on to the next statement that is tinyobjloader's.
    int_type underflow() override {
        while (const std::optional<std::string_view> line = next_statement()) {
            std::string_view rest = *line;
            const std::string_view keyword = take_word(rest);
            last_face_is_short_ = false;
            if (is_keyword(keyword, "v")) {
                read_vertex(without_comment(rest));
            } else if (is_among(keyword, {"f", "o", "g", "usemtl"})) {
                handed_.assign(lower_case(keyword)).append(" ");
                handed_.append(is_keyword(keyword, "f") ? checked_corners(rest) : rest).append("\n");
                setg(handed_.data(), handed_.data(), handed_.data() + handed_.size());
                return handed_[0];
            } else {
                read_other(keyword, rest);
            }
        }
        return traits_type::eof();
    }

    /// A backslash continues a line, unless it ends a comment or a name: that may be a Windows folder's.
    std::optional<std::string_view> next_statement() {
        const std::optional<std::string_view> line = lines_.next();
        if (!line || !line->ends_with('\\') || contains(*line, "#")) {
            return line;
        }
        if (std::string_view rest = *line;
            is_among(take_word(rest), {"o", "g", "usemtl", "mtllib"}) && !rest.ends_with(" \\")) {
            return line;
        }
        for (joined_ = *line; joined_.ends_with('\\');) {
            const std::optional<std::string_view> next = lines_.next();
            if (!next) {
                lines_.fail("the file is cut off: its last line is continued");
            }
            input_.check_limit(joined_.size(), limits::line_bytes, "bytes in a continued line");
            joined_.back() = ' ';
            joined_ += *next;
        }
        return joined_;
    }

    void read_vertex(std::string_view rest) {
        input_.check_limit(++vertices_.size, limits::vertices, "vertices");
        if (is_missed_return(soup_.positions.emplace_back(lines_.take_point(rest, PointOf::cloud))) && !line_of_nan_) {
            line_of_nan_ = lines_.number();
        }
        if (appearance_ == ReadAppearance::yes) {
            colors_.set(soup_.positions.size() - 1, soup_.positions.size(), rest);
        }
        // A weight or a colour may follow, but not a statement whose line break was lost.
        for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest)) {
            if (is_letter(word[0]) && !parse_real(word)) {
                lines_.fail(quote(word) + " is not a number");
            }
        }
    }

    void read_other(std::string_view keyword, std::string_view rest) {
        if (is_keyword(keyword, "vn")) {
            input_.check_limit(++normals_.size, limits::vertices, "normals");
            if (appearance_ == ReadAppearance::yes) {
                rest = without_comment(rest);
                normal_values_.push_back(unit_normal(take_vector(rest)));
            }
        } else if (is_keyword(keyword, "vt")) {
            input_.check_limit(++uvs_.size, limits::vertices, "UVs");
            rest = without_comment(rest);
            const double u = lines_.real(take_word(rest));
            uv_values_.emplace_back(u, trimmed(rest).empty() ? 0 : lines_.real(take_word(rest)));
            unusable_uvs_ += std::isfinite(u + uv_values_.back().y) ? 0 : 1;
        } else if (is_keyword(keyword, "mtllib")) {
            if (!rest.empty() && std::ranges::count(libraries_, trimmed(rest)) == 0) {
                libraries_.emplace_back(trimmed(rest));
            }
            input_.check_limit(libraries_.size(), 1000, "material libraries");
        } else if (is_keyword(keyword, "s")) {
            if (appearance_ == ReadAppearance::yes) {
                smoothing_.open_group(trimmed(without_comment(rest)), static_cast<Index>(soup_.triangles.size()));
            }
        } else if (is_keyword(keyword, "surf")) {
            ++surfaces_;
        } else if (is_among(keyword, {"l", "curv"})) {
            ++loose_lines_;
        } else if (keyword[0] != '#' &&
                   !is_among(keyword, {"p", "vp", "mg", "usemap", "maplib", "lod", "deg", "cstype", "parm", "end",
                                       "curv2", "trim", "hole", "bevel", "vc", "vw", "t"})) {
            note_unknown(keyword);
        }
    }

    /// Skipping a damaged vertex would shift every index after it.
    void note_unknown(std::string_view keyword) {
        const bool glued = is_among(keyword.substr(0, 1), {"v", "f"}) && !is_letter(keyword[1]);
        const bool stray = vertices_.size > 0 && (is_digit(keyword[0]) || keyword[0] == '-');
        if (glued || stray || keyword.find('\0') != std::string_view::npos) {
            lines_.fail(quote(keyword) + " is not a statement of OBJ; the line is damaged");
        }
        if (unknown_lines_++ == 0) {
            first_unknown_ = fmt::format("{} on line {}", quote(keyword), lines_.number());
        }
    }

    std::string_view checked_corners(std::string_view rest) {
        last_face_is_short_ = true; // until its corners arrive
        const std::string_view corners = rest = trimmed(without_comment(rest));
        while (!rest.empty()) {
            if (const std::string_view word = take_word(rest); !is_corner(word)) {
                lines_.fail(quote(word) + " is not a corner of a face");
            }
        }
        return corners;
    }

    void add_face(std::span<const tinyobj::index_t> corners) {
        corners_.clear();
        uv_indices_.clear();
        normal_indices_.clear();
        for (const auto& [vertex, normal, uv] : corners) {
            if (vertex == 0) {
                lines_.fail("face uses vertex 0, but OBJ counts from 1");
            }
            corners_.push_back(resolve(vertex, vertices_));
            // Some exporters write 0 or −1 for a UV or a normal that is not there.
            if (uv > 0 || (uv < 0 && uvs_.size > 0)) {
                uv_indices_.push_back(resolve(uv, uvs_));
            }
            if (normal > 0 || (normal < 0 && normals_.size > 0)) {
                const Index resolved = resolve(normal, normals_);
                if (appearance_ == ReadAppearance::yes) {
                    normal_indices_.push_back(resolved);
                }
            }
        }
        const auto fields = [](const tinyobj::index_t& i) {
            return int{i.texcoord_index != 0} + int{i.normal_index != 0};
        };
        last_face_is_short_ =
            corners.size() < 3 || (lines_.ending().empty() && fields(corners.back()) < fields(corners[0]));
        const auto first = static_cast<Index>(soup_.triangles.size());
        const auto if_complete = [&](std::span<const Index> indices) {
            return indices.first(indices.size() == corners.size() ? corners.size() : 0);
        };
        polygons_.add(corners_, if_complete(uv_indices_), if_complete(normal_indices_));
        if (corners.size() >= 3) {
            current_part(first).triangle_count += static_cast<Index>(corners.size() - 2);
        }
    }

    Part& current_part(Index next_triangle) {
        const auto [entry, is_new] = materials_.try_emplace(material_, static_cast<Index>(soup_.materials.size()));
        if (is_new) {
            soup_.materials.push_back({.name = material_});
        }
        const Index node = groups_.node();
        const Part* last = soup_.parts.empty() ? nullptr : &soup_.parts.back();
        if (last == nullptr || last->node != node || last->name != groups_.name() || last->material != entry->second) {
            soup_.parts.push_back({groups_.name(), next_triangle, 0, entry->second, node});
        }
        return soup_.parts.back();
    }

    Index resolve(int index, List& list) {
        if (index < -list.size) {
            lines_.fail("face uses {} {}, but only {} come before it", list.thing, index, list.size);
        }
        if (index > list.highest) {
            list.highest = index;
            list.line_of_highest = lines_.number();
        }
        return static_cast<Index>(index > 0 ? index - 1 : list.size + index);
    }

    void check_and_warn() {
        if (last_face_is_short_) {
            lines_.fail("the file is cut off: its last face is not complete");
        }
        if (line_of_nan_ && !soup_.triangles.empty()) {
            input_.fail_at_line(*line_of_nan_, coordinate_fault(NAN));
        }
        for (const List* list : {&vertices_, &uvs_, &normals_}) {
            // A tool may have stripped the UVs or the normals, and left the faces as they were.
            if (list != &vertices_ && list->size == 0 && list->highest > 0) {
                soup_.warnings.push_back(fmt::format("faces use {}s, but the file has none", list->thing));
            } else if (list->highest > list->size) {
                input_.fail_at_line(list->line_of_highest, fmt::format("face uses {} {}, but the file has {}",
                                                                       list->thing, list->highest, list->size));
            }
        }
        const auto warn = [&](std::size_t count, const char* before, const char* thing, const std::string& after) {
            if (count > 0) {
                soup_.warnings.push_back(before + counted(count, thing) + after);
            }
        };
        warn(unknown_lines_, "ignored ", "unknown statement", ", the first " + first_unknown_);
        warn(surfaces_, "ignored ", "free-form surface", "; export polygons instead");
        warn(soup_.triangles.empty() ? 0 : loose_lines_, "left out ", "loose line", ", since the file also has faces");
        warn(unusable_uvs_, "took 0 in place of NaN or infinity in ", "UV", "");
    }

    InputStream& input_;
    Lines lines_;
    Soup soup_;
    Polygons polygons_;
    obj::Groups groups_;
    ReadAppearance appearance_;
    List vertices_{"vertex"};
    List uvs_{"UV"};
    List normals_{"normal"};
    std::vector<Vec2> uv_values_;
    std::vector<glm::vec3> normal_values_;
    ColorList colors_;
    obj::Smoothing smoothing_;
    std::vector<std::string> libraries_;
    std::map<std::string, Index> materials_{{"", no_index}};
    std::string material_;

    // The statement being read.
    std::string joined_;
    std::string handed_;
    std::vector<Index> corners_;
    std::vector<Index> uv_indices_;
    std::vector<Index> normal_indices_;

    // What is judged at the end.
    bool last_face_is_short_ = false;
    std::optional<std::size_t> line_of_nan_;
    std::size_t unknown_lines_ = 0;
    std::string first_unknown_;
    std::size_t surfaces_ = 0;
    std::size_t loose_lines_ = 0;
    std::size_t unusable_uvs_ = 0;
};

} // namespace

bool is_obj_keyword(std::string_view word) {
    return is_among(word, {"v", "vt", "vn", "f", "o", "g", "usemtl", "mtllib"});
}

Soup read_obj(InputStream& input, ReadAppearance appearance) {
    return ObjReader(input, appearance).read();
}

} // namespace hullscope::io
