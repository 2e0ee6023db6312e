// How the program opens a file that the user names: as `load_file` does, but safe from a crash or a hang in Assimp.
#pragma once

#include "engine/io/load.hpp"

#include <filesystem>

namespace hullscope {

/// Throws `Error` or `Cancelled`. For FBX and COLLADA it starts the program again, with `import_command_name`.
Soup open_file(const std::filesystem::path& path, ReadAppearance appearance, Progress* progress = nullptr);

/// The command takes a file. It prints what `import_scene` returns and succeeds, or prints the error and fails.
inline constexpr const char* import_command_name = "import-scene";
inline constexpr const char* import_appearance_flag = "--appearance";

} // namespace hullscope
