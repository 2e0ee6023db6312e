// Runs the built program, and the tools that its tests need, as child processes.
#pragma once

#include "tests/support/files.hpp"

#include <optional>
#include <string>
#include <vector>

namespace hullscope::testing {

using Words = std::vector<std::string>;

struct Finished {
    int status = 0; ///< The exit status, or 128 plus the number of the signal that ended it.
    std::string out;
    std::string err;
};

/// A child process with no display, whose home and working folder are temporary. The destructor kills it.
class Process {
public:
    /// `environment` holds further NAME=value entries.
    explicit Process(const Words& command, const Words& environment = {});
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    [[nodiscard]] int id() const { return id_; }
    [[nodiscard]] const std::filesystem::path& working_folder() const { return folder_.path(); }
    [[nodiscard]] bool running();
    [[nodiscard]] std::string output_so_far() const;
    Finished wait();

private:
    void reap(int options);

    TempFolder folder_;
    int id_ = 0;
    std::optional<int> status_;
};

/// The command line that starts the built program with `arguments`.
Words hullscope_command(const Words& arguments);

Finished run_hullscope(const Words& arguments, const Words& environment = {});

} // namespace hullscope::testing
