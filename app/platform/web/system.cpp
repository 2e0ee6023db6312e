// What stands for the operating system in a browser. Files are in memory, and a child process is a worker.
#include "app/platform/platform.hpp"
#include "app/platform/web/bridge.hpp"
#include "engine/core/error.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <memory>

namespace hullscope {

std::vector<std::string> start_program(int argc, const char* const* argv) {
    return {argv, argv + argc};
}

void close_own_console() {}

void show_if_unread(const std::string& /*failure*/) {}

std::string shell_command(std::span<const std::string> words) {
    return fmt::format("{}", fmt::join(words, " ")); // there is no shell to quote for
}

std::filesystem::path path_in_environment(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr ? value : std::filesystem::path();
}

std::optional<std::filesystem::path> configuration_folder() {
    return "/settings";
}

bool messages_go_to_a_terminal() {
    return false;
}

std::optional<ChildResult> run_self(const std::vector<std::string>& arguments, Progress* progress) {
    if (!page_can_pause()) {
        return std::nullopt;
    }
    int child = page_start_child(json_list(arguments).c_str());
    const std::unique_ptr<int, void (*)(int*)> stopper(&child, [](int* number) { page_stop_child(*number); });
    while (page_child_end(child) < 0) {
        report_progress(progress, "Importing");
        sleep_for(0.01);
    }
    return ChildResult{static_cast<ChildResult::End>(page_child_end(child)),
                       reply(page_child_output(child)).value_or("")};
}

void limit_this_process(std::uint64_t seconds, std::uint64_t /*bytes*/) {
    page_limit_time(static_cast<double>(seconds));
}

HeldSignals::HeldSignals() = default;
HeldSignals::~HeldSignals() = default;

OffscreenContext::OffscreenContext(LoadGl /*load_gl*/) {
    static_cast<void>(display_);
    throw Error("a browser draws only in the page");
}

OffscreenContext::~OffscreenContext() {} // the other systems have a context to close

} // namespace hullscope
