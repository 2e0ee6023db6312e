#include "app/platform/save_file.hpp"

#include "engine/export/write_file.hpp"

#include <array>
#include <atomic>
#include <csignal>

namespace hullscope {
namespace {

#ifdef _WIN32
constexpr std::array ending_signals{SIGINT, SIGTERM, SIGBREAK};
#else
constexpr std::array ending_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};
#endif

std::atomic<int> held_signal = 0;

/// Puts signals off while it lives. A mask would not do: it is one thread's, and any thread can receive them.
class HeldSignals {
public:
    HeldSignals() {
        for (std::size_t i = 0; i < ending_signals.size(); ++i) {
            earlier_[i] = std::signal(ending_signals[i], [](int number) { held_signal = number; });
        }
#ifdef SIGXFSZ
        std::signal(SIGXFSZ, SIG_IGN); // for good: every write is checked, and fails with its cause
#endif
    }

    ~HeldSignals() {
        for (std::size_t i = 0; i < ending_signals.size(); ++i) {
            std::signal(ending_signals[i], earlier_[i]);
        }
        if (const int number = held_signal.exchange(0); number != 0) {
            std::raise(number);
        }
    }

    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;

private:
    std::array<void (*)(int), ending_signals.size()> earlier_{};
};

} // namespace

void save_file(const std::filesystem::path& path, std::string_view bytes) {
    std::optional<HeldSignals> held;
    if (file_behind(path)) { // a pipe may wait for ever, and has no temporary file
        held.emplace();
    }
    write_file(path, bytes);
}

void check_can_save(const std::filesystem::path& path) {
    const HeldSignals held;
    check_writable(path);
}

} // namespace hullscope
