#include "engine/io/load.hpp"

#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/io/formats/readers.hpp"

#include <algorithm>

namespace hullscope {
namespace {

Soup not_empty(const io::Source& source, Soup soup) {
    if (soup.positions.empty()) {
        source.fail("there are no points and no faces in it");
    }
    return soup;
}

} // namespace

Soup load_file(const std::filesystem::path& path, Progress* progress) {
    io::Source source(path, progress);
    return not_empty(source, has_mesh_extension(path) ? io::read_obj(source) : io::read_points(source));
}

Soup parse_points(std::string_view text, std::string_view name) {
    io::Source source(std::string(text), name);
    return not_empty(source, io::read_points(source));
}

bool has_mesh_extension(const std::filesystem::path& path) {
    return lower_case(to_utf8(path.extension())) == ".obj";
}

bool has_readable_extension(const std::filesystem::path& path) {
    const std::string extension = lower_case(to_utf8(path.extension()));
    return has_mesh_extension(path) || extension == ".xyz" || extension == ".txt";
}

} // namespace hullscope
