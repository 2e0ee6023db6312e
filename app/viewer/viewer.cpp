#include "app/viewer/viewer.hpp"

#include "app/render/image_files.hpp"
#include "app/render/scene_renderer.hpp"
#include "app/ui/readout_file.hpp"
#include "app/viewer/chrome.hpp"
#include "app/viewer/frame_pacer.hpp"
#include "app/viewer/hud.hpp"
#include "app/viewer/layout.hpp"
#include "app/viewer/mouse_control.hpp"
#include "app/viewer/panel.hpp"
#include "app/workbench/annotations.hpp"

#include <algorithm>
#include <chrono>

namespace hullscope {
namespace {

constexpr double first_load_seconds = 0.15; // a small input is there in the very first frame
constexpr double refine_seconds = 0.015;    // between two looks at the input

double now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

class Viewer {
public:
    Viewer(const Launch& launch, const std::filesystem::path& settings_file)
        : settings_file_(settings_file), saved_(read_settings(settings_file)), bench_(launch, saved_),
          window_(saved_.window_size, {bench_.settings().theme, text_scale(bench_.settings().text_size)}) {}

    /// Only this waits. A host with a loop of its own, such as a browser, needs nothing but `turn`.
    void run();
    void turn();

private:
    void frame(double seconds);
    void run_commands(std::span<const InputEvent> input, const Layout& layout);
    void update(double seconds);
    void show(const Picture& picture, const Layout& layout);
    void draw_panels(const Layout& layout);

    void press(const KeyPress& key);
    void draw_cards(const Layout& layout);
    void take_snapshot(const Layout& layout);
    void save_settings();
    [[nodiscard]] Activity activity();

    /// From the window's bottom left corner, as OpenGL counts.
    [[nodiscard]] Pixels scene_corner(const Layout& layout) const {
        return {0, window_.size().y - layout.scene_pixels.y};
    }

