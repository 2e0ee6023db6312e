#include "app/viewer/viewer.hpp"

#include "app/render/image_files.hpp"
#include "app/render/scene_renderer.hpp"
#include "app/viewer/bindings.hpp"
#include "app/viewer/hud.hpp"
#include "app/viewer/mouse_control.hpp"
#include "app/viewer/panel.hpp"
#include "app/workbench/annotations.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace hullscope {
namespace {

constexpr double frame_seconds = 1.0 / 60;
constexpr double progress_seconds = 1.0 / 15; // a software renderer would take the loader's time
constexpr double refine_seconds = 0.015;      // between two looks at the input
constexpr double rest_before_refining = 0.08; // so that refining does not take turns with a drag
constexpr double file_check_seconds = 0.4;
constexpr int frames_to_settle = 3; // ImGui sizes a new window over two frames

double now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

struct Layout {
    Area window;
    Area scene;
    Area bar;
    Area panel;

    explicit Layout(const Ui& ui) : window{{0, 0}, ImGui::GetIO().DisplaySize} {
        const float right = std::max(window.max.x - ui.px(360), std::ceil(window.max.x / 3));
        const float bottom = std::max(window.max.y - ui.px(72), std::ceil(window.max.y / 2));
        scene = {{0, 0}, {std::max(right, 1.0F), std::max(bottom, 1.0F)}};
        bar = {{0, bottom}, {right, window.max.y}};
        panel = {{right, 0}, window.max};
    }
};

class Viewer {
public:
    Viewer(const Launch& launch, const std::filesystem::path& settings_file)
        : settings_file_(settings_file), saved_(read_settings(settings_file)), bench_(launch, saved_),
          window_(saved_.window_size, {settings().theme, text_scale(settings().text_size)}),
          commands_(make_commands(bench_, window_, chrome_)) {
        bench_.wait_for_load(0.15);
    }

    void run() {
        while (!window_.closing()) {
            if (!wait_until_a_frame_is_due()) {
                continue;
            }
            const std::vector<InputEvent> events =
                window_.begin_frame(settings().theme, text_scale(settings().text_size));
            const Layout layout(window_.ui());
            run_deferred_commands();
            for (const InputEvent& event : events) {
                handle(event, layout);
            }
            busy_ = bench_.update(seconds_since_last_frame());
            busy_ |= chrome_.folder_table.update(bench_.workspace);
            const Picture picture = bench_.picture();
            draw_scene(layout, picture);
            draw_interface(layout, picture);
            window_.set_title(bench_.title());
            window_.end_frame();
            save_settings();
        }
        settings().window_size = window_.size_in_points();
        save_settings();
    }

private:
    Settings& settings() { return bench_.workspace.settings; }

    /// Between frames it fills in the scene's detail, watches the open files, or sleeps.
    bool wait_until_a_frame_is_due() {
        const bool visible = window_.size().x > 0 && window_.size().y > 0;
        const bool animating = visible && (busy_ || frames_owed_ > 0);
        std::optional<double> patience;
        if (animating) {
            const bool only_loading = bench_.workspace.progress() != nullptr && !bench_.mode().timeline().moving();
            patience = std::max(last_frame_ + (only_loading ? progress_seconds : frame_seconds) - now(), 0.0);
        } else if (visible && !renderer_.complete()) {
            patience = std::max(last_input_ + rest_before_refining - now(), 0.0);
        } else if (bench_.workspace.watching_files()) {
            patience = file_check_seconds;
        }
        if (window_.wait_for_input(patience)) {
            last_input_ = now();
            frames_owed_ = frames_to_settle;
            return true;
        }
        if (now() - last_file_check_ >= file_check_seconds) {
            last_file_check_ = now();
            bench_.workspace.check_files();
        }
        const bool refines = visible && !renderer_.complete() && now() - last_input_ >= rest_before_refining &&
                             !bench_.mode().timeline().moving();
        const bool refined = refines && renderer_.refine(refine_seconds);
        frames_owed_ = busy_ ? frames_to_settle : std::max(frames_owed_ - 1, 0);
        return refined || animating || (visible && bench_.workspace.progress() != nullptr);
    }

    /// Time in which nothing moved does not count, or a transition would be over before it began.
    double seconds_since_last_frame() {
        const double elapsed = now() - std::exchange(last_frame_, now());
        return busy_ ? std::min(elapsed, 0.5) : 0;
    }

    [[nodiscard]] View view_of(const Layout& layout) {
        const ImVec2 size = layout.scene.size();
        return bench_.mode().camera().view(Vec2(size.x, size.y) / static_cast<double>(window_.ui().scale()));
    }

