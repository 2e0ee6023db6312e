// Notices when files change on disk.
#pragma once

#include <filesystem>
#include <vector>

namespace hullscope {

class FileWatch {
public:
    FileWatch() = default;
    explicit FileWatch(std::vector<std::filesystem::path> files);

    [[nodiscard]] bool watching() const { return !files_.empty(); }

    /// True once for each change, when two calls in a row find the files the same: an exporter may still be writing.
    bool changed_and_settled();

private:
    using Stamps = std::vector<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

    [[nodiscard]] Stamps stamps() const;

    std::vector<std::filesystem::path> files_;
    Stamps reported_;
    Stamps last_seen_;
};

} // namespace hullscope
