#include "engine/io/formats/obj/materials.hpp"

#include "engine/io/detail/lines.hpp"
#include "engine/io/detail/polygons.hpp"
#include "engine/io/detail/textures.hpp"

#include <glm/mat3x2.hpp>
#include <tiny_obj_loader.h>

#include <set>
#include <sstream>

namespace hullscope::io::obj {
namespace {

namespace fs = std::filesystem;

/// Moves up to three numbers from `rest` to `text`, and adds the missing ones: `missing`, or else the last.
void move_three_numbers(std::string_view& rest, std::string& text, std::string_view missing = "") {
    std::string number = "0.6";
    for (int i = 0; i < 3; ++i) {
        if (std::string_view ahead = rest; parse_real(take_word(ahead))) {
            number = take_word(rest);
            std::ranges::replace(number, ',', '.');
        } else if (!missing.empty()) {
            number = missing;
        }
        text += ' ' + number;
    }
}

/// A line as it stands, but for what tinyobjloader misreads: other capitals, decimal commas, a material without a
/// colour, and fewer than three numbers in a colour or a map's option, where it would swallow the file's name.
std::string mended(std::string_view line) {
    std::string text(take_word(line));
    for (const char* keyword : {"newmtl", "Kd", "d", "Tr", "Pm", "map_Kd", "map_d"}) {
        text = is_keyword(text, lower_case(keyword)) ? keyword : text;
    }
    if (is_among(text, {"kd", "d", "tr", "pm"})) {
        move_three_numbers(line, text);
    }
    while (text.starts_with("map_") && !line.empty()) {
        const std::string_view before = line;
        const std::string_view word = take_word(line);
        text += before.substr(0, before.size() - line.size());
        if (is_among(word, {"-o", "-s", "-t"})) {
            move_three_numbers(line, text, word == "-s" ? "1" : "0");
        }
    }
    return text + std::string(line) + (text == "newmtl" ? "\nKd 0.6 0.6 0.6\n" : "\n");
}

std::vector<tinyobj::material_t> read_library(InputStream file) {
    file.check_limit(file.size(), 64 << 20, "bytes");
    file.decode_text();
    std::stringstream text;
    Lines lines(file);
    for (std::size_t count = 0; const auto line = lines.next();) {
        const std::string statement = mended(*line);
        file.check_limit(count += statement.starts_with("newmtl") ? 1 : 0, 100'000, "materials");
        text << statement;
    }
    std::map<std::string, int> numbers;
    std::vector<tinyobj::material_t> materials;
    tinyobj::LoadMtl(&numbers, &materials, &text, nullptr, nullptr);
    return materials;
}

/// By name, each with the folder of its library.
using Definitions = std::map<std::string, std::pair<tinyobj::material_t, fs::path>>;

/// Warns of each library that cannot be had. A statement may be one name with spaces in it, or several names.
Definitions read_libraries(std::span<const std::string> statements, SideFiles& side_files, Soup& soup) {
    Definitions defined;
    std::set<fs::path> read;
    const auto add_file = [&](std::string_view name) {
        const std::optional<fs::path> path = side_files.find(name);
        if (path && read.insert(*path).second) {
            try {
                for (const tinyobj::material_t& material : read_library(side_files.open(*path))) {
                    defined.try_emplace(as_name(material.name), material, path->parent_path());
                }
            } catch (const Error& error) {
                soup.warnings.push_back(fmt::format("a material library cannot be read: {}", error.what()));
            }
        }
        return path.has_value();
    };
    for (const std::string_view statement : statements) {
        const bool is_one_name = add_file(statement);
        bool found = is_one_name;
        std::string_view rest = statement;
        for (int i = 0; i < 16 && !is_one_name && !rest.empty(); ++i) {
            found = add_file(take_word(rest)) || found;
        }
        if (!found) {
            soup.warnings.push_back(
                fmt::format("the material library {} {}", quote_name(statement), side_files.why_missing(statement)));
        }
    }
    return defined;
}

bool has_other_maps(const tinyobj::material_t& read) {
    return !(read.ambient_texname + read.specular_texname + read.specular_highlight_texname + read.bump_texname +
             read.displacement_texname + read.roughness_texname + read.metallic_texname + read.emissive_texname +
             read.normal_texname)
                .empty();
}

/// Returns the transform that the texture's -s and -o options give to UVs.
glm::dmat3x2 fill_in(Material& material, const tinyobj::material_t& read, const fs::path& folder, Textures& textures) {
    const tinyobj::texture_option_t& map = read.diffuse_texname.empty() ? read.alpha_texopt : read.diffuse_texopt;
    material.base_color = {unit_range(read.diffuse[0]), unit_range(read.diffuse[1]), unit_range(read.diffuse[2]), 1};
    material.metalness = unit_range(read.metallic);
    material.wrap_u = material.wrap_v = map.clamp ? Wrap::clamp : Wrap::repeat;
    const Texture colour = textures.from_file(read.diffuse_texname, folder);
    textures.dress(material, colour, textures.from_file(read.alpha_texname, folder), read.dissolve);
    const Vec2 offset(map.origin_offset[0], 1.0 - map.scale[1] - map.origin_offset[1]); // v already runs downwards
    return {Vec2(map.scale[0], 0), Vec2(0, map.scale[1]), offset};
}

} // namespace

void read_materials(const InputStream& input, std::span<const std::string> libraries, Soup& soup) {
    Textures textures(input, soup);
    const std::size_t warnings_before = soup.warnings.size();
    const Definitions defined = read_libraries(libraries, textures.side_files(), soup);
    const bool all_were_read = !libraries.empty() && soup.warnings.size() == warnings_before;
    std::vector<glm::dmat3x2> transforms;
    for (Material& material : soup.materials) {
        glm::dmat3x2& transform = transforms.emplace_back(1);
        if (const auto found = defined.find(material.name); found != defined.end()) {
            transform = fill_in(material, found->second.first, found->second.second, textures);
            if (has_other_maps(found->second.first)) {
                soup.unread.push_back(Unread::other_maps);
            }
        } else if (all_were_read && !is_among(material.name, {"(null)", "none"})) {
            soup.warnings.push_back("the material " + quote_name(material.name) + " is in no material library");
        }
    }
    for (const Part& part : soup.parts) {
        for (Index i = 0; i < part.triangle_count && part.material != no_index && !soup.uvs.empty(); ++i) {
            for (glm::vec2& uv : soup.uvs[part.first_triangle + i]) {
                uv = tame_uv(transforms[part.material] * Vec3(uv, 1));
            }
        }
    }
}

} // namespace hullscope::io::obj
