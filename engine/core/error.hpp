// The exceptions that the engine throws.
#pragma once

#include <stdexcept>

namespace hullscope {

/// An input or output failed. The message is for the user: the file, the place, the cause and what to do.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Work stopped because `Progress::cancel` was called.
class Cancelled : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

} // namespace hullscope
