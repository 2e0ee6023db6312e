// All that a mode wants shown in the scene, as plain data.
#pragma once

#include "app/document/asset.hpp"
#include "app/document/theme.hpp"
#include "app/view/camera.hpp"
#include "engine/debug_draw/draw_list.hpp"

#include <algorithm>
#include <functional>

namespace hullscope {

/// A large scene is drawn twice: as a draft at once, and in full when there is time.
enum class Detail { both, draft, full };

/// Pieces with equal keys hold the same geometry.
struct PieceKey {
    std::shared_ptr<const void> owner; ///< What it is built from. Holding it keeps its address from being used again.
    std::array<std::uint64_t, 4> numbers{};

    auto operator<=>(const PieceKey&) const = default;
};

/// Geometry that seldom changes. It is built and uploaded only when its key is new. Keep it to some 10,000 items,
/// since drawing can be interrupted only between pieces. Its labels are not shown.
struct Piece {
    PieceKey key;
    Detail detail = Detail::both;
    std::function<DrawList()> build;

    bool operator==(const Piece& other) const { return key == other.key && detail == other.detail; }
};

enum class Finish {
    solid,
    translucent, ///< So that what is inside it shows.
    muted,       ///< Faded into the backdrop, and hiding nothing else: what stands around the subject.
    collision,   ///< Translucent, in one colour.
};

/// What is drawn into a mesh's surface.
struct SurfaceMarks {
    bool wireframe = false;
    bool back_faces = false; ///< Those that are not two-sided, in a colour of their own.
    bool clay = false;       ///< One grey in place of its colours and textures. Cut-outs stay.

    bool operator==(const SurfaceMarks&) const = default;
};

/// A mesh that is drawn shaded.
struct ShownMesh {
    SharedDrawable drawable; ///< Not a point cloud.
    Finish finish = Finish::solid;
    std::shared_ptr<const std::vector<bool>> hidden_parts; ///< Null, or one entry for each of the mesh's parts.
    SurfaceMarks marks;

    bool operator==(const ShownMesh&) const = default;
};

/// A mesh in a small view of its own, over the rest.
struct Inset {
    ShownMesh mesh;
    View view;          ///< Of the scene's stage. Its size is the inset's.
    WindowPoint corner; ///< The top left one.
    Color backdrop;

    bool operator==(const Inset&) const = default;
};

/// What the renderer draws.
struct Scenery {
    Color backdrop;
    std::vector<ShownMesh> meshes;
    std::vector<Piece> pieces;
    DrawList overlay;          ///< Small, and drawn last.
    Theme theme = Theme::dark; ///< It colours the meshes' finishes and marks.
    std::vector<Inset> insets; ///< The subject stays above them.

    bool operator==(const Scenery&) const = default;
};

enum class Swatch { point, beacon, ring, line, dashes, arrow, face };

/// A mark that is in the picture, in the colour and the opacity that it has there.
struct LegendEntry {
    std::string name;
    Color color;
    Swatch swatch = Swatch::point;
    std::optional<Pen> outline; ///< Of a face.
};

/// Of a label's badge, in window points.
inline constexpr float badge_radius = 10;

struct Caption {
    std::string title;
    std::string sentence;
    std::string prompt; ///< What to press or click. It follows the sentence in the window, and is in no saved picture.
};

struct Picture {
    Scenery scenery;
    Caption caption;
    std::vector<LegendEntry> legend;
    std::optional<std::string> subject; ///< The selected object, if the caption speaks of that.
    std::vector<Vec3> landmarks;        ///< Points in its pieces that labels should keep off, as they do the overlay's.

    /// Adds it to the legend, unless that has its name already.
    void explain(LegendEntry entry) {
        if (std::ranges::find(legend, entry.name, &LegendEntry::name) == legend.end()) {
            legend.push_back(std::move(entry));
        }
    }
};

} // namespace hullscope
