#include "engine/io/formats/obj/outline.hpp"

#include "engine/core/text.hpp"
#include "engine/io/detail/encoding.hpp"
#include "engine/io/detail/format.hpp"
#include "engine/io/detail/lines.hpp"
#include "engine/io/detail/polygons.hpp"
#include "engine/io/detail/textures.hpp"

#include <fmt/core.h>
#include <tiny_obj_loader.h>

#include <algorithm>
#include <set>
#include <sstream>

namespace hullscope::io::obj {
namespace {

namespace fs = std::filesystem;

struct Run {
    std::string name;
    std::string material;
    Index first_triangle = 0;
};

/// The last run has no faces: it holds the name and the material that are current.
std::vector<Run> read_runs(const std::string& statements) {
    using Runs = std::vector<Run>;
    tinyobj::callback_t on;
    on.object_cb = [](void* runs, const char* name) { static_cast<Runs*>(runs)->back().name = name; };
    on.usemtl_cb = [](void* runs, const char* name, int) { static_cast<Runs*>(runs)->back().material = name; };
    on.group_cb = [](void* runs, const char** names, int count) {
        for (int i = 0; i < count; ++i) {
            std::string& name = static_cast<Runs*>(runs)->back().name;
            name = i == 0 ? names[i] : fmt::format("{} {}", name, names[i]);
        }
    };
    on.index_cb = [](void* data, tinyobj::index_t* corners, int) {
        Runs& runs = *static_cast<Runs*>(data);
        runs.back().first_triangle = static_cast<Index>(corners[0].vertex_index - 1);
        runs.push_back(runs.back());
    };
    Runs runs(1);
    std::istringstream stream(statements);
    tinyobj::LoadObjWithCallback(stream, on, &runs);
    runs.pop_back();
    return runs;
}

/// A map's -o, -s and -t may have one, two or three numbers, but tinyobjloader always takes three words.
std::string with_whole_options(std::string_view rest) {
    std::string options;
    const auto next_word = [&] {
        std::string_view copy = rest;
        return take_word(copy);
    };
    while (next_word().starts_with('-') && next_word() != trimmed(rest)) {
        const std::string_view option = take_word(rest);
        options.append(option).append(" ");
        const int wanted = option == "-o" || option == "-s" || option == "-t" ? 3 : 0;
        for (int i = 0; i < wanted; ++i) {
            options.append(parse_real(next_word()) ? take_word(rest) : (option == "-s" ? "1" : "0")).append(" ");
        }
        while (wanted == 0 && (parse_real(next_word()) || next_word() == "on" || next_word() == "off")) {
            options.append(take_word(rest)).append(" ");
        }
    }
    return options.append(trimmed(rest));
}

/// The statements that we use, spelled as tinyobjloader needs them.
std::string clean_library(Source& file) {
    constexpr std::uint64_t largest = 64 << 20;
    constexpr std::size_t most_materials = 100'000;
    file.check_limit(file.size(), largest, "bytes");
    decode_wide_text(file);
    if (const std::string_view stand_in = describe_stand_in(file.peek(1024)); !stand_in.empty()) {
        file.fail(fmt::format("this is {}", stand_in));
    }
    std::string text;
    std::size_t materials = 0;
    Lines lines(file);
    while (const auto line = lines.next()) {
        std::string_view rest = *line;
        const std::string keyword = lower_case(take_word(rest));
        if (keyword == "newmtl") {
            file.check_limit(++materials, most_materials, "materials");
            text += fmt::format("newmtl {}\nKd 0.6 0.6 0.6\n", as_name(rest));
        } else if (keyword == "map_kd" || keyword == "map_d") {
            text += fmt::format("{} {}\n", keyword == "map_d" ? "map_d" : "map_Kd", with_whole_options(rest));
        } else if (const std::optional<double> first = parse_real(take_word(rest))) {
            const auto next = [&] { return unit_range(parse_real(take_word(rest)).value_or(*first)); };
            if (keyword == "kd") {
                const std::array colour{unit_range(*first), next(), next()};
                text += fmt::format("Kd {:f} {:f} {:f}\n", colour[0], colour[1], colour[2]);
            } else if (keyword == "d" || keyword == "tr") {
                text += fmt::format("{} {:f}\n", keyword == "d" ? "d" : "Tr", unit_range(*first));
            }
        }
    }
    return text;
}

class Materials {
public:
    Materials(const Source& source, Soup& soup)
        : soup_(soup), side_files_(source, soup), textures_(source, soup, side_files_) {}

    /// The statement may be one name with spaces in it, or several names.
    void read_libraries(std::string_view statement) {
        if (read_library(statement)) {
            return;
        }
        bool found = false;
        std::string_view rest = statement;
        for (int i = 0; i < 16 && !rest.empty(); ++i) {
            found = read_library(take_word(rest)) || found;
        }
        if (!found) {
            complete_ = false;
            soup_.warnings.push_back(
                fmt::format("the material library {} {}", quote_name(statement), side_files_.why_missing(statement)));
        }
    }

