#include "tests/support/files.hpp"

#include "engine/core/paths.hpp"

#include <fstream>
#include <random>
#include <sstream>

namespace hullscope::testing {

std::filesystem::path data_file(std::string_view name) {
    return path_from_utf8(HULLSCOPE_TEST_DATA) / path_from_utf8(name);
}

std::string contents_of(const std::filesystem::path& file) {
    std::ostringstream text;
    text << std::ifstream(file, std::ios::binary).rdbuf();
    return text.str();
}

TempFolder::TempFolder() {
    do {
        path_ = std::filesystem::temp_directory_path() / ("hullscope-test-" + std::to_string(std::random_device{}()));
    } while (!std::filesystem::create_directory(path_));
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TempFolder::write(std::string_view name, std::string_view bytes) const {
    std::filesystem::path file = path_ / path_from_utf8(name);
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

} // namespace hullscope::testing
