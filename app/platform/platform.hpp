// The calls to the system that standard C++ has no words for. Only this folder includes the system's headers.
#pragma once

#include "engine/core/progress.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace hullscope {

/// The path in an environment variable. Empty if it is not set.
std::filesystem::path path_in_environment(const char* variable);

/// Where programs keep the user's settings, if the system says.
std::optional<std::filesystem::path> configuration_folder();

/// Whether standard error is a terminal.
bool messages_go_to_a_terminal();

struct ChildResult {
    enum class End { succeeded, failed, crashed, ran_too_long };

    End end = End::succeeded;
    std::string output;
};

/// Starts this program again with `arguments`, and collects its standard output. Cancelling ends it. Gives nothing on a
/// system where that cannot be done.
std::optional<ChildResult> run_self(const std::vector<std::string>& arguments, Progress* progress);

/// From now on this process may use that much more processor time and memory, and leaves no core dump.
void limit_this_process(std::uint64_t seconds, std::uint64_t bytes);

/// While it lives, the signals that would end the program are put off. From then on, a limit on file sizes fails the
/// write and no longer ends the program. There must be only one at a time.
class HeldSignals {
public:
    HeldSignals();
    ~HeldSignals();
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;

private:
    std::vector<void (*)(int)> earlier_;
};

enum class Weight { regular, bold };

struct FontFile {
    std::string path;
    std::function<bool(char32_t)> has;
};

/// Inter if it is installed, else the system's sans-serif. None if the system has no scalable font at all.
std::optional<FontFile> find_font(Weight weight);

/// An OpenGL context that needs no display. It is current on this thread for as long as it lives.
class OffscreenContext {
public:
    using GlFunction = void (*)();

    /// Is given the way to find OpenGL's functions by name. Returns whether it found all that it needs.
    using LoadGl = bool (*)(GlFunction (*find)(const char*));

    /// Throws `Error` if the system cannot give OpenGL 3.3.
    explicit OffscreenContext(LoadGl load_gl);
    ~OffscreenContext();
    OffscreenContext(const OffscreenContext&) = delete;
    OffscreenContext& operator=(const OffscreenContext&) = delete;

private:
    void* display_ = nullptr;
};

} // namespace hullscope
