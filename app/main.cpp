#include "app/cli/command_line.hpp"
#include "app/cli/hull.hpp"
#include "app/cli/import.hpp"
#include "app/cli/inspect.hpp"
#include "app/cli/render.hpp"
#include "app/cli/window.hpp"
#include "app/platform/platform.hpp"

int main(int argc, char** argv) {
    using namespace hullscope;
    const std::vector<CliCommand> commands{
        window_command(), inspect_command(), hull_command(), render_command(), import_command(),
    };
    return static_cast<int>(run_command_line(commands, start_program(argc, argv)));
}
