// The rows of a PLY file.
#include "engine/io/detail/color_list.hpp"
#include "engine/io/detail/polygons.hpp"
#include "engine/io/detail/textures.hpp"
#include "engine/io/formats/ply/header.hpp"
#include "engine/io/formats/ply/values.hpp"
#include "engine/io/formats/readers.hpp"

namespace hullscope::io {
namespace ply {
namespace {

/// The value of a full channel. Other types do not tell.
double full_channel(Scalar type) {
    return type == Scalar::uint8 ? 255 : (type == Scalar::uint16 ? 65535 : 1);
}

template <class Values>
class RowReader {
public:
    RowReader(const InputStream& input, const Header& header, Values values, Soup& soup)
        : header_(header), values_(values), soup_(soup), polygons_(input, soup) {}

    void read() {
        soup_.positions.reserve(static_cast<std::size_t>(header_.vertex_count));
        for (const Element& element : header_.elements) {
            if (element.kind == Kind::face) {
                soup_.triangles.reserve(static_cast<std::size_t>(std::min(element.count, limits::triangles)));
            }
            has_normal_ = element.has(Role::nx) && element.has(Role::ny) && element.has(Role::nz);
            has_color_ = element.has(Role::red) && element.has(Role::green) && element.has(Role::blue);
            has_alpha_ = element.has(Role::alpha);
            for (std::uint64_t row = 0; row < element.count && !element.properties.empty(); ++row) {
                read_row(element);
                values_.end_row();
            }
        }
        if (values_.has_more()) {
            soup_.warnings.emplace_back("ignored the data beyond the declared counts");
        }
        polygons_.finish(uvs_);
        set_corners(vertices_, soup_.triangles, 0, soup_.triangles.size(), soup_.appearance);
        set_colors(vertex_colors_, triangle_colors_, soup_.positions.size(), soup_.triangles, soup_.appearance);
    }

private:
    double& value(Role role) { return row_[static_cast<std::size_t>(role)]; }

    void read_row(const Element& element) {
        for (const Property& property : element.properties) {
            if (property.count_type) {
                read_list(property, element.kind);
            } else if (property.role == Role::unused) {
                values_.skip(property.type);
            } else if (property.role < Role::nx) {
                value(property.role) = values_.take(property.type);
            } else {
                const double scale = property.role >= Role::red ? full_channel(property.type) : 1;
                value(property.role) = values_.take_or_nan(property.type) / scale;
            }
        }
        if (element.kind == Kind::vertex) {
            add_vertex();
        } else if (element.kind != Kind::other) {
            const std::size_t first = soup_.triangles.size();
            element.kind == Kind::face ? add_face() : add_strips();
            add_color(first, soup_.triangles.size(), triangle_colors_);
        }
    }

    void add_color(std::size_t first, std::size_t end, ColorList& colors) {
        if (has_color_) {
            colors.set(first, end, {value(Role::red), value(Role::green), value(Role::blue)},
                       has_alpha_ ? std::optional(value(Role::alpha)) : std::nullopt);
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
            values_.fail(bad_vertex(index, static_cast<std::size_t>(header_.vertex_count)));
        }
        return no_index;
    }

    void add_vertex() {
        check_point(soup_.positions.emplace_back(value(Role::x), value(Role::y), value(Role::z)), header_.whole,
                    values_);
        if (header_.has_vertex_uvs) {
            uvs_.emplace_back(value(Role::u), value(Role::v));
        }
        if (has_normal_) {
            vertices_.normals.push_back(unit_normal({value(Role::nx), value(Role::ny), value(Role::nz)}));
        }
        add_color(soup_.positions.size() - 1, soup_.positions.size(), vertex_colors_);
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
    VertexAppearance vertices_;
    ColorList vertex_colors_;
    ColorList triangle_colors_;

    // The row being read.
    bool has_normal_ = false;
    bool has_color_ = false;
    bool has_alpha_ = false;
    std::array<double, static_cast<std::size_t>(Role::unused)> row_{};
    std::vector<Index> corners_;
    std::vector<double> corner_uvs_;
    std::vector<Index> uv_indices_;
};

} // namespace
} // namespace ply

Soup read_ply(InputStream& input, ReadAppearance appearance) {
    Soup soup;
    Lines lines(input);
    const ply::Header header = ply::read_header(input, lines, appearance, soup.warnings);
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
