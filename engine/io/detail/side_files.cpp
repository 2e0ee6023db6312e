#include "engine/io/detail/side_files.hpp"

#include "engine/core/paths.hpp"
#include "engine/io/detail/format.hpp"
#include "engine/io/detail/words.hpp"

#include <charconv>

namespace hullscope::io {
namespace {

namespace fs = std::filesystem;

bool is_remote(std::string_view reference) {
    const std::size_t scheme = reference.find("://");
    return scheme != std::string_view::npos && scheme > 1 && !is_keyword(reference.substr(0, scheme), "file");
}

std::string plain_path(std::string name) {
    std::ranges::replace(name, '\\', '/');
    if (name.size() > 1 && name.front() == '"' && name.back() == '"') {
        name = name.substr(1, name.size() - 2);
    }
    if (lower_case(name).starts_with("file://")) {
        name.erase(0, name.find(":/", 7) == 9 && name[7] == '/' ? 8 : 7); // file:///C:/ starts at its drive
    }
    // Two slashes mean "beside this file" to Blender, but another computer to Windows.
    return name.starts_with("//") ? name.substr(std::min(name.size(), name.find_first_not_of('/'))) : name;
}

} // namespace

std::string percent_decoded(std::string_view text) {
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned char byte = 0;
        const char* digits = text.data() + i + 1;
        const bool escaped =
            text[i] == '%' && i + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        result += escaped ? static_cast<char>(byte) : text[i];
        i += escaped ? 2 : 0;
    }
    return result;
}

const SideFiles::Listing& SideFiles::listing(const fs::path& folder) {
    const auto [found, is_new] = listings_.try_emplace(folder);
    if (is_new) {
        std::error_code error;
        for (fs::directory_iterator entry(folder.empty() ? "." : folder, error), end; !error && entry != end;
             entry.increment(error)) {
            const fs::path name = entry->path().filename();
            fs::path& kept = found->second[lower_case(to_utf8(name))];
            kept = std::max(kept, name); // the same choice in whatever order the folder is listed
        }
    }
    return found->second;
}

std::optional<fs::path> SideFiles::find_in(fs::path folder, const fs::path& relative) {
    std::error_code error;
    if (relative.has_root_path()) {
        folder /= relative.root_path(); // in one step, since "C:" alone is that drive's current folder
    }
    for (const fs::path& step : relative.relative_path()) {
        if (fs::exists(folder / step, error)) {
            folder /= step;
            continue;
        }
        const Listing& names = listing(folder);
        const auto found = names.find(lower_case(to_utf8(step)));
        if (found == names.end()) {
            return std::nullopt;
        }
        folder /= found->second;
    }
    return fs::is_regular_file(folder, error) && !names_windows_device(folder) ? std::optional(folder) : std::nullopt;
}

std::optional<fs::path> SideFiles::find(std::string_view reference, const fs::path& base) {
    constexpr std::size_t longest_path = 4096;
    if (input_.path().empty() || is_remote(reference) || reference.size() > longest_path) {
        return std::nullopt;
    }
    input_.report("Reading side files");
    const fs::path beside = input_.path().parent_path();
    const fs::path unpacked_fbx = input_.path().stem() += ".fbm";
    for (const std::string& name : {std::string(trimmed(reference)), percent_decoded(trimmed(reference))}) {
        const fs::path written = path_from_utf8(plain_path(name.substr(0, name.find('\0'))));
        const fs::path file = written.filename();
        for (const fs::path& relative : {written, file, written.parent_path().filename() / file, "textures" / file,
                                         "../textures" / file, unpacked_fbx / file}) {
            for (const fs::path& folder : {base.empty() ? beside : base, beside}) {
                if (std::optional<fs::path> found = find_in(folder, relative)) {
                    return found;
                }
            }
        }
    }
    return std::nullopt;
}

std::string_view SideFiles::why_missing(std::string_view reference) const {
    if (is_remote(reference)) {
        return "is not a local file, and nothing is downloaded";
    }
    std::error_code error;
    const fs::path written = input_.path().parent_path() / path_from_utf8(plain_path(std::string(reference)));
    const bool exists = fs::exists(written, error) || names_windows_device(written);
    return !input_.path().empty() && exists ? "is not a regular file" : "was not found";
}

InputStream SideFiles::open(const fs::path& path) {
    if (std::ranges::find(soup_.side_files, path) == soup_.side_files.end()) {
        soup_.side_files.push_back(path);
    }
    InputStream file(path, input_.progress());
    refuse_stand_in(file);
    return file;
}

} // namespace hullscope::io
