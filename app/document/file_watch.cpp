#include "app/document/file_watch.hpp"

#include <utility>

namespace hullscope {

FileWatch::FileWatch(std::vector<std::filesystem::path> files)
    : files_(std::move(files)), reported_(stamps()), last_seen_(reported_) {}

bool FileWatch::changed_and_settled() {
    const Stamps now = stamps();
    return std::exchange(last_seen_, now) == now && std::exchange(reported_, now) != now;
}

FileWatch::Stamps FileWatch::stamps() const {
    Stamps result;
    for (const std::filesystem::path& file : files_) {
        std::error_code missing; // a missing file has a stamp of its own
        result.emplace_back(std::filesystem::last_write_time(file, missing), std::filesystem::file_size(file, missing));
    }
    return result;
}

} // namespace hullscope
