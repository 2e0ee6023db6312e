// What gets collision of its own. A body is a mesh that moves as one, so no hull spans two.
#pragma once

#include "engine/mesh/mesh.hpp"
#include "engine/mesh/outline.hpp"

namespace hullscope {

struct HullRequest;

/// Some or all of a file's members.
struct ChosenMembers {
    const Soup& soup;
    const Outline& outline;
    std::span<const Index> members;
};

/// They are where the file places them, in its unit. Only a lone body can be a point cloud.
class Bodies {
public:
    /// `mesh` is the one body, and must outlive this object. For an engine, its collision parts are left out. For a
    /// decomposition, so are its foliage cards, unless there is nothing else.
    Bodies(const Mesh& mesh, const HullRequest& request, Progress* progress = nullptr);

    /// `mesh` is made of `chosen`. Where `keeps_objects(request)`, each object is a body, at its first instance.
    Bodies(const Mesh& mesh, const ChosenMembers& chosen, const HullRequest& request, Progress* progress = nullptr);

    [[nodiscard]] std::span<const Mesh> meshes() const { return own_.empty() ? std::span(whole_, 1) : own_; }

    /// For `HullScope::per_part`: the body's objects, each welded alone so that those which touch stay apart.
    [[nodiscard]] std::span<const Mesh> objects_of(std::size_t body) const {
        return objects_.empty() ? meshes().subspan(body, 1) : objects_;
    }

    /// The member that each body is. Empty where all that was chosen is one body.
    [[nodiscard]] const std::vector<Index>& members() const { return members_; }

    /// What was left out.
    [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

private:
    void find_objects(const ChosenMembers& chosen, const HullRequest& request, Progress* progress);
    void leave_out_foliage(const HullRequest& request, Progress* progress);

    const Mesh* whole_;
    std::vector<Mesh> own_; ///< Empty where `whole_` is the body.
    std::vector<Mesh> objects_;
    std::vector<Index> members_;
    std::vector<std::string> notes_;
};

/// Whether the engine ties collision to the objects of a file, so that each needs its own.
bool keeps_objects(const HullRequest& request);

/// Whether they are all that the file measures.
bool is_whole_file(const ChosenMembers& chosen);

/// The chosen members that an engine would draw: not those named as collision, unless there is nothing else.
std::vector<Index> drawn_members(const ChosenMembers& chosen);

} // namespace hullscope
