#include "engine/io/mesh_files.hpp"

#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/io/detail/format.hpp"
#include "engine/io/load.hpp"

#include <algorithm>
#include <set>

namespace hullscope {
namespace {

namespace fs = std::filesystem;

/// The 3D files and unreadable folders below `root`: for each one's real place, the path with the fewest links.
std::map<fs::path, fs::path> search(const fs::path& root, Progress* progress) {
    std::map<fs::path, fs::path> found;
    std::set<fs::path> visited;
    std::set<std::pair<int, fs::path>> waiting{{0, root}}; // with the number of links on the way
    while (!waiting.empty()) {
        report_progress(progress, "Looking for meshes");
        const auto [links, path] = waiting.extract(waiting.begin()).value();
        const fs::path place = real_path(path);
        if (!place.empty() && !visited.insert(place).second) {
            continue;
        }
        std::error_code error;
        // Listing a file fails too, so it is found as an unreadable folder is.
        for (fs::directory_iterator entry(path, error), end; !error && entry != end; entry.increment(error)) {
            std::error_code unknown; // loading the file will report it
            const fs::path& name = entry->path();
            const bool is_link = entry->is_symlink(unknown);
            if (entry->is_directory(unknown)) {
                const fs::path target = real_path(name);
                if (std::ranges::mismatch(target, place).in1 != target.end()) { // or it leads up to itself
                    waiting.emplace(links + int{is_link}, name);
                }
            } else if ((has_mesh_extension(name) || io::has_foreign_extension(name)) &&
                       !to_utf8(name.filename()).starts_with("._")) { // which is macOS's metadata
                waiting.emplace(links + int{is_link}, name);
            }
        }
        if (error) {
            found.emplace(place.empty() ? path : place, path);
        }
    }
    return found;
}

} // namespace

FoundFiles find_meshes(std::span<const fs::path> paths, Progress* progress) {
    FoundFiles found;
    std::set<fs::path> listed;
    for (const fs::path& path : paths) {
        if (std::error_code reported_on_opening; !fs::is_directory(path, reported_on_opening)) {
            found.files.push_back(path);
            continue;
        }
        found.from_folder = true;
        const std::ptrdiff_t first = std::ssize(found.files);
        bool has_mesh = false;
        for (const auto& [place, file] : search(path, progress)) {
            const bool is_foreign = io::has_foreign_extension(file);
            has_mesh = has_mesh || !is_foreign;
            if (const bool is_new = listed.insert(place).second; is_new && is_foreign) {
                ++found.unread[lower_case(to_utf8(file.extension()))];
            } else if (is_new) {
                found.files.push_back(file);
            }
        }
        std::sort(found.files.begin() + first, found.files.end());
        if (!has_mesh) {
            found.empty_folders.push_back(path);
        }
    }
    return found;
}

std::vector<fs::path> mesh_files_below(const fs::path& folder) {
    return find_meshes({&folder, 1}).files;
}

} // namespace hullscope