    std::filesystem::path settings_file_;
    Settings saved_;
    Workbench bench_;
    Window window_;
    SceneRenderer renderer_;
    Chrome chrome_;
    Commands commands_{bench_, window_, chrome_};
    MouseControl mouse_;
    FramePacer pacer_;
    ReadoutFile readout_file_{window_.ui().readout()};
};

void Viewer::frame(double seconds) {
    const Settings& settings = bench_.settings();
    const std::vector<InputEvent> input = window_.begin_frame(settings.theme, text_scale(settings.text_size));
    const Layout layout(window_.ui());

    run_commands(input, layout);
    update(seconds);

    Picture picture = bench_.scene();
    if (bench_.viewing().debug_geometry) {
        bench_.debug_draw(picture);
    }
    show(picture, layout);

    draw_panels(layout);
    window_.end_frame();
}

void Viewer::run() {
    bench_.status().wait_for_task(first_load_seconds);
    while (!window_.closing()) {
        window_.wait_for_input(pacer_.patience(now(), activity()));
        turn();
    }
    bench_.settings().window_size = window_.size_in_points();
    save_settings();
}

void Viewer::turn() {
    if (window_.poll_input()) {
        pacer_.note_input(now());
    }
    if (pacer_.take_file_check(now(), activity())) {
        bench_.loader().check_files();
    }
    if (pacer_.refining_due(now(), activity()) && renderer_.refine(refine_seconds)) {
        pacer_.note_new_picture();
    }
    if (pacer_.frame_due(now(), activity())) {
        frame(pacer_.begin_frame(now()));
        pacer_.end_frame(activity().pace);
        save_settings();
    }
    readout_file_.update(pacer_.at_rest(activity()));
}

Activity Viewer::activity() {
    const bool chores = commands_.pending() || chrome_.folder_table.working() || chrome_.snapshot != Snapshot::none;
    const Activity::Scene unfinished =
        chrome_.snapshot == Snapshot::none ? Activity::Scene::draft : Activity::Scene::urgent;
    return {.pace = std::max(bench_.pace(), chores ? Pace::progress : Pace::rest),
            .scene = renderer_.complete() ? Activity::Scene::complete : unfinished,
            .visible = window_.size().x > 0 && window_.size().y > 0,
            .watching_files = bench_.loader().watching_files()};
}

void Viewer::run_commands(std::span<const InputEvent> input, const Layout& layout) {
    commands_.run(); // those of the last frame's buttons, and those that had to wait
    for (const InputEvent& event : input) {
        if (const auto* key = std::get_if<KeyPress>(&event)) {
            press(*key);
        } else if (const auto* drop = std::get_if<Drop>(&event)) {
            chrome_.chooser.close();
            bench_.files().open_paths(drop->paths);
        } else if (bench_.ready()) {
            mouse_.handle(event, bench_.mode(), layout.view_from(bench_.mode().camera()), layout.scale);
        }
    }
}

void Viewer::press(const KeyPress& key) {
    readout_file_.note_key(key.key);
    const std::optional<Command> command = command_for(key.key);
    // The chooser's field takes the keyboard a frame or two after it opens.
    const bool listening = chrome_.chooser.is_open() ? command == Command::close : !ImGui::GetIO().WantTextInput;
    if (command && listening && (!key.repeated || repeats(*command))) {
        commands_.post(*command);
        commands_.run();
    }
}

void Viewer::update(double seconds) {
    if (chrome_.snapshot != Snapshot::developing) {
        bench_.update(seconds);
        chrome_.folder_table.update(bench_);
    }
    if (chrome_.snapshot == Snapshot::wanted) {
        chrome_.snapshot = Snapshot::developing;
    }
}

void Viewer::show(const Picture& picture, const Layout& layout) {
    const View view = layout.view_from(bench_.mode().camera());
    renderer_.show(picture.scenery, view, layout.scene_pixels);
    renderer_.picture().copy_to(0, scene_corner(layout));
    draw_annotations(window_.ui(), layout.scene, picture, view);
}

void Viewer::draw_panels(const Layout& layout) {
    Ui& ui = window_.ui();
    draw_transport(ui, layout.bar, commands_, bench_.mode().timeline());
    draw_panel(ui, layout.panel, commands_, bench_);
    if (chrome_.snapshot == Snapshot::developing && renderer_.complete()) {
        ui.end_frame();
        take_snapshot(layout);
    } else {
        draw_cards(layout);
        ui.end_frame();
    }
    window_.set_title(bench_.title());
}

/// What lies over the scene, and is no part of a saved picture.
void Viewer::draw_cards(const Layout& layout) {
    Ui& ui = window_.ui();
    draw_key_hints(ui, layout.scene, bench_.viewing());
    if (bench_.ready()) {
        bench_.mode().annotate(ui, layout.scene, layout.view_from(bench_.mode().camera()), mouse_.resting_cursor());
    }
    chrome_.folder_table.draw(ui, layout.scene, bench_.files());
    draw_messages(ui, layout.scene, bench_.status());
    chrome_.chooser.draw(ui, layout.scene, bench_.files());
    if (chrome_.help_open) {
        draw_help(ui, layout.scene.size().x > ui.px(820) ? layout.scene : layout.window);
    }
}

void Viewer::take_snapshot(const Layout& layout) {
    chrome_.snapshot = Snapshot::none;
    const auto image = std::make_shared<const Image>(read_pixels(0, scene_corner(layout), layout.scene_pixels));
    bench_.saver().save(Saver::Place::working_folder,
                        "-step-" + std::to_string(bench_.mode().timeline().step()) + ".png",
                        [image] { return encode_png(*image); });
    pacer_.note_new_picture(); // with the cards again
}

void Viewer::save_settings() {
    if (bench_.settings() != saved_ && !settings_file_.empty()) {
        saved_ = bench_.settings();
        bench_.status().attempt([&] { write_settings(settings_file_, saved_); });
    }
}

} // namespace

void run_viewer(const Launch& launch) {
    Viewer(launch, settings_path()).run();
}

} // namespace hullscope
