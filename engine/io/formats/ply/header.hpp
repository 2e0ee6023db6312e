// The header of a PLY file: its elements, and which of their properties we use.
#pragma once

#include "engine/io/bytes.hpp"
#include "engine/io/detail/lines.hpp"
#include "engine/io/load.hpp"

#include <vector>

namespace hullscope::io::ply {

/// Those before `unused` are single values, in the order in which a row keeps them. From `nx` on they are appearance.
enum class Role { x, y, z, u, v, nx, ny, nz, red, green, blue, alpha, unused, corners, corner_uvs };

struct Property {
    Scalar type = Scalar::float32;
    std::optional<Scalar> count_type; ///< Set for a list.
    Role role = Role::unused;
};

enum class Kind { vertex, face, strips, other };

struct Element {
    std::string name;
    Kind kind = Kind::other;
    std::uint64_t count = 0;
    std::vector<Property> properties;

    [[nodiscard]] bool has(Role role) const { return std::ranges::count(properties, role, &Property::role) > 0; }
};

struct Header {
    std::optional<std::endian> byte_order; ///< Not set for text.
    std::vector<Element> elements;
    std::uint64_t vertex_count = 0;
    bool has_vertex_uvs = false;
    PointOf whole = PointOf::cloud;
    std::vector<std::string> textures;
};

/// Leaves the input at the first byte of the data, having checked that the file is large enough for the counts.
/// Normals and colours are `unused` unless they are asked for and there are faces.
Header read_header(InputStream& input, Lines& lines, ReadAppearance appearance, std::vector<std::string>& warnings);

} // namespace hullscope::io::ply
