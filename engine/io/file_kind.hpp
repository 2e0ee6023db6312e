// What would be lost if an output replaced a file. It is judged by the file itself, so it need not be an input, nor
// load.
#pragma once

#include <filesystem>

namespace hullscope {

enum class FileKind {
    report,  ///< A sheet, page, script or trace of ours, under any name.
    picture, ///< What `render` makes.
    scrap,   ///< Empty, or a few words that no reader of ours has a use for.
    mesh,    ///< In any 3D format, sound or not.
    numbers, ///< Text that may be a list of points.
    material,
    texture,
    buffer,
    rules,
    unknown,
};

/// `file` is a regular file, and no link. Only its start is read.
FileKind kind_of_file(const std::filesystem::path& file);

/// "a mesh".
const char* describe(FileKind kind);

} // namespace hullscope
