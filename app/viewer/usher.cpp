#include "app/viewer/usher.hpp"

#include "app/viewer/mouse_control.hpp"

#include <cmath>
#include <utility>

namespace hullscope {

void Usher::move(Camera& camera, const Margins& wanted, bool mouse_held, double seconds) {
    seconds_to_wait_ = mouse_held ? double_click_seconds : seconds_to_wait_ - seconds;
    if (std::exchange(camera_, &camera) != &camera) {
        camera.margins = wanted;
    } else if (seconds_to_wait_ <= 0) {
        for (const auto side : {&Margins::top, &Margins::right, &Margins::bottom}) {
            const double left = (camera.margins.*side - wanted.*side) * std::exp(-18 * seconds);
            camera.margins.*side = wanted.*side + (std::abs(left) < 1 ? 0 : left);
        }
    }
    moving_ = camera.margins != wanted;
}

} // namespace hullscope
