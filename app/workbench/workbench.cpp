#include "app/workbench/workbench.hpp"

#include "app/modes/collision/collision_mode.hpp"
#include "app/modes/mesh/mesh_mode.hpp"
#include "app/modes/plane/plane_mode.hpp"
#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <chrono>
#include <utility>

namespace hullscope {

Workbench::Workbench(const Launch& launch, Settings settings) : launch_(launch) {
    workspace.settings = std::move(settings);
    workspace.settings.theme = launch.theme.value_or(workspace.settings.theme);
    workspace.settings.text_size = launch.text_size.value_or(workspace.settings.text_size);
    workspace.weld = launch.weld;
    workspace.set_common_settings(launch.report_settings);

    auto hull = std::make_unique<HullMode>(workspace);
    hull_ = hull.get();
    hull_->set_arithmetic(launch.arithmetic);
    hull_->follow_camera = launch.follow_camera;
    modes_.push_back(std::move(hull));
    modes_.push_back(std::make_unique<PlaneMode>(workspace, launch.planar_algorithm));
    auto mesh = std::make_unique<MeshMode>(workspace, *hull_);
    mesh->layers.loops = launch.loops;
    modes_.push_back(std::move(mesh));
    modes_.push_back(std::make_unique<CollisionMode>(workspace, launch.demo));

    workspace.on_open([this]() -> Preparation {
        return [this](const SharedDocument& document, Arrival arrival, Progress&) {
            return [this, document, arrival] { arrive(*document, arrival); };
        };
    });
    workspace.open_paths(launch.paths);
    const bool refused = workspace.notice && workspace.notice->kind == Notice::Kind::error;
    if (workspace.progress() == nullptr && !refused) {
        workspace.open(launch.source);
    }
}

void Workbench::arrive(const Document& document, Arrival arrival) {
    // A mesh after a cloud is there to be inspected, and a cloud after a mesh to be stepped. Points in the plane bring
    // their own tab, which the next cloud does not take away.
    const std::string_view home = document.coordinates == 2        ? "plane"
                                  : document.mesh.is_point_cloud() ? "hull"
                                                                   : "mesh";
    const std::string_view last_home = std::exchange(home_, home);
    const bool leaves_plane = last_home == "plane" && lower_case(mode().name()) == "plane" &&
                              !std::holds_alternative<CloudRecipe>(document.source);
    if (home == "plane" ? arrival == Arrival::fresh
                        : home != last_home && (leaves_plane || &mode().timeline() == &hull_->timeline())) {
        choose_mode(home);
    }
    if (const std::optional<Launch> launch = std::exchange(launch_, std::nullopt)) {
        choose_mode(launch->mode);
        mode().timeline().go_to(Moment{launch->step, launch->phase.value_or(no_index)});
    }
}

std::vector<const char*> Workbench::mode_names() const {
    std::vector<const char*> names;
    names.reserve(modes_.size());
    for (const std::unique_ptr<Mode>& each : modes_) {
        names.push_back(each->name());
    }
    return names;
}

void Workbench::choose_mode(std::size_t number) {
    active_ = number % modes_.size();
}

void Workbench::choose_mode(std::string_view name) {
    for (std::size_t number = 0; number < modes_.size(); ++number) {
        if (lower_case(modes_[number]->name()) == name) {
            active_ = number;
        }
    }
}

bool Workbench::update(double seconds) {
    workspace.poll();
    std::optional<Notice>& notice = workspace.notice;
    if (notice && notice->kind == Notice::Kind::news) {
        notice->seconds_left -= seconds;
        if (notice->seconds_left <= 0) {
            notice.reset();
        }
    }
    bool busy = workspace.progress() != nullptr || (notice && notice->kind == Notice::Kind::news);
    if (ready()) {
        mode().timeline().advance(seconds);
        busy |= mode().update(seconds) || mode().timeline().moving();
    }
    return busy;
}

void Workbench::wait_for_load(double seconds) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
    while (workspace.progress() != nullptr && std::chrono::steady_clock::now() < end) {
        workspace.poll(0.01);
    }
}

Picture Workbench::picture() const {
    if (ready()) {
        return mode().picture();
    }
    const Caption empty{"Nothing is open", "Drop a mesh here, press O to choose one, or press N for random points."};
    return {{.backdrop = workspace.palette().backdrop}, workspace.progress() != nullptr ? Caption{} : empty};
}

std::string Workbench::title() const {
    if (!ready()) {
        return "hullscope";
    }
    const Timeline& timeline = mode().timeline();
    return fmt::format("{} - step {}{} - hullscope",
                       printable(mode().input_name().value_or(workspace.document()->name)), timeline.step(),
                       timeline.mid_step() ? fmt::format(" - phase {}", timeline.moment().phase + 1) : "");
}

std::optional<std::string> Workbench::command_line() const {
    std::optional<std::vector<std::string>> words = ready() ? mode().arguments() : std::nullopt;
    if (!words) {
        return std::nullopt;
    }
    const auto add = [&](const char* flag, const std::string& value) { words->insert(words->end(), {flag, value}); };
    words->insert(words->begin(), "hullscope");
    add("--mode", lower_case(mode().name()));
    const Timeline& timeline = mode().timeline();
    add("--step", std::to_string(timeline.step()));
    if (timeline.mid_step()) {
        add("--phase", std::to_string(timeline.moment().phase + 1));
    }
    if (const Weld& weld = workspace.document()->mesh.welded_by; weld != Weld::exact()) {
        add("--weld", weld == Weld::off() ? "off" : fmt::format("{}", weld.distance));
    }
    const ReportSettings& report = workspace.report_settings();
    if (report.unit || report.assumed_unit) {
        add(report.unit ? "--force-unit" : "--unit", name_of(report.unit ? *report.unit : *report.assumed_unit));
    }
    if (report.shading) {
        add("--shading", name_of(*report.shading));
    }
    if (report.rules.source != default_rules().source) {
        add("--rules", to_utf8(std::filesystem::absolute(path_from_utf8(report.rules.source))));
    }
    if (hull_->arithmetic() == Arithmetic::float32) {
        words->emplace_back("--float32");
    }
    return shell_command(*words);
}

} // namespace hullscope
