// What another program says that its hull code did. docs/debugging.md has the file's format.
#pragma once

#include "engine/hull/steps.hpp"

#include <string>
#include <variant>

namespace hullscope {

/// By its number, or by its corners from any of them.
using FaceName = std::variant<FaceId, Triangle>;

struct LoggedStep {
    enum class Faces {
        logged,
        left_to_us, ///< The line has only an eye.
    };

    Index eye = no_index; ///< None in the first step, and only there.
    Faces faces = Faces::logged;
    std::vector<FaceName> removed;
    std::vector<Triangle> created;
    std::vector<Index> discarded; ///< Empty if the log does not say.
};

/// Every point that it names exists. Nothing else need be true.
struct StepLog {
    std::vector<LoggedStep> steps; ///< At least one.
    bool cut_off = false;          ///< It ended in the middle of a line, which is left out.
};

} // namespace hullscope
