#include "app/cli/command_line.hpp"

int main(int argc, char** argv) {
    using namespace hullscope;
    const std::vector<CliCommand> commands{
        CliCommand{.run = [] { return ExitStatus::done; }},
    };
    return static_cast<int>(run_command_line(commands, argc, argv));
}
