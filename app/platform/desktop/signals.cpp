#include "app/platform/platform.hpp"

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

} // namespace

// A mask would not do: it is one thread's, and any thread can receive them.
HeldSignals::HeldSignals() : earlier_(ending_signals.size()) {
    for (std::size_t i = 0; i < ending_signals.size(); ++i) {
        earlier_[i] = std::signal(ending_signals[i], [](int number) { held_signal = number; });
    }
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // for good: every write is checked, and fails with its cause
#endif
}

HeldSignals::~HeldSignals() {
    for (std::size_t i = 0; i < ending_signals.size(); ++i) {
        std::signal(ending_signals[i], earlier_[i]);
    }
    if (const int number = held_signal.exchange(0); number != 0) {
        std::raise(number);
    }
}

} // namespace hullscope
