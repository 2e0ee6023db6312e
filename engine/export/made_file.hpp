// A file that is ready to be written.
#pragma once

#include <string>
#include <vector>

namespace hullscope {

struct MadeFile {
    std::string bytes;
    std::vector<std::string> notes; ///< What its user should be told, such as what it lacks.
};

} // namespace hullscope
