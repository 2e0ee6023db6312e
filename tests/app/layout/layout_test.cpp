#include "tests/app/layout/layout.hpp"
#include "tests/support/files.hpp"

#include <doctest/doctest.h>

using namespace hullscope::testing;

TEST_CASE("no include runs against the layout") {
    const std::filesystem::path root = HULLSCOPE_SOURCE;
    for (const char* top : {"app", "engine"}) {
        std::size_t count = 0;
        for (const std::filesystem::path& file : std::filesystem::recursive_directory_iterator(root / top)) {
            if (file.extension() == ".cpp" || file.extension() == ".hpp") {
                const std::vector<Include> includes =
                    includes_in(file.lexically_relative(root).generic_string(), contents_of(file));
                count += includes.size();
                for (const std::string& fault : layout_faults(includes)) {
                    FAIL_CHECK(fault);
                }
            }
        }
        CHECK(count > 100);
    }
}

TEST_CASE("each kind of include that runs against the layout is found") {
    const std::vector<std::pair<std::string, std::string>> planted{
        {"app/ui/widgets.hpp", R"(#include "app/viewer/commands.hpp")"},
        {"app/document/asset.cpp", "  #  include <app/view/camera.hpp> // why"},
        {"app/modes/mesh/mesh_mode.hpp", R"(#include "app/modes/hull/hull_mode.hpp")"},
        {"app/modes/mesh/mesh_mode.hpp", R"(#include "../hull/hull_mode.hpp")"},
        {"app/modes/mesh/mesh_mode.hpp", R"(#include "app/modes/mesh/../hull/hull_mode.hpp")"},
        {"app/modes/mode.hpp", R"(#include "app/modes/hull/hull_mode.hpp")"},
        {"app/viewer/panel.cpp", R"(#include "app/modes/hull/hull_mode.hpp")"},
        {"app/overlays/hull/guides.cpp", R"(#include "app/modes/mode.hpp")"},
        {"app/cli/hull.cpp", R"(#include "app/platform/linux/child.hpp")"},
        {"app/cli/hull.cpp", R"(#include "engine/hull/detail/hull_builder.hpp")"},
        {"app/cli/hull.cpp", "#include <tbb/global_control.h>"},
        {"app/cli/hull.cpp", "#include <unistd.h>"},
        {"app/cli/hull.cpp", "#include <windows.h>"},
        {"app/cli/hull.cpp", R"(#include "tests/support/files.hpp")"},
        {"app/misc/things.cpp", "#include <vector>"},
        {"engine/core/text.cpp", R"(#include "app/platform/platform.hpp")"},
        {"engine/collision/fit.cpp", R"(#include "engine/io/load.hpp")"},
        {"engine/hull/checks.cpp", R"(#include "engine/topology/topology.hpp")"},
        {"engine/mesh/weld.cpp", "#include <assimp/scene.h>"},
        {"engine/export/write_scene.cpp", R"(#include "engine/io/formats/readers.hpp")"},
    };
    for (const auto& entry : planted) {
        CAPTURE(entry.second);
        CHECK(layout_faults(includes_in(entry.first, "// A file.\n" + entry.second + "\n")).size() == 1);
    }
}
