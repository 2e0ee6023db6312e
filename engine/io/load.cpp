#include "engine/io/load.hpp"

#include "engine/core/paths.hpp"
#include "engine/io/detail/format.hpp"
#include "engine/io/detail/words.hpp"
#include "engine/io/formats/readers.hpp"
#include "engine/io/import.hpp"
#include "engine/mesh/collision_parts.hpp"

namespace hullscope {
namespace {

using io::Format;

Soup read_as(Format format, io::InputStream& input, ReadAppearance appearance, const Importer& importer) {
    if (format != Format::fbx && format != Format::collada) {
        // In the order of `Format`.
        constexpr std::array readers{io::read_obj, io::read_binary_stl, io::read_text_stl, io::read_ply,
                                     io::read_off, io::read_gltf,       io::read_3mf,      io::read_points};
        return readers.at(static_cast<std::size_t>(format))(input, appearance);
    }
    if (!std::filesystem::is_regular_file(input.path())) {
        input.fail("FBX and COLLADA cannot be read from a pipe or the clipboard; save the file first");
    }
    input.report("Importing");
    return io::read_imported(input, importer(input.path()));
}

void drop_missed_returns(const io::InputStream& input, Soup& soup) {
    const auto first = std::ranges::find_if(soup.positions, io::is_missed_return) - soup.positions.begin();
    if (const std::size_t count = std::erase_if(soup.positions, io::is_missed_return); count > 0) {
        if (soup.positions.empty()) {
            input.fail("every point has a coordinate that is NaN (not a number)");
        }
        soup.warnings.push_back(fmt::format("left out {} with NaN, as a scanner writes where nothing came back; the "
                                            "first was point {}",
                                            counted(count, "point"), first));
    }
}

Soup read(io::InputStream& input, ReadAppearance appearance, const Importer& importer) {
    const Format format = io::recognise(input);
    Soup soup = read_as(format, input, appearance, importer);
    if (soup.positions.empty()) {
        input.fail("there are no points and no faces in it");
    }
    if (soup.triangles.empty()) {
        drop_missed_returns(input, soup);
        soup.nodes.clear();
    }
    if (format == Format::points && has_mesh_extension(input.path())) {
        soup.warnings.emplace_back("the file is named as a mesh, but was read as a list of points");
    }
    set_collision_parts_last(soup);
    return soup;
}

/// Names the file if `work` runs out of memory.
template <class Work>
auto within_memory(const std::filesystem::path& path, Work work) {
    constexpr const char* cause = ": there is not enough memory for what the file says it holds";
    try {
        return work();
    } catch (const std::bad_alloc&) {
        throw Error(to_utf8(path) + cause);
    } catch (const std::length_error&) { // more than 32 bits can address
        throw Error(to_utf8(path) + cause);
    }
}

std::string import_file(const std::filesystem::path& path, ReadAppearance appearance) {
    return within_memory(path, [&] {
        io::InputStream input(path, nullptr);
        return io::recognise(input) == Format::fbx ? io::import_fbx(input, appearance)
                                                   : io::import_collada(input, appearance);
    });
}

} // namespace

Soup load_file(const std::filesystem::path& path, ReadAppearance appearance, const Importer& importer,
               Progress* progress) {
    return within_memory(path, [&] {
        io::InputStream input(path, progress);
        return read(input, appearance, importer);
    });
}

Soup load_file(const std::filesystem::path& path, const Importer& importer, Progress* progress) {
    return load_file(path, ReadAppearance::no, importer, progress);
}

Soup load_file_with_appearance(const std::filesystem::path& path, Progress* progress) {
    return load_file(path, ReadAppearance::yes, importer_for(ReadAppearance::yes), progress);
}

Soup load_file(const std::filesystem::path& path, Progress* progress) {
    return load_file(path, import_scene, progress);
}

std::string import_scene(const std::filesystem::path& path) {
    return import_file(path, ReadAppearance::no);
}

Importer importer_for(ReadAppearance appearance) {
    return [appearance](const std::filesystem::path& path) { return import_file(path, appearance); };
}

Soup parse_points(std::string_view text, std::string_view name) {
    io::InputStream input(std::string(text), name);
    return read(input, ReadAppearance::no, import_scene);
}

bool has_mesh_extension(const std::filesystem::path& path) {
    return io::format_of_extension(path).value_or(Format::points) != Format::points;
}

bool has_readable_extension(const std::filesystem::path& path) {
    return io::format_of_extension(path).has_value();
}

} // namespace hullscope
