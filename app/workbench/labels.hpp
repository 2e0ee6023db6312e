// Finds each label of a picture a place where it covers nothing that matters, and draws it.
#pragma once

#include "app/ui/ui.hpp"
#include "app/view/camera.hpp"
#include "app/view/picture.hpp"

namespace hullscope {

/// They keep off the areas that are `taken`. One that finds no room is left out.
void draw_labels(Ui& ui, const Area& scene, const Picture& picture, const View& view, std::vector<Area> taken);

} // namespace hullscope
