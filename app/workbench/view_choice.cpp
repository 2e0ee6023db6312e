#include "app/workbench/view_choice.hpp"

#include "app/modes/mode.hpp"
#include "engine/core/error.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace hullscope {
namespace {

std::vector<LayerSwitch> layers_of(Mode& mode, Viewing& viewing) {
    std::vector<LayerSwitch> layers = mode.layers();
    layers.push_back({"debug", viewing.debug_geometry});
    return layers;
}

void add_name(std::string& list, const char* separator, const char* name) {
    list += (list.empty() ? "" : separator) + std::string(name);
}

std::string stance_text(const Stance& stance) {
    const std::string text = fmt::format("{:.2f},{:.2f},{:.5g}", stance.yaw, stance.pitch, stance.zoom.value_or(1));
    return stance.pivot ? fmt::format("{},{},{},{}", text, stance.pivot->x, stance.pivot->y, stance.pivot->z) : text;
}

} // namespace

void ViewFlags::note_layers(Mode& mode) {
    for (const LayerSwitch& layer : layers_of(mode, viewing_)) {
        at_first_.try_emplace(&layer.shown, layer.shown);
    }
}

void ViewFlags::apply(const ViewChoice& choice, Mode& mode) {
    note_layers(mode);
    viewing_.labels = choice.labels;
    viewing_.turning = choice.turning.value_or(viewing_.turning);
    viewing_.camera.projection = choice.projection;
    viewing_.camera.up = choice.up.value_or(viewing_.camera.up);
    if (choice.stance) {
        mode.camera().take(*choice.stance);
        mode.hold_camera();
    }
    const std::vector<LayerSwitch> layers = layers_of(mode, viewing_);
    for (const LayerChoice& wanted : choice.layers) {
        const auto layer = std::ranges::find(layers, wanted.name, &LayerSwitch::name);
        if (layer == layers.end()) {
            std::string names;
            std::ranges::for_each(layers, [&](const LayerSwitch& each) { add_name(names, ", ", each.name); });
            throw Error(fmt::format("'{}' is not a layer of this tab, which has {}", wanted.name, names));
        }
        layer->shown = wanted.shown;
    }
}

std::vector<std::string> ViewFlags::arguments(Mode& mode, UpAxis usual_up) const {
    std::vector<std::string> words{"--camera", stance_text(mode.camera().stance())};
    const auto add_if = [&](bool wanted, const char* flag, const std::string& value) {
        if (wanted) {
            words.insert(words.end(), {flag, value});
        }
    };
    add_if(viewing_.camera.up != usual_up, "--up", usual_up == UpAxis::y ? "z" : "y");
    add_if(viewing_.camera.projection == Projection::orthographic, "--projection", "orthographic");
    add_if(viewing_.turning != Turning::hidden, "--turn", turning_names[static_cast<std::size_t>(viewing_.turning)]);
    if (viewing_.labels) {
        words.emplace_back("--labels");
    }
    std::string shown;
    std::string hidden;
    for (const LayerSwitch& layer : layers_of(mode, viewing_)) {
        if (const auto first = at_first_.find(&layer.shown); first != at_first_.end() && first->second != layer.shown) {
            add_name(layer.shown ? shown : hidden, ",", layer.name);
        }
    }
    add_if(!shown.empty(), "--show", shown);
    add_if(!hidden.empty(), "--hide", hidden);
    return words;
}

} // namespace hullscope
