// The checks that a command makes before it starts its work, so that no output is refused late and no file is lost.
#pragma once

#include <filesystem>
#include <span>
#include <string_view>

namespace hullscope {

/// It decides which existing files an output may replace.
enum class OutputKind {
    report,  ///< Also a script or a trace. It replaces only another.
    picture, ///< It replaces only another.
    hull,    ///< It replaces a mesh, but nothing that meshes need.
};

struct OutputFile {
    std::filesystem::path path; ///< Empty if this output is not wanted.
    OutputKind kind;
    std::string_view option;  ///< "--csv"
    std::string_view example; ///< A usual name for it: "audit.csv".
};

/// Throws if an output cannot be written, is named twice, is one of the inputs, or would replace someone's work.
void check_outputs(std::span<const OutputFile> outputs, std::span<const std::filesystem::path> inputs);

} // namespace hullscope
