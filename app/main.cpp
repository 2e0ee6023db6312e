#include "app/cli/command_line.hpp"
#include "app/cli/inspect.hpp"

int main(int argc, char** argv) {
    using namespace hullscope;
    const std::vector<CliCommand> commands{
        CliCommand{.run = [] { return ExitStatus::done; }},
        inspect_command(),
    };
    return static_cast<int>(run_command_line(commands, argc, argv));
}
