#include "app/cli/render.hpp"

#include "app/cli/debugging_options.hpp"
#include "app/cli/input_options.hpp"
#include "app/cli/outputs.hpp"
#include "app/document/save_file.hpp"
#include "app/render/gif.hpp"
#include "app/workbench/film.hpp"
#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/export/png.hpp"

#include <fmt/core.h>

namespace hullscope {
namespace {

constexpr Index all_steps = no_index;
constexpr Index max_frames = 200;

struct Request {
    InputChoice input;
    Launch launch;
    std::filesystem::path output;
    std::optional<Index> steps;
    Pixels size{1080, 720};
    bool every_phase = false;
};

Pixels parse_size(const std::string& text) {
    const std::size_t cross = text.find('x');
    if (cross == std::string::npos) {
        throw UsageError("'" + text + "' is not a size such as 1280x720");
    }
    return {parse_whole_number(text.substr(0, cross), 16, 8192), parse_whole_number(text.substr(cross + 1), 16, 8192)};
}

/// The moments of an animation from step 0 to `last`. A long run shows evenly spaced steps.
std::vector<Moment> moments_of(Timeline timeline, Index last, bool every_phase) {
    std::vector<Moment> moments;
    timeline.go_to(0);
    for (; every_phase && moments.size() < max_frames && timeline.steps_done() < last; timeline.phase_forward()) {
        moments.push_back(timeline.moment());
    }
    const Index first = timeline.steps_done();
    const Index strides = std::min(last - first, max_frames - 1);
    for (Index stride = 0; stride <= strides; ++stride) {
        moments.push_back(
            {first + static_cast<Index>(std::uint64_t{last - first} * stride / std::max<Index>(strides, 1)), no_index});
    }
    if (strides < last - first) {
        print_message(
            fmt::format("the run has {} steps; the animation shows {} of them, evenly spaced", last, strides + 1));
    }
    return moments;
}

std::string animate(Film& film, const Timeline& timeline, Index last, bool every_phase) {
    std::vector<GifFrame> frames;
    const std::vector<Moment> moments = moments_of(timeline, last, every_phase);
    const double pace = every_phase ? 1.2 : std::max(1 / timeline.steps_per_second, 0.04);
    frames.reserve(moments.size());
    for (const Moment moment : moments) {
        frames.push_back({[&film, moment] { return film.shoot(moment); }, pace});
    }
    frames.back().seconds = 2.5;
    return gif_encoder()(frames);
}

ExitStatus render(Request& request) {
    const std::string extension = lower_case(to_utf8(request.output.extension()));
    if (extension != ".png" && extension != ".gif") {
        throw UsageError("name the output with -o FILE.png or -o FILE.gif");
    }
    if (extension == ".gif" && gif_encoder() == nullptr) {
        throw Error(to_utf8(request.output) + ": animated GIFs are missing from this build, and only the one for Linux "
                                              "has them; draw each step with --step N -o FILE.png");
    }
    check_debugging_options(request.launch.loading);
    request.launch.source = request.input.source();
    const std::array outputs{
        OutputFile{request.output, OutputKind::picture, "-o", extension == ".png" ? "step.png" : "run.gif"}};
    check_outputs(outputs, with_debugged_files(request.input.paths, request.launch.loading));
    ViewChoice& view = request.launch.view;
    if (extension == ".gif") { // turning would cut from side to side
        view.turning = view.turning.value_or(Turning::never);
    } else if (view.stance) {
        view.turning = Turning::never;
    }
    Workbench bench(request.launch, Settings{});
    bench.status().wait_for_task(1e9);
    if (!bench.ready()) {
        throw Error(bench.status().notice().value().text);
    }
    if (bench.status().shows(Notice::Kind::error)) {
        throw UsageError(bench.status().notice().value().text);
    }
    check_outputs(outputs, bench.document().hull_run()->files()); // a picture of ours may serve as a texture
    for (const std::string& warning : bench.document().report().warnings) {
        print_message(warning);
    }

    bench.wait_for_run();
    const Timeline& timeline = bench.mode().timeline();
    const bool tab_is_chosen = request.launch.mode || request.launch.loading.run.checks();
    const Index still =
        tab_is_chosen && bench.tabs().kind().still == Still::first_step ? 0 : bench.mode().result_step();
    const Index wanted = request.steps.value_or(extension == ".png" ? still : all_steps);
    if (wanted != all_steps && wanted > timeline.last_step()) {
        print_message(fmt::format("the run ends at step {}", timeline.last_step()));
    }
    const Index last = std::min(wanted, timeline.last_step());
    Film film(bench, request.size);
    save_file(request.output, extension == ".png"
                                  ? encode_png(film.shoot({last, request.launch.phase.value_or(no_index)}))
                                  : animate(film, timeline, last, request.every_phase));
    return ExitStatus::done;
}

} // namespace

CliCommand render_command() {
    const auto request = std::make_shared<Request>();
    Request& r = *request;
    std::vector<Option> options = input_options(r.input, Arity::one);
    append(options, {
                        {"-o,--output", Arity::one, "FILE", "A .png of one step, or a .gif of the run up to it",
                         [&r](const std::string& path) { r.output = path_from_utf8(path); }},
                        {"--step,--steps", Arity::one, "N|all",
                         "How many steps to take (all; for a .png of the mesh, lod, collision or check mode, 0, and of "
                         "the decompose mode, up to the fewest hulls that fit)",
                         [&r](const std::string& text) {
                             r.steps = text == "all" ? all_steps
                                                     : static_cast<Index>(parse_whole_number(text, 0, all_steps - 1));
                         }},
                        {"--size", Arity::one, "WxH", "In pixels (1080x720)",
                         [&r](const std::string& text) { r.size = parse_size(text); }},
                        {"--every-phase", Arity::flag, "", "Give each phase a frame of the .gif",
                         [&r](const std::string&) { r.every_phase = true; }},
                    });
    append(options, view_options(r.launch));
    return {"render", "Draw a step as a PNG, or a run as an animated GIF", options,
            [request] { return render(*request); }};
}

} // namespace hullscope
