#include "tests/app/program.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <stdexcept>

namespace hullscope::testing {

Process::Process(const Words& command, const Words& environment) {
    Words words{
        "env", "-C", folder_.path().string(), "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "XDG_CONFIG_HOME"};
    words.push_back("HOME=" + folder_.path().string());
    words.insert(words.end(), environment.begin(), environment.end());
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> arguments;
    for (std::string& word : words) {
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 1, (folder_.path() / "out").c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&actions, 2, (folder_.path() / "err").c_str(), O_WRONLY | O_CREAT, 0600);
    const int failure = posix_spawnp(&id_, "env", &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0) {
        throw std::runtime_error("cannot start " + command.front());
    }
}

Process::~Process() {
    if (running()) {
        kill(id_, SIGTERM);
        reap(0);
    }
}

void Process::reap(int options) {
    int status = 0;
    if (!status_ && waitpid(id_, &status, options) == id_) {
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
}

bool Process::running() {
    reap(WNOHANG);
    return !status_;
}

std::string Process::output_so_far() const {
    return contents_of(folder_.path() / "out");
}

Finished Process::wait() {
    reap(0);
    return {status_.value(), output_so_far(), contents_of(folder_.path() / "err")};
}

Words hullscope_command(const Words& arguments) {
    const char* other = std::getenv("HULLSCOPE_UNDER_TEST");
    Words command{other != nullptr ? other : HULLSCOPE_PROGRAM};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return command;
}

Finished run_hullscope(const Words& arguments, const Words& environment) {
    return Process(hullscope_command(arguments), environment).wait();
}

} // namespace hullscope::testing
