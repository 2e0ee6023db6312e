// The two sets of colours. `palette_of` gives them.
#pragma once

namespace hullscope {

enum class Theme { dark, light };

} // namespace hullscope
