#include "app/cli/window.hpp"

#include "app/cli/debugging_options.hpp"
#include "app/cli/input_options.hpp"
#include "app/viewer/viewer.hpp"

namespace hullscope {

CliCommand window_command() {
    const auto input = std::make_shared<InputChoice>();
    const auto launch = std::make_shared<Launch>();
    std::vector<Option> options = input_options(*input, Arity::many);
    options.push_back({"--step", Arity::one, "K", "Start at this step", [launch](const std::string& text) {
                           launch->step = static_cast<Index>(parse_whole_number(text, 0, no_index));
                       }});
    append(options, view_options(*launch));
    append(options, {{"--no-panel", Arity::flag, "", "Start with the panel hidden",
                      [launch](const std::string&) { launch->panel = false; }},
                     {"--full-screen", Arity::flag, "", "Start on the whole screen",
                      [launch](const std::string&) { launch->full_screen = true; }}});
    return {"", "Step through QuickHull, and inspect a mesh's topology and LOD Group, in a window", options,
            [input, launch] {
                check_debugging_options(launch->loading);
                const Source source = input->source();
                launch->source = input->paths.empty() ? source : CloudRecipe{}; // the paths may name only rules
                launch->paths = input->paths;
                run_viewer(*launch);
                return ExitStatus::done;
            }};
}

} // namespace hullscope
