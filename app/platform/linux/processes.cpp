#include "app/platform/platform.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <fstream>
#include <utility>

namespace hullscope {
namespace {

/// A running copy of this program. The destructor ends it.
class Child {
public:
    explicit Child(std::vector<std::string> arguments) {
        std::array<int, 2> pipe{};
        if (pipe2(pipe.data(), O_CLOEXEC) != 0) {
            return;
        }
        output_ = pipe[0];
        arguments.insert(arguments.begin(), "hullscope");
        std::vector<char*> argv(arguments.size() + 1);
        std::ranges::transform(arguments, argv.begin(), [](std::string& word) { return word.data(); });
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, pipe[1], STDOUT_FILENO);
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
        if (posix_spawn(&id_, "/proc/self/exe", &actions, nullptr, argv.data(), environ) != 0) {
            id_ = 0;
        }
        posix_spawn_file_actions_destroy(&actions);
        close(pipe[1]);
    }

    ~Child() {
        if (started()) {
            kill(id_, SIGKILL);
            wait();
        }
        if (output_ >= 0) {
            close(output_);
        }
    }

    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    [[nodiscard]] bool started() const { return id_ != 0; }

    std::string read_all(Progress* progress) const {
        constexpr int patience_ms = 20;
        std::string all;
        std::string block(1 << 16, '\0');
        while (true) {
            report_progress(progress, "Importing");
            if (pollfd ready{output_, POLLIN, 0}; poll(&ready, 1, patience_ms) <= 0) {
                continue;
            }
            const ssize_t count = read(output_, block.data(), block.size());
            if (count > 0) {
                all.append(block, 0, static_cast<std::size_t>(count));
            } else if (count == 0 || errno != EINTR) {
                return all;
            }
        }
    }

    ChildResult::End wait() {
        const pid_t id = std::exchange(id_, 0);
        int status = 0;
        while (waitpid(id, &status, 0) < 0 && errno == EINTR) {
        }
        if (WIFEXITED(status)) {
            return WEXITSTATUS(status) == 0 ? ChildResult::End::succeeded : ChildResult::End::failed;
        }
        return WTERMSIG(status) == SIGXCPU ? ChildResult::End::ran_too_long : ChildResult::End::crashed;
    }

private:
    pid_t id_ = 0;
    int output_ = -1;
};

template <class Resource>
void lower_limit(Resource resource, rlim_t most) {
    if (rlimit limit{}; getrlimit(resource, &limit) == 0) {
        limit.rlim_cur = std::min(limit.rlim_cur, most);
        setrlimit(resource, &limit);
    }
}

} // namespace

std::optional<ChildResult> run_self(const std::vector<std::string>& arguments, Progress* progress) {
    Child child(arguments);
    if (!child.started()) {
        return std::nullopt;
    }
    std::string output = child.read_all(progress);
    return ChildResult{child.wait(), std::move(output)};
}

void limit_this_process(std::uint64_t seconds, std::uint64_t bytes) {
    lower_limit(RLIMIT_CORE, 0);
    lower_limit(RLIMIT_CPU, seconds);
    // Counted from what is mapped now, which under a sanitizer is terabytes.
    if (std::uint64_t pages = 0; std::ifstream("/proc/self/statm") >> pages) {
        lower_limit(RLIMIT_AS, pages * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE)) + bytes);
    }
}

} // namespace hullscope
