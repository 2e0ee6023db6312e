// A desktop has threads, and leaves the loop to the program.
#include "app/platform/platform.hpp"

#include <chrono>
#include <thread>

namespace hullscope {

void keep_turning(std::function<bool()> turn) { // NOLINT(performance-unnecessary-value-param): a browser keeps it
    while (turn()) {
    }
}

std::future<std::any> run_in_background(std::function<std::any()> work) {
    return std::async(std::launch::async, std::move(work));
}

void give_way() {}

void sleep_for(double seconds) {
    std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
}

Page* hosting_page() {
    return nullptr;
}

} // namespace hullscope
