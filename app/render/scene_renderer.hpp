// Turns scenery into pixels, and keeps them until the scenery or the view changes.
#pragma once

#include "app/render/debug_pass.hpp"
#include "app/render/mesh_pass.hpp"

namespace hullscope {

/// A scene that cannot be drawn within a frame is first shown as a draft. Its full picture is then drawn a little at a
/// time, off the screen, so that input can interrupt it.
class SceneRenderer {
public:
    /// Does nothing if all is as it was.
    void show(Scenery scenery, const View& view, Pixels size);

    [[nodiscard]] bool complete() const { return next_task_ == tasks_.size(); }

    /// Goes on with the full picture for about that long. Returns `complete()`.
    bool refine(double seconds);

    /// The best picture so far. Needs `show` to have been called.
    [[nodiscard]] const Target& picture() const { return *front_; }

private:
    /// Returns how many vertices it drew.
    using Task = std::function<std::size_t()>;

    [[nodiscard]] std::vector<Task> plan(Detail detail);
    void plan_mesh(const ShownMesh& mesh, Detail detail, std::vector<Task>& tasks);
    void plan_inset(const Inset& inset, Detail detail, std::vector<Task>& tasks);
    void forget_unused_pieces();
    void prepare(const Target& target) const;
    const UploadedList& uploaded(const Piece& piece);

    Programs programs_;
    Scenery scenery_;
    View view_;
    std::optional<Target> front_;
    std::optional<Target> back_;

    MeshPass meshes_;
    std::map<PieceKey, UploadedList> pieces_;
    std::optional<UploadedList> overlay_;

    std::vector<Task> tasks_;
    std::size_t next_task_ = 0;
    double seconds_spent_ = 0;
    bool full_is_quick_ = false;
};

} // namespace hullscope
