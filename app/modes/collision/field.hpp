// A field of rocks at rest, whose hulls share one budget a frame.
#pragma once

#include "app/modes/collision/cloud_body.hpp"
#include "app/modes/collision/skin.hpp"
#include "engine/collision/detection.hpp"

namespace hullscope {

enum class Sharpness { box, wanting, enough };

struct FieldBody {
    CloudBody cloud;
    Pose pose;
    Shape shape; ///< The collider so far.
    Skin skin;
    std::uint64_t revision = 0; ///< Counts the changes to how it is drawn.
    double pixels_per_unit = 0; ///< At its nearest, in the scene's units. 0 out of sight.
    Sharpness sharpness = Sharpness::box;

    FieldBody(CloudBody points, const Pose& place);

    [[nodiscard]] bool in_view() const { return pixels_per_unit > 0; }
    [[nodiscard]] SeenHull seen() { return {&cloud.hull, pixels_per_unit * cloud.scale()}; }
};

class Field {
public:
    static constexpr std::size_t rows = 25;
    static constexpr std::size_t columns = 12;
    static constexpr double spacing = 2.1;

    /// Every body starts as its box. `input` stands at the far end, and is the last body.
    explicit Field(SharedCloud input);

    /// One frame of refining, until no error is over `pixels`. Returns the work done.
    std::size_t refine(const View& view, std::size_t budget, double pixels);

    [[nodiscard]] std::span<const FieldBody> bodies() const { return bodies_; }
    [[nodiscard]] const Detection& detection() const { return detection_; }

private:
    void detect();

    std::vector<FieldBody> bodies_;
    Detection detection_;
};

} // namespace hullscope
