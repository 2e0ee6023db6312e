#include "engine/io/formats/ply/header.hpp"

namespace hullscope::io::ply {
namespace {

Scalar parse_type(const Lines& lines, std::string_view word) {
    // In the order of `Scalar`, twice.
    constexpr std::array<std::string_view, 20> names{
        "char", "uchar", "short", "ushort", "int",   "uint",   "long",  "ulong",  "float",   "double",
        "int8", "uint8", "int16", "uint16", "int32", "uint32", "int64", "uint64", "float32", "float64"};
    const auto found = std::ranges::find(names, lower_case(word));
    if (found == names.end()) {
        lines.fail(quote(word) + " is not a type of PLY");
    }
    return static_cast<Scalar>((found - names.begin()) % 10);
}

Role color_role(std::string_view name) {
    constexpr std::array<std::string_view, 4> channels{"red", "green", "blue", "alpha"};
    name.remove_prefix(name.starts_with("diffuse_") ? 8 : 0);
    for (int i = 0; i < 4; ++i) {
        if (name == channels[i] || name == channels[i].substr(0, 1)) {
            return static_cast<Role>(static_cast<int>(Role::red) + i);
        }
    }
    return Role::unused;
}

Role role_of(Kind kind, const std::string& name, bool is_list) {
    if (kind == Kind::vertex && !is_list) {
        if (name == "x" || name == "y" || name == "z") {
            return static_cast<Role>(name[0] - 'x');
        }
        if (is_among(name, {"s", "u", "texture_u", "texture_s"})) {
            return Role::u;
        }
        if (is_among(name, {"t", "v", "texture_v", "texture_t"})) {
            return Role::v;
        }
        if (name == "nx" || name == "ny" || name == "nz") {
            return static_cast<Role>(static_cast<int>(Role::nx) + name[1] - 'x');
        }
    } else if ((kind == Kind::face || kind == Kind::strips) && is_list) {
        if (name.starts_with("vertex") || name == "vertices" || name == "indices") {
            return Role::corners;
        }
        if (name == "texcoord") {
            return Role::corner_uvs;
        }
    }
    return kind != Kind::other && !is_list ? color_role(name) : Role::unused;
}

void ignore_appearance(Header& header) {
    for (Element& element : header.elements) {
        for (Property& property : element.properties) {
            if (property.role >= Role::nx && property.role <= Role::alpha) {
                property.role = Role::unused;
            }
        }
    }
}

void add_property(const Lines& lines, std::string_view rest, Header& header) {
    if (header.elements.empty()) {
        lines.fail("a property comes before any element");
    }
    Element& element = header.elements.back();
    Property property;
    std::string_view type = take_word(rest);
    if (is_keyword(type, "list")) {
        property.count_type = parse_type(lines, take_word(rest));
        type = take_word(rest);
    }
    property.type = parse_type(lines, type);
    const Role role = role_of(element.kind, lower_case(take_word(rest)), property.count_type.has_value());
    property.role = element.has(role) ? Role::unused : role;
    element.properties.push_back(property);
}

void add_element(const Lines& lines, std::string_view rest, Header& header) {
    Element element{.name = printable(lower_case(take_word(rest).substr(0, 60)))};
    element.count = lines.count(take_word(rest));
    if (element.name == "vertex" || element.name == "vertices") {
        if (header.vertex_count > 0) {
            lines.fail("there is a second element of vertices");
        }
        element.kind = Kind::vertex;
        header.vertex_count = element.count;
    } else if (is_among(element.name, {"face", "faces", "polygon", "tristrips"})) {
        element.kind = element.name == "tristrips" ? Kind::strips : Kind::face;
        header.whole = element.count > 0 ? PointOf::mesh : header.whole;
    }
    header.elements.push_back(std::move(element));
}

std::optional<std::endian> parse_format(const Lines& lines, std::string_view word) {
    if (is_keyword(word, "binary_little_endian")) {
        return std::endian::little;
    }
    if (is_keyword(word, "binary_big_endian")) {
        return std::endian::big;
    }
    if (!is_keyword(word, "ascii")) {
        lines.fail(quote(word) + " is not a format of PLY");
    }
    return std::nullopt;
}

void check_elements(const InputStream& input, const Header& header) {
    std::uint64_t room = input.remaining() + (header.byte_order ? 0 : 1);
    for (const Element& element : header.elements) {
        if (element.count == 0) {
            continue;
        }
        if (element.kind == Kind::vertex && !(element.has(Role::x) && element.has(Role::y) && element.has(Role::z))) {
            input.fail("the vertices lack one of the properties x, y and z");
        }
        if ((element.kind == Kind::face || element.kind == Kind::strips) && !element.has(Role::corners)) {
            input.fail("the faces lack the list vertex_indices");
        }
        std::uint64_t smallest_row = 0;
        for (const Property& property : element.properties) {
            smallest_row += header.byte_order ? size_of(property.count_type.value_or(property.type)) : 2;
        }
        if (smallest_row > 0 && element.count > room / smallest_row) {
            input.fail("the file is cut off at byte offset {}, or its header is wrong: there is no room "
                       "for {} of the element '{}'",
                       input.size(), element.count, element.name);
        }
        room -= element.count * smallest_row;
    }
    input.check_limit(header.vertex_count, limits::vertices, "vertices");
}

} // namespace

Header read_header(InputStream& input, Lines& lines, ReadAppearance appearance, std::vector<std::string>& warnings) {
    constexpr std::size_t most_lines = 10'000;
    constexpr std::size_t most_warnings = 5;
    Header header;
    lines.next();
    const bool ends_lines_with_return = lines.ending() == "\r";
    while (const auto line = lines.next()) {
        input.check_limit(lines.number(), most_lines, "lines before end_header");
        std::string_view rest = *line;
        const std::string keyword = lower_case(take_word(rest));
        if (keyword == "end_header") {
            if (ends_lines_with_return && lines.ending() == "\r\n") {
                input.step_back(1); // that was the first byte of the data
            }
            header.has_vertex_uvs = std::ranges::any_of(
                header.elements, [](const Element& one) { return one.has(Role::u) && one.has(Role::v); });
            check_elements(input, header);
            if (appearance == ReadAppearance::no || header.whole == PointOf::cloud) {
                ignore_appearance(header);
            }
            return header;
        }
        if (keyword == "format") {
            header.byte_order = parse_format(lines, take_word(rest));
        } else if (keyword == "element") {
            add_element(lines, rest, header);
        } else if (keyword == "property") {
            add_property(lines, rest, header);
        } else if (keyword == "comment" || keyword == "obj_info") {
            if (is_keyword(take_word(rest), "texturefile")) {
                header.textures.emplace_back(trimmed(rest));
            }
        } else if (warnings.size() < most_warnings) {
            warnings.push_back(
                fmt::format("line {}: ignored the unknown header line {}", lines.number(), quote(*line)));
        }
    }
    lines.fail("the file is cut off: the header has no end_header");
}

} // namespace hullscope::io::ply
