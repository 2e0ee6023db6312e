// The calls to the system that standard C++ has no words for. Only this folder includes the system's headers. `linux`,
// `windows` and `web` each define all of it, the first two with the help of `desktop`.
#pragma once

#include "engine/core/progress.hpp"
#include "engine/mesh/material.hpp"

#include <any>
#include <compare>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <future>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace hullscope {

/// Makes the console ready for UTF-8 and for bytes, and returns the arguments of `main` as UTF-8. Call it first.
std::vector<std::string> start_program(int argc, const char* const* argv);

/// Joins words as this system's shell takes them, with quotes where they need them.
std::string shell_command(std::span<const std::string> words);

/// The path in an environment variable. Empty if it is not set.
std::filesystem::path path_in_environment(const char* variable);

/// Where programs keep the user's settings, if the system says.
std::optional<std::filesystem::path> configuration_folder();

/// Whether standard error is a terminal.
bool messages_go_to_a_terminal();

/// Closes a console that was opened for this program alone, as Windows does at a double click.
void close_own_console();

/// If nobody can read standard error, shows this in a dialog and waits until that is closed.
void show_if_unread(const std::string& failure);

/// Calls `turn` until that returns false. A browser has a loop of its own, so there this returns at once and keeps
/// `turn`, which must own what it uses.
void keep_turning(std::function<bool()> turn);

/// Starts `work` beside the caller. On a desktop it has a thread, for which the future's destructor waits. In a browser
/// it takes turns with the frames, wherever it calls `give_way`, and may outlive the future.
std::future<std::any> run_in_background(std::function<std::any()> work);

/// For work in the background: lets a frame be drawn, if one shares the thread and has waited long enough.
void give_way();

/// For work in the background.
void sleep_for(double seconds);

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
    std::string bytes;
    std::function<bool(char32_t)> has;
};

/// Inter if it is built in or installed, else the system's sans-serif. None if the system has no scalable font at all.
std::optional<FontFile> find_font(Weight weight);

/// What happens to text that is too wide.
enum class Overflow { wrap, shorten };

/// Text in any script. ImGui places one glyph a character, left to right, which is wrong for Arabic, Hebrew, the Indic
/// scripts and more. The system shapes such text and finds fonts for it, and the result is drawn as a picture.
struct ShapedText {
    static constexpr double em_per_line = 0.826; ///< Inter's.

    std::string text; ///< Valid UTF-8. It is never read as markup.
    Weight weight;
    int line_pixels;
    int max_width_pixels;
    Overflow overflow;

    auto operator<=>(const ShapedText&) const = default;
};

/// White, with the letters in its alpha.
Image draw_shaped(const ShapedText& request);

/// An OpenGL context that shows no window. It is current on this thread for as long as it lives.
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

/// The web page that the program runs in. It has no disk, and must ask the browser for what a desktop just gives.
class Page {
public:
    enum class Choice { files, folder };

    virtual ~Page() = default;

    /// What the page could not do since the last call, such as reading a drop.
    virtual std::optional<std::string> take_failure() = 0;

    /// Opens the browser's chooser. What is chosen arrives as a drop.
    virtual void choose(Choice choice) = 0;

    virtual void download(const std::string& name, std::string_view bytes) = 0;

    /// Those of the libraries and the font, which the page carries.
    virtual void download_licences() = 0;

    /// The file is there again at the next visit.
    virtual void remember(const std::filesystem::path& file) = 0;

    /// Makes the address a link that starts the program with these arguments, and returns it. Where they name a file
    /// there is no such link, and the address is left bare.
    virtual std::optional<std::string> link_to(std::span<const std::string> arguments) = 0;

    /// Returns whether the browser had to be asked for the clipboard's text. When that comes, the page presses Ctrl+V.
    virtual bool ask_for_clipboard() = 0;

    /// Whether a key, named as in the table of commands, is one of the browser's own shortcuts.
    [[nodiscard]] virtual bool browser_keeps(std::string_view key) const = 0;
};

/// Null on a desktop.
Page* hosting_page();

} // namespace hullscope
