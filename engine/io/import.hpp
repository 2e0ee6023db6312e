// FBX and COLLADA go through Assimp, which can crash or hang on a damaged file. This lets a program run that part in a
// process of its own.
#pragma once

#include "engine/io/load.hpp"

#include <functional>

namespace hullscope {

/// Runs Assimp on the file. The result is only of use to `load_file` in the same build. Throws `Error`.
std::string import_scene(const std::filesystem::path& path);

/// Returns what `import_scene` does, by whatever means.
using Importer = std::function<std::string(const std::filesystem::path& path)>;

/// `import_scene`, or with `yes` its like that also keeps the appearance.
Importer importer_for(ReadAppearance appearance);

/// As the other `load_file`, which imports in the calling process. With `appearance`, `importer` must return what
/// `importer_for(appearance)` does.
Soup load_file(const std::filesystem::path& path, ReadAppearance appearance, const Importer& importer,
               Progress* progress = nullptr);
Soup load_file(const std::filesystem::path& path, const Importer& importer, Progress* progress = nullptr);

} // namespace hullscope
