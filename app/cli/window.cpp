#include "app/cli/window.hpp"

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
    return {"", "Step through QuickHull, and inspect a mesh's topology and LOD Group, in a window", options,
            [input, launch] {
                const Source source = input->source();
                launch->source = input->paths.empty() ? source : CloudRecipe{}; // the paths may name only rules
                launch->paths = input->paths;
                run_viewer(*launch);
                return ExitStatus::done;
            }};
}

} // namespace hullscope
