// The rows of a PLY file, as text or in either byte order.
#include "engine/io/detail/polygons.hpp"
#include "engine/io/detail/textures.hpp"
#include "engine/io/formats/ply/header.hpp"
#include "engine/io/formats/readers.hpp"

namespace hullscope::io {
namespace ply {
namespace {

struct BinaryValues {
    InputStream& input;
    std::endian order;

    double take(Scalar type) {
        const std::size_t size = size_of(type);
        const std::string_view ahead = input.peek(size);
        if (ahead.size() < size) {
            fail("the file is cut off");
        }
        input.skip(size);
        return load_scalar(type, &ahead.front(), order);
    }

    void skip(Scalar type) { take(type); }
    void end_row() {}
    [[nodiscard]] bool has_more() { return !trimmed(input.peek(64)).empty(); }
    [[noreturn]] void fail(std::string_view cause) const { input.fail_at_offset(cause); }
};

struct TextValues {
    Lines& lines;
    std::string_view rest; ///< Of the row.

    double take(Scalar /*type*/) { return lines.real(take_value()); }
    void skip(Scalar /*type*/) { take_value(); }

    /// A wrong count in the header shows as a row of another length.
    void end_row() {
        if (!trimmed(without_comment(rest)).empty()) {
            fail("this row does not have the values that the header declares; are its counts right?");
        }
        rest = {};
    }

    [[noreturn]] void fail(std::string_view cause) const { lines.fail(cause); }

    /// Moves on to the next row.
    [[nodiscard]] bool has_more() {
        while (const auto line = lines.next()) {
            if (!line->starts_with('#') && !line->starts_with("comment")) {
                rest = *line;
                return true;
            }
        }
        return false;
    }

    std::string_view take_value() {
        if (rest.empty() && !has_more()) {
            fail("the file is cut off: it has fewer rows than its header declares");
        }
        return take_word(rest);
    }
};

template <class Values>
class RowReader {
public:
    RowReader(const InputStream& input, const Header& header, Values values, Soup& soup)
        : header_(header), values_(values), soup_(soup), polygons_(input, soup) {}

    void read() {
        soup_.positions.reserve(header_.vertex_count);
        for (const Element& element : header_.elements) {
            if (element.kind == Kind::face) {
                soup_.triangles.reserve(std::min(element.count, limits::triangles));
            }
            for (std::uint64_t row = 0; row < element.count && !element.properties.empty(); ++row) {
                read_row(element);
                values_.end_row();
            }
        }
        if (values_.has_more()) {
            soup_.warnings.emplace_back("ignored the data beyond the declared counts");
        }
        polygons_.finish(uvs_);
    }

private:
    void read_row(const Element& element) {
        for (const Property& property : element.properties) {
            if (property.count_type) {
                read_list(property, element.kind);
            } else if (property.role == Role::unused) {
                values_.skip(property.type);
            } else {
                vertex_[static_cast<std::size_t>(property.role)] = values_.take(property.type);
            }
        }
        if (element.kind == Kind::vertex) {
            add_vertex();
        } else if (element.kind == Kind::face) {
            add_face();
        } else if (element.kind == Kind::strips) {
            add_strips();
        }
    }

    void read_list(const Property& property, Kind kind) {
        const double length = values_.take(*property.count_type);
        if (!(length >= 0 && length < no_index) || length != static_cast<Index>(length)) {
            values_.fail(fmt::format("{} is not the length of a list; are the header's counts right?", length));
        }
        const auto count = static_cast<Index>(length);
        if (property.role == Role::corners) {
            corners_.clear();
            for (Index i = 0; i < count; ++i) {
                corners_.push_back(take_index(property.type, kind));
            }
        } else if (property.role == Role::corner_uvs) {
            corner_uvs_.clear();
            for (Index i = 0; i < count; ++i) {
                corner_uvs_.push_back(values_.take(property.type));
            }
        } else {
            for (Index i = 0; i < count; ++i) {
                values_.skip(property.type);
            }
        }
    }

    Index take_index(Scalar type, Kind kind) {
        const double index = values_.take(type);
        if (index >= 0 && index < static_cast<double>(header_.vertex_count) && index == static_cast<Index>(index)) {
            return static_cast<Index>(index);
        }
        if (kind != Kind::strips || (index != -1 && index != no_index)) {
            values_.fail(bad_vertex(index, header_.vertex_count));
        }
        return no_index;
    }

    void add_vertex() {
        check_point(soup_.positions.emplace_back(vertex_[0], vertex_[1], vertex_[2]), header_.whole, values_);
        if (header_.has_vertex_uvs) {
            uvs_.emplace_back(vertex_[3], vertex_[4]);
        }
    }

    void add_face() {
        if (header_.has_vertex_uvs) {
            polygons_.add(corners_, corners_);
            return;
        }
        uv_indices_.clear();
        if (corner_uvs_.size() == 2 * corners_.size()) {
            for (std::size_t i = 0; i < corner_uvs_.size(); i += 2) {
                uv_indices_.push_back(static_cast<Index>(uvs_.size()));
                uvs_.emplace_back(corner_uvs_[i], corner_uvs_[i + 1]);
            }
        }
        polygons_.add(corners_, uv_indices_);
    }

    void add_strips() {
        std::size_t start = 0;
        for (std::size_t i = 0; i < corners_.size(); ++i) {
            if (corners_[i] == no_index) {
                start = i + 1;
            } else if (i >= start + 2) {
                const std::size_t odd = (i - start) % 2;
                const Triangle triangle{corners_[i - 2 + odd], corners_[i - 1 - odd], corners_[i]};
                polygons_.add(triangle, std::span(triangle).first(header_.has_vertex_uvs ? 3 : 0));
            }
        }
    }

    const Header& header_;
    Values values_;
    Soup& soup_;
    Polygons polygons_;
    std::vector<Vec2> uvs_;

    // The row being read.
    std::array<double, 5> vertex_{};
    std::vector<Index> corners_;
    std::vector<double> corner_uvs_;
    std::vector<Index> uv_indices_;
};

} // namespace
} // namespace ply

Soup read_ply(InputStream& input) {
    Soup soup;
    Lines lines(input);
    const ply::Header header = ply::read_header(input, lines, soup.warnings);
    if (header.byte_order) {
        ply::RowReader(input, header, ply::BinaryValues{input, *header.byte_order}, soup).read();
    } else {
        ply::RowReader(input, header, ply::TextValues{lines}, soup).read();
    }
    if (header.textures.size() == 1 && !soup.uvs.empty()) {
        if (const Texture texture = Textures(input, soup).from_file(header.textures[0])) {
            soup.materials.push_back({.base_color = glm::vec4(1), .texture = texture});
            soup.parts.push_back({.triangle_count = static_cast<Index>(soup.triangles.size()), .material = 0});
        }
    }
    return soup;
}

} // namespace hullscope::io
