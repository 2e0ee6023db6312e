// The card that takes a selected pair through each test.
#pragma once

#include "app/modes/collision/arena_picture.hpp"

namespace hullscope {

class Ui;
struct Area;

void draw_pair_card(Ui& ui, const Area& scene, const ArenaView& view, BodyPair pair);

} // namespace hullscope