    /// The soup's material of that name, which is added when it is first used.
    Index use(const std::string& name) {
        if (name.empty()) {
            return no_index;
        }
        const auto [entry, is_new] = used_.try_emplace(name, static_cast<Index>(soup_.materials.size()));
        if (is_new) {
            soup_.materials.push_back(convert(name));
        }
        return entry->second;
    }

    /// Applies the -s and -o options of the part's texture to its UVs.
    void transform_uvs(const Part& part) {
        const auto found =
            part.material == no_index ? defined_.end() : defined_.find(soup_.materials[part.material].name);
        if (found == defined_.end() || soup_.uvs.empty()) {
            return;
        }
        const Vec2 scale = found->second.scale;
        const Vec2 offset(found->second.offset.x, 1 - scale.y - found->second.offset.y); // v already runs downwards
        for (TriangleUvs& corners : std::span(soup_.uvs).subspan(part.first_triangle, part.triangle_count)) {
            for (glm::vec2& uv : corners) {
                uv = tame_uv(Vec2(uv) * scale + offset);
            }
        }
    }

private:
    struct Definition {
        glm::vec4 colour;
        double opacity;
        std::string colour_map;
        std::string opacity_map;
        Vec2 scale;
        Vec2 offset;
        Wrap wrap;
        fs::path folder;
    };

    bool read_library(std::string_view name) {
        const std::optional<fs::path> path = side_files_.find(name);
        if (path && read_.insert(*path).second) {
            try {
                define(clean_library(*side_files_.open(*path)), path->parent_path());
            } catch (const Error& error) {
                complete_ = false;
                soup_.warnings.push_back(fmt::format("a material library cannot be read: {}", error.what()));
            }
        }
        return path.has_value();
    }

    void define(const std::string& library, const fs::path& folder) {
        std::map<std::string, int> names;
        std::vector<tinyobj::material_t> materials;
        std::istringstream stream(library);
        std::string ignored;
        tinyobj::LoadMtl(&names, &materials, &stream, &ignored, &ignored);
        for (const tinyobj::material_t& read : materials) {
            const tinyobj::texture_option_t& map =
                read.diffuse_texname.empty() ? read.alpha_texopt : read.diffuse_texopt;
            defined_.insert({read.name,
                             {.colour = {read.diffuse[0], read.diffuse[1], read.diffuse[2], 1},
                              .opacity = read.dissolve,
                              .colour_map = read.diffuse_texname,
                              .opacity_map = read.alpha_texname,
                              .scale = {map.scale[0], map.scale[1]},
                              .offset = {map.origin_offset[0], map.origin_offset[1]},
                              .wrap = map.clamp ? Wrap::clamp : Wrap::repeat,
                              .folder = folder}});
        }
    }

    Material convert(const std::string& name) {
        Material material{.name = name};
        const auto found = defined_.find(name);
        if (found == defined_.end()) {
            if (!read_.empty() && complete_ && name != "(null)" && name != "None") {
                soup_.warnings.push_back(fmt::format("the material {} is in no material library", quote_name(name)));
            }
            return material;
        }
        const Definition& definition = found->second;
        material.base_color = definition.colour;
        material.wrap_u = material.wrap_v = definition.wrap;
        const Texture colour = textures_.from_file(definition.colour_map, definition.folder);
        const Texture opacity = textures_.from_file(definition.opacity_map, definition.folder);
        textures_.dress(material, colour, opacity, definition.opacity);
        return material;
    }

    Soup& soup_;
    SideFiles side_files_;
    Textures textures_;
    std::set<fs::path> read_;
    bool complete_ = true; ///< No library is missing.
    std::map<std::string, Definition> defined_;
    std::map<std::string, Index> used_;
};

} // namespace

void read_parts(const Source& source, const Outline& outline, Soup& soup) {
    Materials materials(source, soup);
    for (const std::string& statement : outline.libraries) {
        materials.read_libraries(statement);
    }
    const std::vector<Run> runs = read_runs(outline.statements);
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const Run& run = runs[i];
        const Index end = i + 1 < runs.size() ? runs[i + 1].first_triangle : static_cast<Index>(soup.triangles.size());
        const Part part{run.name, run.first_triangle, end - run.first_triangle, materials.use(run.material)};
        materials.transform_uvs(part);
        if (i > 0 && soup.parts.back().name == part.name && soup.parts.back().material == part.material) {
            soup.parts.back().triangle_count += part.triangle_count;
        } else {
            soup.parts.push_back(part);
        }
    }
}

} // namespace hullscope::io::obj
