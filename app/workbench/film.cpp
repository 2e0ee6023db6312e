#include "app/workbench/film.hpp"

#include "app/workbench/annotations.hpp"

#include <algorithm>
#include <cmath>
#include <thread>

namespace hullscope {
namespace {

/// Text and lines keep their size in ordinary pictures, and follow the size of very small and very large ones.
Look look_for(const Settings& settings, Pixels size) {
    const float share = std::min(static_cast<float>(size.x) / 1080, static_cast<float>(size.y) / 720);
    return {settings.theme,
            text_scale(settings.text_size) * (share > 1.25F ? share / 1.25F : std::clamp(share / 0.7F, 0.55F, 1.0F))};
}

} // namespace

Film::Film(Workbench& bench, Pixels size)
    : bench_(bench), ui_(look_for(bench.settings(), size)), print_(size, Smoothing::none) {}

Image Film::shoot(Moment moment) {
    bench_.mode().timeline().go_to(moment);
    constexpr double long_enough = 60; // seconds, for any transition and for the camera to arrive
    for (bench_.update(long_enough); bench_.pace() != Pace::rest; bench_.update(long_enough)) {
        if (bench_.pace() == Pace::progress) {
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
    }

    const Pixels size = print_.size();
    ImGui::GetIO().DisplaySize = {static_cast<float>(size.x), static_cast<float>(size.y)};
    const Area scene{{0, 0}, ImGui::GetIO().DisplaySize};
    bench_.viewing().scene_size = Vec2(size) / static_cast<double>(ui_.scale());
    constexpr int passes = 4; // a card finds its size, then the subject makes way, then the picture is made for that
    print_.bind();
    for (int pass = 1; pass <= passes; ++pass) {
        Picture picture = bench_.scene();
        if (bench_.viewing().debug_geometry) {
            bench_.debug_draw(picture);
        }
        ui_.begin_frame();
        Camera& camera = bench_.mode().camera();
        camera.margins = margins_for(ui_, scene, picture, camera);
        const View view = camera.view(bench_.viewing().scene_size);
        if (pass == passes) {
            renderer_.show(picture.scenery, view, size);
            renderer_.refine(HUGE_VAL);
            renderer_.picture().copy_to(print_.framebuffer());
            draw_annotations(ui_, scene, picture, view, Medium::file);
            print_.bind();
        }
        bench_.mode().annotate(ui_, room_for_cards(ui_, scene, picture), view, std::nullopt);
        ui_.end_frame();
    }
    return read_pixels(print_.framebuffer(), {0, 0}, size);
}

} // namespace hullscope
