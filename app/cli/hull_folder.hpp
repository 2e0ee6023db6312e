// `hullscope hull FOLDER -o OTHER_FOLDER`: a file of hulls for every mesh, in the same subfolders.
#pragma once

#include "app/cli/hull_options.hpp"

namespace hullscope {

/// The one asked for, else the engine's, else the input's own if it is written, else OBJ.
SceneFormat format_in_folder(const HullOptions& options, const std::filesystem::path& input);

/// A file that fails is reported, and the rest go on.
ExitStatus convert_folder(const HullOptions& options);

} // namespace hullscope
