#include "app/workbench/workbench.hpp"

#include "app/platform/platform.hpp"
#include "app/workbench/mode_table.hpp"
#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/mesh/member_names.hpp"

#include <fmt/core.h>

#include <iterator>
#include <thread>
#include <utility>

namespace hullscope {

Workbench::Workbench(const Launch& launch, Settings settings)
    : settings_(std::move(settings)), document_(launch.report_settings),
      loader_(document_, status_, launch.loading, [this](Arrival arrival) { arrive(arrival); }),
      tabs_(mode_kinds(), {document_, loader_, saver_, status_, viewing_, hull_, shapes_, objects_}, launch.mode_flags),
      launch_(launch) {
    settings_.theme = launch.theme.value_or(settings_.theme);
    settings_.text_size = launch.text_size.value_or(settings_.text_size);
    files_.open_paths(launch.paths);
    if (!status_.busy() && !status_.shows(Notice::Kind::error)) {
        loader_.open(launch.source);
    }
}

void Workbench::arrive(Arrival arrival) {
    hull_.open(arrival);
    if (keeps_asset(arrival)) {
        return tabs_.open(arrival);
    }
    shapes_.open(hull_.timeline().moment());
    const Asset& asset = *document_.asset();
    Camera& camera = viewing_.camera;
    if (arrival == Arrival::fresh) {
        objects_.isolated = document_.choice().selected.has_value(); // by --object
    }
    objects_.update();
    if (arrival == Arrival::fresh) {
        camera.up = asset.mesh.up.value_or(camera.up);
        objects_.frame();
    }
    if (const auto* path = std::get_if<std::filesystem::path>(&asset.source);
        path != nullptr && hosting_page() == nullptr) {
        settings_.note_recent(*path);
    }
    tabs_.open(arrival);
    offers_.open(arrival);
    if (const std::optional<Launch> launch = std::exchange(launch_, std::nullopt)) {
        tabs_.choose(launch->mode.value_or(tabs_.number()));
        if (launch->mode && launch->mode != tabs_.number()) {
            status_.fail("--mode check needs a hull to --check");
        }
        mode().timeline().go_to(Moment{launch->step, launch->phase.value_or(no_index)});
        status_.attempt([&] { view_flags_.apply(launch->view, mode()); });
    }
}

void Workbench::update(double seconds) {
    status_.update(seconds);
    saver_.poll();
    document_.results().poll();
    status_.attempt([&] { document_.object_measures().poll(); });
    if (ready()) {
        objects_.update();
        view_flags_.note_layers(mode());
        mode().timeline().advance(seconds);
        mode_moves_ = mode().update(seconds);
    }
}

void Workbench::wait_for_run() {
    for (; mode().timeline().awaited_step(); update(0)) {
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
}

Pace Workbench::pace() const {
    if (ready() && mode().timeline().moving()) {
        return Pace::stepping;
    }
    if (mode_moves_) {
        return Pace::motion;
    }
    const bool working =
        status_.busy() || saver_.working() || document_.results().working() || document_.object_measures().working();
    return working || status_.shows(Notice::Kind::news) ? Pace::progress : Pace::rest;
}

Picture Workbench::scene() const {
    if (ready()) {
        return mode().scene();
    }
    const Caption empty{"Nothing is open", "",
                        "Drop a mesh here, press O to choose one, or press N for random points."};
    return {{.backdrop = viewing_.palette().backdrop}, status_.busy() ? Caption{} : empty};
}

void Workbench::debug_draw(Picture& picture) const {
    if (ready()) {
        mode().debug_draw(picture);
    }
}

std::string Workbench::title() const {
    if (!ready()) {
        return "hullscope";
    }
    const Timeline& timeline = mode().timeline();
    return fmt::format("{} - step {}{} - hullscope", printable(mode().input_name().value_or(document_.name())),
                       timeline.step(),
                       timeline.mid_step() ? fmt::format(" - phase {}", timeline.moment().phase + 1) : "");
}

std::optional<std::vector<std::string>> Workbench::arguments() const {
    std::optional<std::vector<std::string>> words = ready() ? mode().arguments() : std::nullopt;
    if (!words || (!document_.choice().selected && !document_.choice().hidden.empty())) {
        return std::nullopt;
    }
    const auto add = [&](const char* flag, const std::string& value) { words->insert(words->end(), {flag, value}); };
    add("--mode", lower_case(tabs_.kind().name));
    if (const std::optional<Index> selected = document_.choice().selected) {
        add("--object", address_of(document_.asset()->contents->outline, *selected));
    }
    const Timeline& timeline = mode().timeline();
    add("--step", std::to_string(timeline.step()));
    if (timeline.mid_step()) {
        add("--phase", std::to_string(timeline.moment().phase + 1));
    }
    if (const Weld& weld = document_.asset()->mesh.welded_by; weld != Weld::exact()) {
        add("--weld", weld == Weld::off() ? "off" : fmt::format("{}", weld.distance));
    }
    const ReportSettings& report = document_.report_settings();
    if (report.unit || report.assumed_unit) {
        add(report.unit ? "--force-unit" : "--unit", name_of(report.unit ? *report.unit : *report.assumed_unit));
    }
    if (report.scale != 1) {
        add("--scale", fmt::format("{}", report.scale));
    }
    if (report.shading) {
        add("--shading", name_of(*report.shading));
    }
    if (report.rules.source != default_rules().source) {
        add("--rules", to_utf8(absolute_path(path_from_utf8(report.rules.source))));
    }
    if (loader_.options().roles == Roles::ignored) {
        words->emplace_back("--all-parts");
    }
    if (loader_.options().precision == Precision::float32) {
        words->emplace_back("--round-float32");
    }
    std::ranges::move(run_arguments(document_.hull_run()->options), std::back_inserter(*words));
    std::ranges::move(view_flags_.arguments(mode(), document_.asset()->mesh.up.value_or(UpAxis::y)),
                      std::back_inserter(*words));
    return words;
}

std::optional<std::string> Workbench::command_line() const {
    std::optional<std::vector<std::string>> words = arguments();
    if (!words) {
        return std::nullopt;
    }
    words->insert(words->begin(), "hullscope");
    return shell_command(*words);
}

} // namespace hullscope
