#include "tests/app/layout/layout.hpp"

#include <algorithm>
#include <filesystem>
#include <optional>
#include <sstream>

namespace hullscope::testing {
namespace {

using Names = std::vector<std::string_view>;

/// From the bottom up. A folder may include its own headers and those of lower layers, but not its neighbours'.
const std::vector<Names> layers{
    {"engine/core/"},
    {"engine/mesh/", "engine/shapes/"},
    {"engine/hull/", "engine/topology/", "engine/debug_draw/"},
    {"engine/collision/"},
    {"engine/decompose/"}, // the top of hullscope::geometry
    {"engine/io/", "engine/lod/"},
    {"engine/export/"},
    {"engine/report/"},
    {"app/platform/"},
    {"app/document/"},
    {"app/view/"},
    {"app/render/"},
    {"app/ui/"},
    {"app/overlays/"},
    {"app/modes/"},
    {"app/workbench/"},
    {"app/viewer/"},
    {"app/cli/"},
    {"app/main.cpp"},
};

struct Confinement {
    Names headers; ///< How their paths start.
    Names users;   ///< Likewise.
};

/// Every header that is neither ours nor the standard library's is listed here, with who may know of it.
const std::vector<Confinement> libraries{
    {{"glm/", "fmt/"}, {"engine/", "app/"}},
    {{"tbb/", "oneapi/"}, {"engine/core/parallel.cpp"}},
    {{"fast_float/"}, {"engine/core/from_chars.cpp"}},
    {{"utf8.h"}, {"engine/core/", "engine/io/"}},
    {{"hwy/"}, {"engine/hull/detail/"}},
    {{"assimp/", "draco/", "pugixml.hpp", "tiny_gltf.h", "tiny_obj_loader.h", "zip.h"}, {"engine/io/"}},
    {{"meshoptimizer.h"}, {"engine/io/", "engine/export/", "engine/lod/", "app/document/"}},
    {{"stb_"}, {"engine/io/", "engine/export/", "app/platform/web/"}},
    {{"cgif.h"}, {"app/render/"}},
    {{"nlohmann/"}, {"engine/io/", "engine/export/", "engine/report/", "app/"}},
    {{"toml++/"}, {"engine/lod/"}},
    {{"embedded/"}, {"engine/lod/", "engine/report/", "app/render/"}},
    {{"windows.h"}, {"app/platform/windows/", "engine/core/paths.cpp"}},
    {{"dwrite_3.h", "psapi.h", "wrl/"}, {"app/platform/windows/"}},
    {{"GLES3/"}, {"app/platform/web/"}},
    {{"EGL/", "fontconfig/", "pango/", "sys/", "fcntl.h", "io.h", "poll.h", "spawn.h", "unistd.h", "csignal"},
     {"app/platform/"}},
    {{"glad/"}, {"app/render/"}},
    {{"imgui.h", "imgui_impl_opengl3.h"}, {"app/ui/", "app/platform/web/glfw.cpp"}},
    {{"GLFW/", "imgui_impl_glfw.h"}, {"app/viewer/window.cpp", "app/platform/web/", "app/platform/windows/"}},
    {{"CLI/"}, {"app/cli/parser.cpp"}},
};

bool starts_with_any(std::string_view path, const Names& starts) {
    return std::ranges::any_of(starts, [&](std::string_view start) { return path.starts_with(start); });
}

std::optional<std::size_t> layer_of(std::string_view path) {
    const auto layer =
        std::ranges::find_if(layers, [&](const Names& folders) { return starts_with_any(path, folders); });
    return layer != layers.end() ? std::optional<std::size_t>(layer - layers.begin()) : std::nullopt;
}

/// The first `depth` folders of a path, as in "app/modes/". Empty if it is not that deep.
std::string_view folder_of(std::string_view path, int depth) {
    std::size_t end = 0;
    for (int level = 0; level < depth; ++level) {
        if (end = path.find('/', end) + 1; end == 0) {
            return {};
        }
    }
    return path.substr(0, end);
}

const char* fault_of_our_header(std::string_view file, std::string_view header) {
    if (!layer_of(header)) {
        return "that folder has no place in the layout";
    }
    const bool same_folder = folder_of(file, 2) == folder_of(header, 2);
    if (!same_folder && layer_of(header) >= layer_of(file)) {
        return "a folder includes only those below it";
    }
    const std::string_view inner = folder_of(header, 3);
    if (header.starts_with("engine/") && !inner.empty() && !same_folder) {
        return "the subfolders of an engine folder are its own";
    }
    if (header.starts_with("app/modes/") && !inner.empty() && !file.starts_with(inner) &&
        file != "app/workbench/mode_table.cpp") {
        return "only the table of modes knows a mode";
    }
    if (header.starts_with("app/platform/") && header != "app/platform/platform.hpp" && !same_folder) {
        return "the platform has one header";
    }
    return nullptr;
}

const char* fault_of(const Include& include) {
    const std::string_view header = include.header;
    if (!layer_of(include.file)) {
        return "its folder has no place in the layout";
    }
    if (std::filesystem::path(header).lexically_normal().generic_string() != header || header.starts_with("..")) {
        return "includes are written from the root";
    }
    if (starts_with_any(header, {"app/", "engine/"})) {
        return fault_of_our_header(include.file, header);
    }
    for (const Confinement& library : libraries) {
        if (starts_with_any(header, library.headers)) {
            return starts_with_any(include.file, library.users) ? nullptr : "that library is for other files to know";
        }
    }
    const bool standard = header.find_first_of("./") == std::string_view::npos;
    return standard ? nullptr : "it is not written from the root, or is of a library that the layout does not list";
}

} // namespace

std::vector<Include> includes_in(const std::string& file, const std::string& text) {
    std::vector<Include> includes;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        std::erase_if(line, [](char letter) { return letter == ' ' || letter == '\t'; });
        if (line.starts_with("#include\"") || line.starts_with("#include<")) {
            const std::size_t start = std::string_view("#include<").size();
            includes.push_back({file, line.substr(start, line.find_first_of("\">", start) - start)});
        }
    }
    return includes;
}

std::vector<std::string> layout_faults(const std::vector<Include>& includes) {
    std::vector<std::string> faults;
    for (const Include& include : includes) {
        if (const char* fault = fault_of(include)) {
            faults.push_back(include.file + " includes " + include.header + ": " + fault);
        }
    }
    return faults;
}

} // namespace hullscope::testing
