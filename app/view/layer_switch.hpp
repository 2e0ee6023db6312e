// A part of the picture that can be turned off, as the command line sees it.
#pragma once

namespace hullscope {

struct LayerSwitch {
    const char* name; ///< As --show and --hide take it: "hull-faces".
    bool& shown;
};

} // namespace hullscope
