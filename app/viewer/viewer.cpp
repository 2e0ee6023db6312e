#include "app/viewer/viewer.hpp"

#include "app/overlays/objects/outliner.hpp"
#include "app/platform/platform.hpp"
#include "app/render/scene_renderer.hpp"
#include "app/ui/readout_file.hpp"
#include "app/viewer/chrome.hpp"
#include "app/viewer/frame_pacer.hpp"
#include "app/viewer/help_sheet.hpp"
#include "app/viewer/hud.hpp"
#include "app/viewer/layout.hpp"
#include "app/viewer/mouse_control.hpp"
#include "app/viewer/panel.hpp"
#include "app/viewer/usher.hpp"
#include "app/workbench/annotations.hpp"

#include <algorithm>
#include <chrono>
#include <deque>
#include <iterator>
#include <memory>

namespace hullscope {
namespace {

constexpr double first_load_seconds = 0.15; // a small input is there in the very first frame
constexpr double refine_seconds = 0.015;    // between two looks at the input
constexpr int narrowest_for_panel = 600;    // points: on a phone it would cover the scene

double now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

class Viewer {
public:
    Viewer(const Launch& launch, const std::filesystem::path& settings_file)
        : settings_file_(settings_file), saved_(read_settings(settings_file)), bench_(launch, saved_),
          window_(saved_.window_size, {bench_.settings().theme, text_scale(bench_.settings().text_size)}) {
        chrome_.panel_shown = launch.panel && (page_ == nullptr || window_.size_in_points().x >= narrowest_for_panel);
        bench_.status().attempt([&] { window_.set_full_screen(launch.full_screen); });
        bench_.status().wait_for_task(first_load_seconds);
    }

    /// Does what is due, and waits until more is. Returns false once the window has closed.
    bool turn();

private:
    void do_what_is_due();
    void frame(double seconds);
    Layout take_input();
    void run_commands(const Layout& layout);
    void update(double seconds);
    void show(const Picture& picture, const Layout& layout, double seconds);
    void draw_panels(const Picture& picture, const Layout& layout);

    void press(const KeyPress& key);
    void draw_cards(const Layout& layout);
    void save_settings();
    [[nodiscard]] Activity activity();
    [[nodiscard]] bool input_must_wait();

    /// From the window's bottom left corner, as OpenGL counts.
    [[nodiscard]] Pixels scene_corner(const Layout& layout) const {
        return {0, window_.size().y - layout.scene_pixels.y};
    }

