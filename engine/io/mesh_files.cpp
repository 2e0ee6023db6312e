#include "engine/core/paths.hpp"
#include "engine/io/load.hpp"

#include <algorithm>

namespace hullscope {

namespace fs = std::filesystem;

std::vector<fs::path> mesh_files_below(const fs::path& folder) {
    std::vector<fs::path> found;
    std::vector<fs::path> waiting{folder};
    while (!waiting.empty()) {
        const fs::path current = std::move(waiting.back());
        waiting.pop_back();
        std::error_code error;
        for (fs::directory_iterator entry(current, error), end; !error && entry != end; entry.increment(error)) {
            std::error_code unknown_type; // loading the file will report it
            const bool is_macos_metadata = to_utf8(entry->path().filename()).starts_with("._");
            if (entry->is_directory(unknown_type)) {
                if (!entry->is_symlink(unknown_type)) {
                    waiting.push_back(entry->path());
                }
            } else if (has_mesh_extension(entry->path()) && !is_macos_metadata) {
                found.push_back(entry->path());
            }
        }
        if (error) {
            found.push_back(current);
        }
    }
    std::sort(found.begin(), found.end());
    return found;
}

} // namespace hullscope
