// How the command line asks to see the input: the camera, the labels and the layers. Ctrl+C goes the other way.
#pragma once

#include "app/view/stance.hpp"
#include "engine/mesh/soup.hpp"

#include <map>
#include <string>
#include <vector>

namespace hullscope {

class Mode;
struct Viewing;

struct LayerChoice {
    std::string name;
    bool shown;
};

struct ViewChoice {
    std::optional<Stance> stance;
    std::optional<UpAxis> up;
    std::optional<Turning> turning;
    Projection projection = Projection::perspective;
    bool labels = false;
    std::vector<LayerChoice> layers;
};

/// Knows how each layer was at first, so that a command line names only those that were changed.
class ViewFlags {
public:
    /// `viewing` must outlive this object.
    explicit ViewFlags(Viewing& viewing) : viewing_(viewing) {}

    /// Call it before the user can change a layer of this mode.
    void note_layers(Mode& mode);

    /// Throws `Error` for a layer that the mode lacks.
    void apply(const ViewChoice& choice, Mode& mode);

    /// `usual_up` is what the input has without a flag.
    [[nodiscard]] std::vector<std::string> arguments(Mode& mode, UpAxis usual_up) const;

private:
    Viewing& viewing_;
    std::map<const bool*, bool> at_first_;
};

} // namespace hullscope
