#include "app/modes/lod/lod_mode.hpp"

#include "app/view/picking.hpp"
#include "engine/report/table.hpp"

#include <utility>

namespace hullscope {
namespace {

const ModeFlag& group_flag() {
    static const std::vector<LodGroup> stock = known_groups({});
    static const std::vector<const char*> names = [] {
        std::vector<const char*> all(stock.size());
        std::ranges::transform(stock, all.begin(), [](const LodGroup& group) { return group.name.c_str(); });
        return all;
    }();
    static const ModeFlag flag{"--lod-group", "Show the LODs of this group in the lod mode", names};
    return flag;
}

} // namespace

ModeKind LodMode::kind() {
    return {.name = "LOD", .make = make_mode<LodMode>, .flags = {group_flag()}, .still = Still::first_step};
}

LodMode::LodMode(const ModeContext& context, const ModeFlags& flags) : Mode(context) {
    if (flags.has(group_flag())) {
        launched_group_ = group_flag().values[flags.choice<std::size_t>(group_flag())];
    }
    timeline_.steps_per_second = 1;
}

void LodMode::open(Arrival arrival) {
    answer_ = {};
    camera_.set_stage(context_.document.asset()->measures->sphere);
    if (arrival == Arrival::fresh) {
        tried_group_ = std::exchange(launched_group_, std::nullopt);
    }
    if (arrival != Arrival::reload) {
        camera_.frame_stage();
        timeline_.go_to(0);
    }
    count_steps();
}

std::size_t LodMode::own_levels() const {
    const Asset& asset = *context_.document.asset();
    return asset.contents ? asset.contents->outline.most_levels(asset.members) : 1;
}

std::optional<LevelsOfDetail> LodMode::question() const {
    const std::optional<Lod>& lod = context_.document.report().lod;
    if (!lod) {
        return std::nullopt;
    }
    if (!tried_group_ && own_levels() > 1) {
        return LevelsOfDetail{};
    }
    const std::optional<LodGroup> group =
        group_named(tried_group_.value_or(lod->group), context_.document.report_settings().rules);
    return group ? std::optional(LevelsOfDetail{group}) : std::nullopt;
}

void LodMode::count_steps() {
    const std::optional<LevelsOfDetail> asked = question();
    const std::size_t levels = !asked         ? 1
                               : view()       ? answer_.result->levels.size()
                               : asked->group ? asked->group->lods
                                              : own_levels();
    if (timeline_.last_step() + 1 != levels) {
        const Index step = timeline_.step();
        timeline_.restart(static_cast<Index>(levels - 1));
        timeline_.go_to(step);
    }
}

bool LodMode::update(double /*seconds*/) {
    camera_.up = context_.viewing.camera.up;
    camera_.projection = context_.viewing.camera.projection;
    const std::optional<LevelsOfDetail> asked = question();
    answer_ = asked ? context_.document.results().ask(*asked) : Answer<LevelsOfDetail>{};
    count_steps();
    return false;
}

std::optional<ChainView> LodMode::view() const {
    if (!answer_.current() || !answer_.result || answer_.question != question()) {
        return std::nullopt;
    }
    const std::size_t level = std::min<std::size_t>(timeline_.step(), answer_.result->levels.size() - 1);
    return ChainView{context_.document.asset(),
                     *answer_.result,
                     answer_.question->group,
                     level,
                     context_.document.report().metres_per_unit,
                     camera_,
                     context_.viewing};
}

Picture LodMode::scene() const {
    const std::optional<ChainView> chain = view();
    Picture picture =
        chain ? chain_picture(*chain)
              : Picture{{.backdrop = context_.viewing.palette().backdrop, .theme = context_.viewing.settings.theme}};
    picture.subject = context_.document.selected_name();
    const std::optional<Lod>& lod = context_.document.report().lod;
    if (!lod) {
        picture.caption = {"No LODs", "A point cloud has no surface to simplify.",
                           "Drop a mesh here, or press O to choose one."};
    } else if (!chain) {
        picture.scenery.meshes = {{context_.document.asset()}};
        picture.caption = !question() ? Caption{"No LODs to show", no_chain_text(tried_group_.value_or(lod->group))}
                          : answer_.failure.empty() ? Caption{"Making and measuring its LODs…"}
                                                    : Caption{"The LODs could not be made", answer_.failure};
    }
    return picture;
}

void LodMode::debug_draw(Picture& picture) const {
    if (const std::optional<ChainView> chain = view()) {
        draw_chain_marks(picture, *chain);
    }
}

void LodMode::annotate(Ui& ui, const Area& /*area*/, const View& /*view*/, std::optional<WindowPoint> /*cursor*/) {
    if (const std::optional<ChainView> chain = view()) {
        draw_strip_text(ui, *chain);
    }
}

bool LodMode::pointer(const PointerEvent& event, const View& /*view*/) {
    if (const std::optional<ChainView> chain = view(); chain && event.kind == PointerEvent::Kind::click) {
        timeline_.go_to(static_cast<Index>(level_under(*chain, event.position).value_or(chain->level)));
    }
    return false;
}

std::optional<Vec3> LodMode::surface_under(WindowPoint cursor, const View& view) const {
    const Mesh& mesh = context_.document.asset()->mesh;
    return first_hit(view.ray_through(cursor), mesh.positions, mesh.triangles);
}

std::optional<std::vector<std::string>> LodMode::arguments() const {
    std::optional<std::vector<std::string>> words = Mode::arguments();
    if (words && tried_group_) {
        if (!group_named(*tried_group_, {})) { // the flag knows only Unreal's
            return std::nullopt;
        }
        words->insert(words->end(), {group_flag().name, *tried_group_});
    }
    return words;
}

} // namespace hullscope
