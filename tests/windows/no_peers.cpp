// CGAL and Bullet are not built for Windows. This lets the files that call them link, and fails any test that does.
#include "tests/engine/collision/bullet_peer.hpp"
#include "tests/engine/hull/cgal_peer.hpp"

#include <stdexcept>

namespace hullscope::testing {
namespace {

[[noreturn]] void absent() {
    throw std::logic_error("this test needs a peer, so it belongs in tests/windows/left_out.txt");
}

} // namespace

double bullet_distance(const Body& /*a*/, const Body& /*b*/) {
    absent();
}

std::optional<double> bullet_time_of_impact(const Body& /*a*/, const Body& /*b*/) {
    absent();
}

PeerHull cgal_hull(std::span<const Vec3> /*input*/) {
    absent();
}

} // namespace hullscope::testing
