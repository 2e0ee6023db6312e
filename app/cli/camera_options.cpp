#include "app/cli/camera_options.hpp"

#include "app/cli/input_options.hpp"
#include "app/workbench/view_choice.hpp"

#include <sstream>

namespace hullscope {
namespace {

std::vector<std::string> items_of(const std::string& list) {
    std::vector<std::string> items;
    std::istringstream stream(list);
    for (std::string item; std::getline(stream >> std::ws, item, ',');) {
        items.push_back(item);
    }
    return items;
}

Stance parse_stance(const std::string& text) {
    const std::vector<std::string> items = items_of(text);
    if (items.size() != 2 && items.size() != 3 && items.size() != 6) {
        throw UsageError("'" + text + "' is not a camera such as 30,20 or 30,20,1.5 or 30,20,1.5,0,1,0");
    }
    const auto coordinate = [&](std::size_t i) { return parse_real_number(items[i], -1e300, 1e300); };
    return {parse_real_number(items[0], -360, 360), parse_real_number(items[1], -90, 90),
            items.size() > 2 ? std::optional(parse_real_number(items[2], 1e-9, 1e15)) : std::nullopt,
            items.size() > 3 ? std::optional(Vec3(coordinate(3), coordinate(4), coordinate(5))) : std::nullopt};
}

void add_layers(ViewChoice& choice, const std::string& list, bool shown) {
    for (std::string& name : items_of(list)) {
        choice.layers.push_back({std::move(name), shown});
    }
}

} // namespace

std::vector<Option> camera_options(ViewChoice& choice) {
    return {
        {"--camera", Arity::one, "YAW,PITCH[,ZOOM[,X,Y,Z]]", "In degrees, and around that pivot. Ctrl+C copies it",
         [&](const std::string& text) { choice.stance = parse_stance(text); }},
        choice_option("--up", {"y", "z"}, "The up axis",
                      [&](std::size_t i) { choice.up = i == 0 ? UpAxis::y : UpAxis::z; }),
        choice_option("--projection", {"perspective", "orthographic"}, "The projection",
                      [&](std::size_t i) { choice.projection = static_cast<Projection>(i); }),
        choice_option("--turn", {turning_names.begin(), turning_names.end()},
                      "When the camera turns to a step (hidden)",
                      [&](std::size_t i) { choice.turning = static_cast<Turning>(i); }),
        {"--follow", Arity::flag, "", "The same as --turn always",
         [&](const std::string&) { choice.turning = Turning::always; }},
        {"--labels", Arity::flag, "", "Label points with their index",
         [&](const std::string&) { choice.labels = true; }},
        {"--show", Arity::one, "LAYER,...", "Turn these layers on",
         [&](const std::string& list) { add_layers(choice, list, true); }},
        {"--hide", Arity::one, "LAYER,...", "Turn these layers off",
         [&](const std::string& list) { add_layers(choice, list, false); }},
    };
}

} // namespace hullscope
