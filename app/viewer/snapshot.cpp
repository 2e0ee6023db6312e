#include "app/viewer/snapshot.hpp"

#include "app/workbench/workbench.hpp"
#include "engine/export/png.hpp"

namespace hullscope {

bool Snapshot::develop(const SceneRenderer& renderer) {
    if (pending()) {
        state_ = State::developing;
    }
    return pending() && renderer.complete();
}

void Snapshot::take(Workbench& bench, Pixels corner, Pixels size) {
    state_ = State::none;
    const auto image = std::make_shared<const Image>(read_pixels(0, corner, size));
    bench.saver().save(Saver::Place::working_folder, "-step-" + std::to_string(bench.mode().timeline().step()) + ".png",
                       [image] { return encode_png(*image); });
}

} // namespace hullscope
