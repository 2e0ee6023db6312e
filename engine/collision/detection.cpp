#include "engine/collision/detection.hpp"

#include <algorithm>

namespace hullscope {

Detection detect_collisions(std::span<const Body> bodies, double seconds) {
    Detection found;
    found.all_pairs = bodies.size() * (bodies.size() - 1) / 2;
    found.standings.assign(bodies.size(), Standing::separate);
    for (const Body& body : bodies) {
        found.temporal_boxes.push_back(body.shape->temporal_aabb(body.pose, body.velocity, seconds));
    }
    for (const BodyPair& pair : sweep_and_prune(found.temporal_boxes)) {
        const Body& a = bodies[pair[0]];
        const Body& b = bodies[pair[1]];
        const std::optional<Impact> impact = time_of_impact(a, b, seconds);
        found.candidates.push_back({pair, proximity(a, b), impact});
        found.contacts += impact ? 1 : 0;
        for (const Index body : pair) {
            found.standings[body] = std::max(found.standings[body], impact ? Standing::touching : Standing::candidate);
        }
    }
    return found;
}

} // namespace hullscope
