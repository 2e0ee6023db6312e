// The panel's list of a file's objects and of the parts that belong to them.
#pragma once

#include "app/overlays/objects/object_scene.hpp"
#include "app/overlays/objects/outline_row.hpp"

namespace hullscope {

class Outliner {
public:
    /// All must outlive this object.
    Outliner(Document& document, AssetLoader& loader, ObjectScene& scene)
        : document_(document), loader_(loader), scene_(scene) {}

    /// Nothing for an input of one member. Only the lines in view cost anything. `camera` is the shown tab's.
    void draw(Ui& ui, const Camera& camera);

private:
    [[nodiscard]] const Outline& outline() const { return contents_->outline; }
    void start_over();
    void list_lines();
    void draw_list(Ui& ui);
    void draw_line(Ui& ui, Index member, Index selected_line);
    void draw_buttons(Ui& ui, bool scene_is_shown);
    void draw_levels(Ui& ui, const Member& owner);
    [[nodiscard]] OutlineRow row_of(Index member);
    [[nodiscard]] Index line_of(std::optional<Index> member) const;
    [[nodiscard]] bool shows_any(std::span<const Index> members) const;
    void set_shown(std::span<const Index> members, bool shown);

    Document& document_;
    AssetLoader& loader_;
    ObjectScene& scene_;
    std::shared_ptr<const Contents> contents_;
    std::map<Index, std::vector<Index>> parts_; ///< The members with roles, by their owners.
    std::set<Index> unfolded_;
    float group_width_ =
        0; ///< In points. It grows with the widest group seen, since names need all the room they can get.
    std::array<char, 128> filter_{};
    std::vector<Index> lines_;                ///< Members. `no_index` is the line of all objects together.
    std::pair<ImGuiID, Index> scrolled_to_{}; ///< Each tab has a list of its own.
};

} // namespace hullscope
