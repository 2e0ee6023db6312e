// Geomview's OFF: the counts, then one line for each vertex and each face.
#include "engine/io/detail/color_list.hpp"
#include "engine/io/detail/lines.hpp"
#include "engine/io/detail/polygons.hpp"
#include "engine/io/formats/readers.hpp"

namespace hullscope::io {
namespace {

/// The length of the keyword that `word` starts with, or 0. Its prefixes announce UVs, colours, normals, a fourth
/// coordinate and a dimension. ModelNet writes the first count straight after it.
std::size_t keyword_length(std::string_view word) {
    const std::size_t prefix = word.find_first_not_of("STCN4stcn");
    if (prefix > 6 || !is_keyword(word.substr(prefix, 3), "off")) {
        return 0;
    }
    return word.size() == prefix + 3 || is_digit(word[prefix + 3]) ? prefix + 3 : 0;
}

std::size_t count_words(std::string_view text) {
    std::size_t count = 0;
    while (!take_word(text).empty()) {
        ++count;
    }
    return count;
}

class OffReader {
public:
    OffReader(InputStream& input, ReadAppearance appearance)
        : input_(input), lines_(input), polygons_(input, soup_), appearance_(appearance) {}

    Soup read() {
        read_header();
        read_vertices();
        read_faces();
        if (advance()) {
            soup_.warnings.push_back(
                fmt::format("line {}: ignored the data beyond the declared counts", lines_.number()));
        }
        polygons_.finish();
        set_corners(vertices_, soup_.triangles, 0, soup_.triangles.size(), soup_.appearance);
        set_colors(vertex_colors_, triangle_colors_, soup_.positions.size(), soup_.triangles, soup_.appearance);
        return std::move(soup_);
    }

private:
    bool advance() {
        while (const auto line = lines_.next()) {
            if (rest_ = without_comment(*line); !rest_.empty()) {
                return true;
            }
        }
        return false;
    }

    void start_row(std::uint64_t done, std::uint64_t declared, std::string_view things) {
        if (!advance()) {
            lines_.fail("the file is cut off after {} of its {} {}", done, declared, things);
        }
    }

    /// From this line, or from the next if this one is used up.
    std::string_view take_value() {
        skip_spaces(rest_);
        if (rest_.empty() && !advance()) {
            lines_.fail("the file is cut off");
        }
        return take_word(rest_);
    }

    std::uint64_t take_count() { return lines_.count(take_value()); }

    void read_header() {
        advance();
        std::string_view after = rest_;
        const std::string keyword(rest_.substr(0, keyword_length(take_word(after))));
        if (is_keyword(take_word(after), "binary")) {
            lines_.fail("binary OFF is not read; save it as text");
        }
        rest_.remove_prefix(keyword.size());
        if (contains(keyword, "4") || (keyword.ends_with("nOFF") && take_count() != 3)) {
            lines_.fail("only OFF with 3 coordinates is read");
        }
        const std::string prefixes = lower_case(keyword.substr(0, keyword.rfind("nOFF")));
        has_normals_ = contains(prefixes, "n");
        has_colors_ = contains(prefixes, "c");
        has_uvs_ = contains(prefixes, "st");
        vertex_count_ = take_count();
        face_count_ = take_count();
        const std::uint64_t room = input_.remaining() + 1;
        if (vertex_count_ > room / 6 || face_count_ > room / 2) {
            lines_.fail("the file is cut off, or its counts are wrong: {} cannot hold {} and {}",
                        counted(input_.size(), "byte"), counted(vertex_count_, "vertex", "vertices"),
                        counted(face_count_, "face"));
        }
        input_.check_limit(vertex_count_, limits::vertices, "vertices");
    }

    void read_vertices() {
        soup_.positions.reserve(static_cast<std::size_t>(vertex_count_));
        std::size_t extras = 0;
        for (std::size_t i = 0; i < vertex_count_; ++i) {
            start_row(i, vertex_count_, "vertices");
            soup_.positions.push_back(lines_.take_point(rest_, face_count_ > 0 ? PointOf::mesh : PointOf::cloud));
            // If the count is too high, a face would pass for a vertex.
            const std::size_t here = count_words(rest_);
            if (i > 0 && here != extras) {
                lines_.fail("this vertex has {} values, but the first has {}; is the count of {} right?", here + 3,
                            extras + 3, vertex_count_);
            }
            extras = here;
            if (appearance_ == ReadAppearance::yes && face_count_ > 0) {
                read_appearance(i);
            }
        }
    }

    /// A normal, a colour and a UV may follow the position, in this order.
    void read_appearance(std::size_t vertex) {
        if (has_normals_) {
            vertices_.normals.push_back(unit_normal(take_vector(rest_)));
        }
        if (has_colors_) {
            std::string_view uv = rest_;
            for (std::size_t left = count_words(uv); left > (has_uvs_ ? 2 : 0); --left) {
                take_word(uv);
            }
            vertex_colors_.set(vertex, vertex + 1, rest_.substr(0, rest_.size() - uv.size()));
        }
    }

    void read_faces() {
        std::vector<Index> corners;
        for (std::uint64_t i = 0; i < face_count_; ++i) {
            start_row(i, face_count_, "faces");
            const std::uint64_t count = take_count();
            corners.clear();
            while (corners.size() < count) {
                const std::int64_t index = lines_.integer(take_value());
                if (index < 0 || index >= std::ssize(soup_.positions)) {
                    lines_.fail(bad_vertex(static_cast<double>(index), soup_.positions.size()));
                }
                corners.push_back(static_cast<Index>(index));
            }
            // If the count is too low, a vertex such as 0 1 1 would pass for a face with a colour.
            if (i == 0 && count < 2 && count + count_words(rest_) == 2) {
                lines_.fail("this is not a face; is the count of {} vertices right?", vertex_count_);
            }
            const std::size_t first = soup_.triangles.size();
            polygons_.add(corners);
            if (appearance_ == ReadAppearance::yes) {
                triangle_colors_.set(first, soup_.triangles.size(), rest_);
            }
        }
    }

    InputStream& input_;
    Lines lines_;
    Soup soup_;
    Polygons polygons_;
    ReadAppearance appearance_;
    VertexAppearance vertices_;
    ColorList vertex_colors_;
    ColorList triangle_colors_;
    std::string_view rest_;
    bool has_normals_ = false;
    bool has_colors_ = false;
    bool has_uvs_ = false;
    std::uint64_t vertex_count_ = 0;
    std::uint64_t face_count_ = 0;
};

} // namespace

bool is_off_keyword(std::string_view word) {
    return keyword_length(word) > 0;
}

Soup read_off(InputStream& input, ReadAppearance appearance) {
    return OffReader(input, appearance).read();
}

} // namespace hullscope::io
