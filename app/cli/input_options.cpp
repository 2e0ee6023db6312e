#include "app/cli/input_options.hpp"

#include "app/cli/camera_options.hpp"
#include "app/cli/debugging_options.hpp"
#include "app/cli/mesh_options.hpp"
#include "app/workbench/launch.hpp"
#include "app/workbench/mode_table.hpp"
#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/mesh/samples.hpp"

#include <algorithm>

namespace hullscope {
namespace {

CloudRecipe& cloud_of(InputChoice& choice) {
    return choice.cloud ? *choice.cloud : choice.cloud.emplace();
}

std::vector<Edit> edits_of(const std::string& text) {
    try {
        return parse_edits(text);
    } catch (const Error& error) {
        throw UsageError(error.what());
    }
}

std::vector<double> parse_number_list(const std::string& text) {
    std::vector<double> numbers;
    for (const std::string_view item : split_at_commas(text)) {
        numbers.push_back(parse_real_number(std::string(item), -1e6, 1e6));
    }
    return numbers;
}

/// A mode's own flag also chooses its tab, unless another option does.
Option option_for(const ModeFlag& flag, std::size_t mode, Launch& launch) {
    const auto take = [&flag, mode, &launch](std::size_t value) {
        launch.mode_flags.set(flag, value);
        launch.mode = launch.mode.value_or(mode);
    };
    if (flag.takes_numbers) {
        return {flag.name, Arity::one, "X,Y,...", flag.help, [&flag, &launch, take](const std::string& text) {
                    launch.mode_flags.set_numbers(flag, parse_number_list(text));
                    take(0);
                }};
    }
    if (flag.values.empty()) {
        return {flag.name, Arity::flag, "", flag.help, [take](const std::string&) { take(0); }};
    }
    return choice_option(flag.name, {flag.values.begin(), flag.values.end()}, flag.help, take);
}

/// The modes' own options that take a value, or those that take none.
std::vector<Option> mode_options(Launch& launch, Arity arity) {
    std::vector<Option> options;
    for (std::size_t mode = 0; mode < mode_kinds().size(); ++mode) {
        for (const ModeFlag& flag : mode_kinds()[mode].flags) {
            if (Option option = option_for(flag, mode, launch); option.arity == arity) {
                options.push_back(std::move(option));
            }
        }
    }
    return options;
}

Option tab_option(Launch& launch) {
    std::vector<std::string> names;
    for (const ModeKind& kind : mode_kinds()) {
        names.push_back(lower_case(kind.name));
    }
    return choice_option("--mode", names, "The tab", [&](std::size_t i) { launch.mode = i; });
}

} // namespace

Source InputChoice::source() const {
    if (int{!paths.empty()} + int{cloud.has_value()} + int{sample.has_value()} > 1) {
        throw UsageError("give one input: a file, a --sample, or a cloud by --points, --shape and --seed");
    }
    if (!edits.empty() && !sample) {
        throw UsageError("--edit needs a --sample");
    }
    if (!paths.empty()) {
        return paths.front();
    }
    return sample ? Source(SampleName{sample->name, edits}) : Source(cloud.value_or(CloudRecipe{}));
}

Option choice_option(std::string flag, std::vector<std::string> names, std::string help,
                     std::function<void(std::size_t)> take) {
    std::string list;
    for (const std::string& name : names) {
        list += (list.empty() ? "" : ", ") + name;
    }
    return {std::move(flag), Arity::one, "NAME", std::move(help) + ": " + list,
            [names = std::move(names), list, take = std::move(take)](const std::string& value) {
                const auto found = std::ranges::find(names, lower_case(value),
                                                     [](const std::string& name) { return lower_case(name); });
                if (found == names.end()) {
                    throw UsageError("'" + value + "' is not one of " + list);
                }
                take(found - names.begin());
            }};
}

std::vector<Option> input_options(InputChoice& choice, Arity files) {
    std::vector<std::string> shapes;
    for (const CloudKind& kind : cloud_kinds()) {
        shapes.emplace_back(kind.name);
    }
    std::vector<std::string> samples;
    for (const MeshSample& sample : mesh_samples()) {
        samples.emplace_back(sample.name);
    }
    return {
        {files == Arity::many ? "paths" : "file", files, "PATH",
         files == Arity::many ? "Meshes, point lists or folders" : "A mesh or a point list",
         [&](const std::string& path) { choice.paths.push_back(path_from_utf8(path)); }},
        {"--points", Arity::one, "N", "Make a cloud of N points (100)",
         [&](const std::string& text) {
             cloud_of(choice).count = static_cast<std::size_t>(parse_whole_number(text, 1, CloudRecipe::max_count));
         }},
        choice_option("--shape", shapes, "The cloud's shape",
                      [&](std::size_t i) { cloud_of(choice).shape = cloud_kinds()[i].shape; }),
        {"--seed", Arity::one, "S", "The cloud's seed (1)",
         [&](const std::string& text) { cloud_of(choice).seed = parse_whole_number(text, 0, UINT64_MAX); }},
        choice_option("--sample", samples, "A built-in mesh",
                      [&choice, samples](std::size_t i) { choice.sample = {samples[i]}; }),
        {"--edit", Arity::one, "EDITS", "Edit a small sample, as in split-edge:5,split-face:1,remove-face:2",
         [&](const std::string& text) { choice.edits = edits_of(text); }},
    };
}

std::vector<Option> view_options(Launch& launch) {
    const std::vector<Option> stepping{
        {"--phase", Arity::one, "P", "Stop at this phase of the step, from 1",
         [&](const std::string& text) {
             launch.phase = static_cast<Index>(parse_whole_number(text, 1, phases_per_step) - 1);
         }},
    };
    const std::vector<Option> looks_and_reports{
        choice_option("--theme", {"dark", "light"}, "The colours",
                      [&](std::size_t i) { launch.theme = static_cast<Theme>(i); }),
        choice_option("--text", {"normal", "large"}, "The size of text",
                      [&](std::size_t i) { launch.text_size = static_cast<TextSize>(i); }),
        object_option(launch.loading.object),
        all_parts_option(launch.loading.roles),
        weld_option(launch.loading.weld),
        unit_option(launch.report_settings),
        force_unit_option(launch.report_settings),
        scale_option(launch.report_settings),
        shading_option(launch.report_settings),
        rules_option(launch.report_settings),
    };
    std::vector<Option> options{tab_option(launch)};
    append(options, mode_options(launch, Arity::one));
    append(options, stepping);
    append(options, debugging_options(launch.loading));
    append(options, mode_options(launch, Arity::flag));
    append(options, camera_options(launch.view));
    append(options, looks_and_reports);
    return options;
}

void append(std::vector<Option>& options, const std::vector<Option>& more) {
    options.insert(options.end(), more.begin(), more.end());
}

} // namespace hullscope
