// Names what a rebuilt file lacks.
#include "engine/core/text.hpp"
#include "engine/export/scenes/rebuilt.hpp"

#include <ranges>
#include <set>

namespace hullscope::scenes {
namespace {

/// In the order of `Unread`.
constexpr std::array unread_names{"maps other than the base colour's",
                                  "finishes (roughness, glow)",
                                  "further colour sets",
                                  "tangents",
                                  "skins",
                                  "morphs",
                                  "animations",
                                  "cameras",
                                  "lights",
                                  "custom data"};

/// In the order of `PartRole`. A measured member is left out only for its name.
constexpr std::array role_names{"earlier collision", "later LODs", "earlier collision", "hidden parts"};

void add_members(const ChosenMembers& file, std::vector<std::string>& lost) {
    const std::vector<Index> drawn = drawn_members(file);
    const std::set<Index> kept(drawn.begin(), drawn.end());
    const bool is_whole = is_whole_file(file);
    std::set<std::string> roles;
    for (Index index = 0; index < file.outline.members.size(); ++index) {
        if (const Member& member = file.outline.members[index];
            !kept.contains(index) && (is_whole || kept.contains(member.owner))) {
            roles.insert(role_names.at(static_cast<std::size_t>(member.role)));
        }
    }
    lost.insert(lost.end(), roles.begin(), roles.end());
}

void add_what_obj_lacks(const Soup& soup, std::vector<std::string>& lost) {
    const auto has_parent = [](const FileNode& node) { return node.parent != no_index; };
    for (const auto& [present, name] : {std::pair{!soup.materials.empty(), "materials"},
                                        {!soup.appearance.colors.empty(), "vertex colours"},
                                        {!soup.appearance.further_uvs.empty(), "further UV sets"},
                                        {std::ranges::any_of(soup.nodes, has_parent), "the hierarchy"}}) {
        if (present) {
            lost.emplace_back(name);
        }
    }
}

} // namespace

std::string losses_note(const Original& original, SceneFormat format) {
    const Soup& soup = original.chosen.soup;
    std::vector<std::string> lost;
    for (const Unread what : std::set(soup.unread.begin(), soup.unread.end())) {
        lost.emplace_back(unread_names.at(static_cast<std::size_t>(what)));
    }
    add_members(original.chosen, lost);
    if (format == SceneFormat::obj) {
        add_what_obj_lacks(soup, lost);
    }
    if (format != SceneFormat::glb && !original.file.empty() &&
        std::ranges::any_of(std::views::join(soup.appearance.diagonals), std::identity())) {
        lost.emplace_back("polygons, which are now triangles");
    }
    if (lost.empty()) {
        return {};
    }
    const bool could_be_kept =
        std::ranges::any_of(soup.nodes, [](const FileNode& node) { return node.id.has_value(); });
    return "dropped " + listed(lost) +
           (could_be_kept ? "; a whole glTF written as .glb, or FBX as .fbx, keeps everything" : "");
}

} // namespace hullscope::scenes
