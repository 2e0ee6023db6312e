// One tick of collision detection: all pairs → candidates → contacts.
#pragma once

#include "engine/collision/broad_phase.hpp"
#include "engine/collision/time_of_impact.hpp"

namespace hullscope {

/// A body has the highest standing of any of its pairs.
enum class Standing { separate, candidate, touching };

/// Two bodies whose temporal AABBs overlap.
struct CandidatePair {
    BodyPair bodies;
    Proximity at_start;
    std::optional<Impact> impact; ///< If there is one, the pair is a contact.
};

struct Detection {
    std::vector<Aabb> temporal_boxes; ///< Of each body.
    std::vector<Standing> standings;  ///< Of each body.
    std::vector<CandidatePair> candidates;
    std::size_t all_pairs = 0;
    std::size_t contacts = 0;
};

/// Finds the pairs that touch at any time in the next `seconds`.
Detection detect_collisions(std::span<const Body> bodies, double seconds);

} // namespace hullscope
