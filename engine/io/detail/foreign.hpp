// The files that we do not read, so that each is refused by its name and with what to do.
#pragma once

#include "engine/io/detail/source.hpp"

namespace hullscope::io {

/// Fails if the start or the extension of `source` is that of another format, or it is a stand-in.
void refuse_foreign(Source& source);

/// Fails if `source` only stands in for the real file, as a Git LFS pointer does.
void refuse_stand_in(Source& source);

/// That of a 3D format which is not read, such as .blend, in any letter case.
bool has_foreign_extension(const std::filesystem::path& path);

} // namespace hullscope::io
