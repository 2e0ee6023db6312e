// Files for tests: the checked-in data, and folders that clean up after themselves.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace hullscope::testing {

/// The path of a file below tests/data.
std::filesystem::path data_file(std::string_view name);

std::string contents_of(const std::filesystem::path& file);

class TempFolder {
public:
    TempFolder();
    ~TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Writes a file, with any folders above it, and returns its path.
    std::filesystem::path write(std::string_view name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

} // namespace hullscope::testing
