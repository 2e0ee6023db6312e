#include "app/document/save_file.hpp"

#include "app/platform/platform.hpp"
#include "engine/core/paths.hpp"
#include "engine/export/write_file.hpp"

#include <mutex>

namespace hullscope {
namespace {

std::recursive_mutex one_writer;

} // namespace

void save_file(const std::filesystem::path& path, std::string_view bytes) {
    const std::lock_guard turn(one_writer);
    std::optional<HeldSignals> held;
    if (file_behind(path)) { // a pipe may wait for ever, and has no temporary file
        held.emplace();
    }
    write_file(path, bytes);
}

std::filesystem::path save_new_file(const std::filesystem::path& first_choice, std::string_view bytes) {
    const std::lock_guard turn(one_writer);
    std::filesystem::path path = first_choice;
    for (int number = 2; exists(symlink_status(path)); ++number) {
        path = first_choice.parent_path() / first_choice.stem();
        path += "-" + std::to_string(number) + to_utf8(first_choice.extension());
    }
    save_file(path, bytes);
    return path;
}

void check_can_save(const std::filesystem::path& path) {
    const std::lock_guard turn(one_writer);
    const HeldSignals held;
    check_writable(path);
}

} // namespace hullscope