    /// Steps that are asked for while the first input or a new cloud is being made wait for it.
    void run_command(const Command& command) {
        if (moves_timeline(command) && bench_.workspace.progress() != nullptr && (!bench_.ready() || awaiting_cloud_)) {
            deferred_.push_back(&command);
            return;
        }
        bench_.workspace.attempt(command.action);
        if (command.name == "New cloud") {
            awaiting_cloud_ = true;
            deferred_.clear();
            bench_.wait_for_load(0.03); // a small one needs no progress bar
        }
    }

    void run_deferred_commands() {
        bench_.workspace.poll();
        if (bench_.workspace.progress() == nullptr) {
            awaiting_cloud_ = false;
            for (const Command* command : std::exchange(deferred_, {})) {
                run_command(*command);
            }
        }
    }

    void handle(const InputEvent& event, const Layout& layout) {
        if (const auto* press = std::get_if<KeyPress>(&event)) {
            // The chooser's field takes the keyboard a frame or two after it opens.
            const bool listening = chrome_.chooser.is_open() ? press->key == "Esc" : !ImGui::GetIO().WantTextInput;
            if (const Command* command = listening ? command_for(commands_, *press) : nullptr) {
                run_command(*command);
            }
        } else if (const auto* drop = std::get_if<Drop>(&event)) {
            chrome_.chooser.close();
            bench_.workspace.open_paths(drop->paths);
            bench_.wait_for_load(0.03);
        } else if (bench_.ready()) {
            mouse_.handle(event, bench_.mode(), view_of(layout), window_.ui().scale());
        }
    }

    [[nodiscard]] static Pixels pixels_of(const Area& area) {
        const ImVec2 density = ImGui::GetIO().DisplayFramebufferScale;
        return {std::max(area.size().x * density.x, 1.0F), std::max(area.size().y * density.y, 1.0F)};
    }

    void draw_scene(const Layout& layout, const Picture& picture) {
        const Pixels size = pixels_of(layout.scene);
        renderer_.show(picture.scenery, view_of(layout), size);
        if (chrome_.snapshot_wanted) {
            renderer_.refine(HUGE_VAL);
        }
        renderer_.picture().copy_to(0, {0, window_.size().y - size.y});
    }

    void draw_interface(const Layout& layout, const Picture& picture) {
        Ui& ui = window_.ui();
        const View view = view_of(layout);
        const bool snapshot = std::exchange(chrome_.snapshot_wanted, false);
        draw_annotations(ui, layout.scene, picture, view);
        draw_transport(ui, layout.bar, commands_, bench_.mode().timeline());
        draw_panel(ui, layout.panel, commands_, bench_);
        if (!snapshot) {
            draw_key_hints(ui, layout.scene, commands_, bench_.workspace);
            if (bench_.ready()) {
                bench_.mode().annotate(ui, layout.scene, view, mouse_.resting_cursor());
            }
            chrome_.folder_table.draw(ui, layout.scene, bench_.workspace);
            draw_messages(ui, layout.scene, bench_.workspace);
            chrome_.chooser.draw(ui, layout.scene, bench_.workspace);
            if (chrome_.help_open) {
                draw_help(ui, layout.scene.size().x > ui.px(820) ? layout.scene : layout.window, commands_);
            }
        }
        ui.end_frame();
        if (snapshot) {
            const Pixels size = pixels_of(layout.scene);
            bench_.workspace.save_in_working_folder("-step-" + std::to_string(bench_.mode().timeline().step()) + ".png",
                                                    encode_png(read_pixels(0, {0, window_.size().y - size.y}, size)));
        }
    }

    void save_settings() {
        if (settings() != saved_ && !settings_file_.empty()) {
            saved_ = settings();
            bench_.workspace.attempt([&] { write_settings(settings_file_, saved_); });
        }
    }

    std::filesystem::path settings_file_;
    Settings saved_;
    Workbench bench_;
    Window window_;
    SceneRenderer renderer_;
    Chrome chrome_;
    MouseControl mouse_;
    std::vector<Command> commands_;

    std::vector<const Command*> deferred_;
    bool awaiting_cloud_ = false;
    bool busy_ = false;
    int frames_owed_ = frames_to_settle;
    double last_frame_ = 0;
    double last_input_ = 0;
    double last_file_check_ = 0;
};

} // namespace

void run_viewer(const Launch& launch) {
    Viewer(launch, settings_path()).run();
}

} // namespace hullscope
