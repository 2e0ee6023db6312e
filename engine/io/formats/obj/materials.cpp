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
    for (const char* keyword : {"newmtl", "Kd", "d", "Tr", "map_Kd", "map_d"}) {
        text = is_keyword(text, lower_case(keyword)) ? keyword : text;
    }
    if (is_among(text, {"kd", "d", "tr"})) {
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

std::vector<tinyobj::material_t> read_library(Source file) {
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

class Libraries {
public:
    Libraries(const Source& source, Soup& soup) : soup_(soup), textures_(source, soup) {}

    /// The statement may be one name with spaces in it, or several names.
    void add(std::string_view statement) {
        const bool is_one_name = add_file(statement);
        bool found = is_one_name;
        std::string_view rest = statement;
        for (int i = 0; i < 16 && !is_one_name && !rest.empty(); ++i) {
            found = add_file(take_word(rest)) || found;
        }
        if (!found) {
            lose(fmt::format("the material library {} {}", quote_name(statement),
                             textures_.side_files().why_missing(statement)));
        }
    }

    /// Returns the transform that the texture's -s and -o options give to UVs.
    glm::dmat3x2 fill_in(Material& material) {
        const auto found = defined_.find(material.name);
        if (found == defined_.end()) {
            if (!read_.empty() && complete_ && !is_among(material.name, {"(null)", "none"})) {
                soup_.warnings.push_back("the material " + quote_name(material.name) + " is in no material library");
            }
            return glm::dmat3x2(1);
        }
        const auto& [read, folder] = found->second;
        const tinyobj::texture_option_t& map = read.diffuse_texname.empty() ? read.alpha_texopt : read.diffuse_texopt;
        material.base_color = {unit_range(read.diffuse[0]), unit_range(read.diffuse[1]), unit_range(read.diffuse[2]),
                               1};
        material.wrap_u = material.wrap_v = map.clamp ? Wrap::clamp : Wrap::repeat;
        const Texture colour = textures_.from_file(read.diffuse_texname, folder);
        textures_.dress(material, colour, textures_.from_file(read.alpha_texname, folder), read.dissolve);
        const Vec2 offset(map.origin_offset[0], 1.0 - map.scale[1] - map.origin_offset[1]); // v already runs downwards
        return {Vec2(map.scale[0], 0), Vec2(0, map.scale[1]), offset};
    }

private:
    bool add_file(std::string_view name) {
        const std::optional<fs::path> path = textures_.side_files().find(name);
        if (path && read_.insert(*path).second) {
            try {
                for (const tinyobj::material_t& material : read_library(textures_.side_files().open(*path))) {
                    defined_.try_emplace(as_name(material.name), material, path->parent_path());
                }
            } catch (const Error& error) {
                lose(fmt::format("a material library cannot be read: {}", error.what()));
            }
        }
        return path.has_value();
    }

    void lose(std::string warning) {
        complete_ = false;
        soup_.warnings.push_back(std::move(warning));
    }

    Soup& soup_;
    Textures textures_;
    std::set<fs::path> read_;
    bool complete_ = true;
    std::map<std::string, std::pair<tinyobj::material_t, fs::path>> defined_; ///< With the library's folder.
};

} // namespace

void read_materials(const Source& source, std::span<const std::string> libraries, Soup& soup) {
    Libraries all(source, soup);
    std::ranges::for_each(libraries, [&](const std::string& statement) { all.add(statement); });
    std::vector<glm::dmat3x2> transforms(soup.materials.size());
    std::ranges::transform(soup.materials, transforms.begin(), [&](Material& one) { return all.fill_in(one); });
    for (const Part& part : soup.parts) {
        for (Index i = 0; i < part.triangle_count && part.material != no_index && !soup.uvs.empty(); ++i) {
            for (glm::vec2& uv : soup.uvs[part.first_triangle + i]) {
                uv = tame_uv(transforms[part.material] * Vec3(uv, 1));
            }
        }
    }
}

} // namespace hullscope::io::obj