    Page* page_ = hosting_page();
    std::filesystem::path settings_file_;
    Settings saved_;
    Workbench bench_;
    Window window_;
    SceneRenderer renderer_;
    Chrome chrome_;
    Outliner outliner_{bench_.document(), bench_.loader(), bench_.objects()};
    Commands commands_{bench_, window_, chrome_};
    std::deque<InputEvent> input_;
    MouseControl mouse_;
    Usher usher_;
    Area title_{};
    FramePacer pacer_;
    bool visible_ = true; ///< As of this turn. Finding out means waiting for the display server.
    ReadoutFile readout_file_{window_.ui().readout()};
};

void Viewer::frame(double seconds) {
    const Layout layout = take_input();
    run_commands(layout);
    update(seconds);

    Picture picture = bench_.scene();
    if (bench_.viewing().debug_geometry) {
        bench_.debug_draw(picture);
    }
    show(picture, layout, seconds);

    draw_panels(picture, layout);
    window_.end_frame();
}

bool Viewer::turn() {
    do_what_is_due();
    if (!window_.closing() || chrome_.snapshot.pending()) {
        window_.wait_for_input(pacer_.patience(now(), activity()));
        return true;
    }
    if (!window_.full_screen()) {
        bench_.settings().window_size = window_.size_in_points();
    }
    save_settings();
    return false;
}

void Viewer::do_what_is_due() {
    if (window_.poll_input()) {
        pacer_.note_input(now());
    }
    if (page_ != nullptr && !bench_.status().busy()) { // an input that arrived would dismiss the failure
        if (std::optional<std::string> failure = page_->take_failure()) {
            bench_.status().fail(std::move(*failure));
            pacer_.note_input(now());
        }
    }
    const Pixels size = window_.size();
    visible_ = size.x > 0 && size.y > 0;
    if (pacer_.take_file_check(now(), activity())) {
        bench_.loader().check_files();
    }
    if (pacer_.refining_due(now(), activity()) && renderer_.refine(refine_seconds)) {
        pacer_.note_new_picture();
    }
    if (pacer_.frame_due(now(), activity())) {
        frame(pacer_.begin_frame(now(), activity().pace));
        pacer_.end_frame(activity().pace);
        save_settings();
        if (page_ != nullptr && bench_.ready()) {
            page_->link_to(bench_.arguments().value_or(std::vector<std::string>()));
        }
    }
    readout_file_.update(pacer_.at_rest(activity()));
}

Activity Viewer::activity() {
    const bool chores = !input_.empty() || commands_.pending() || chrome_.folder_table.working();
    const Activity::Scene unfinished = chrome_.snapshot.pending() ? Activity::Scene::urgent : Activity::Scene::draft;
    return {.pace = std::max({bench_.pace(), chores ? Pace::progress : Pace::rest, usher_.pace()}),
            .scene = renderer_.complete() ? Activity::Scene::complete : unfinished,
            .visible = visible_,
            .watching_files = bench_.loader().watching_files()};
}

/// A quick typist is ahead of the program. What follows N or a drop is meant for the new input, if that comes at once,
/// and what follows F12 is not meant for its picture.
bool Viewer::input_must_wait() {
    return bench_.status().task_is_young() || chrome_.snapshot.pending();
}

Layout Viewer::take_input() {
    if (!chrome_.snapshot.pending()) {
        bench_.status().poll(); // a load that has finished comes before the keys that are meant for it
    }
    if (!input_must_wait()) {
        std::ranges::move(window_.deliver_input(), std::back_inserter(input_));
    }
    window_.begin_frame(bench_.settings().theme, text_scale(bench_.settings().text_size));
    const Layout layout(window_.ui(), chrome_.panel_shown);
    bench_.viewing().scene_size = layout.view_from(bench_.mode().camera()).size;
    return layout;
}

void Viewer::run_commands(const Layout& layout) {
    if (!input_must_wait()) {
        commands_.run_posted();
    }
    for (; !input_.empty() && !input_must_wait(); input_.pop_front()) {
        const InputEvent& event = input_.front();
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
        commands_.run(*command);
    }
}

void Viewer::update(double seconds) {
    if (!chrome_.snapshot.stops_time()) {
        bench_.update(seconds);
        chrome_.folder_table.update(bench_);
    }
}

void Viewer::show(const Picture& picture, const Layout& layout, double seconds) {
    Camera& camera = bench_.mode().camera();
    if (!chrome_.snapshot.stops_time()) {
        usher_.move(camera, margins_for(window_.ui(), layout.scene, picture, camera), mouse_.held(), seconds);
    }
    const View view = layout.view_from(camera);
    renderer_.show(picture.scenery, view, layout.scene_pixels);
    renderer_.picture().copy_to(0, scene_corner(layout));
    title_ = draw_annotations(window_.ui(), layout.scene, picture, view,
                              chrome_.snapshot.pending() ? Medium::file : Medium::window);
}

void Viewer::draw_panels(const Picture& picture, const Layout& layout) {
    Ui& ui = window_.ui();
    draw_transport(ui, layout.bar, commands_, bench_.mode().timeline());
    if (layout.panel.size().x > 0) {
        draw_panel(ui, layout.panel, commands_, bench_, outliner_);
    }
    if (bench_.ready()) {
        bench_.mode().annotate(ui, room_for_cards(ui, layout.scene, picture), layout.view_from(bench_.mode().camera()),
                               chrome_.snapshot.pending() ? std::nullopt : mouse_.resting_cursor());
    }
    if (chrome_.snapshot.develop(renderer_)) {
        ui.end_frame();
        chrome_.snapshot.take(bench_, scene_corner(layout), layout.scene_pixels);
    } else {
        draw_cards(layout);
        ui.end_frame();
    }
    window_.set_title(bench_.title());
}

/// What lies over the scene, and is no part of a saved picture.
void Viewer::draw_cards(const Layout& layout) {
    Ui& ui = window_.ui();
    draw_key_hints(ui, layout.scene, title_, commands_, bench_.viewing(), chrome_.panel_shown);
    chrome_.folder_table.draw(ui, layout.scene, bench_.files());
    if (!bench_.status().busy() && !bench_.status().shows(Notice::Kind::error)) {
        draw_offer(ui, layout.scene, bench_.offers());
    }
    draw_messages(ui, layout.scene, bench_.status());
    chrome_.chooser.draw(ui, layout.scene, bench_.files());
    if (chrome_.help_open) {
        draw_help(ui, layout.scene.size().x > ui.px(820) ? layout.scene : layout.window, commands_);
    }
}

void Viewer::save_settings() {
    if (bench_.settings() != saved_ && !settings_file_.empty()) {
        saved_ = bench_.settings();
        bench_.status().attempt([&] { write_settings(settings_file_, saved_); });
    }
}

} // namespace

void run_viewer(const Launch& launch) {
    keep_turning([viewer = std::make_shared<Viewer>(launch, settings_path())] { return viewer->turn(); });
}

} // namespace hullscope
