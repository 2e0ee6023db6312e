// Points on a small grid, which is full of ties, and their hull after the rest of the input has damaged it. The first
// byte says how the grid is scaled and moved, and the second how many points there are.

#include "engine/hull/checks.hpp"
#include "engine/hull/convex_hull.hpp"
#include "engine/report/review_report.hpp"

#include <algorithm>
#include <cstdlib>

namespace {

using namespace hullscope;
using Bytes = std::span<const std::uint8_t>;

void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

Vec3 place(std::uint8_t style, std::uint8_t bits) {
    constexpr std::array scales{1.0, 0.1, 1e-200, 1e58};
    return Vec3(bits % 8, bits / 8 % 8, bits / 64) * scales.at(style % 4) + (style & 4) * 1e6;
}

void damage(Soup& hull, std::uint8_t style, Bytes bytes) {
    const auto vertex = [&](std::uint8_t byte) { return static_cast<Index>(byte % hull.positions.size()); };
    for (; bytes.size() >= 4; bytes = bytes.subspan(4)) {
        const int action = hull.triangles.empty() ? 0 : bytes[0] % 6;
        const std::size_t face = bytes[1] % std::max<std::size_t>(hull.triangles.size(), 1);
        if (action == 0) {
            hull.triangles.push_back({vertex(bytes[1]), vertex(bytes[2]), vertex(bytes[3])});
        } else if (action == 1) {
            hull.triangles.erase(hull.triangles.begin() + static_cast<std::ptrdiff_t>(face));
        } else if (action == 2) {
            std::ranges::reverse(hull.triangles[face]);
        } else if (action == 3) {
            hull.positions[vertex(bytes[1])] = place(style, bytes[2]);
        } else if (action == 4) {
            const auto [a, b, c] = hull.triangles[face];
            hull.triangles[face] = {a, b, vertex(bytes[2])};
            hull.triangles.insert(hull.triangles.end(), {{b, c, vertex(bytes[2])}, {c, a, vertex(bytes[2])}});
        } else {
            hull.appearance.diagonals.resize(hull.triangles.size());
            hull.appearance.diagonals[face][bytes[2] % 3] = true;
        }
    }
}

void check(std::uint8_t style, Bytes places, Bytes damages) {
    std::vector<Vec3> points(places.size());
    std::ranges::transform(places, points.begin(), [&](std::uint8_t bits) { return place(style, bits); });
    Soup hull{.positions = points, .triangles = convex_hull(points).triangles()};
    require(review_hull(points, hull, {}).flaws.empty());

    damage(hull, style, damages);
    const HullReview review = review_hull(points, hull, (style & 8) != 0 ? allowance_for({}, points, 1) : Allowance{});
    for (const Flaw& flaw : review.flaws) {
        require(std::isfinite(flaw.distance) && !review.bounds_of(flaw).empty());
        require(!flaw_title(review, flaw).empty() && !flaw_sentence(review, flaw, 1).empty());
    }
    require(!review_text(review, "", 1).empty() && !review_json(review, "", 1).empty());
    // What passes exactly must satisfy the checker that tries every point against every face.
    if (review.flaws.empty() && !review.flat && !hull.triangles.empty() && hull.appearance.diagonals.empty() &&
        style % 4 < 2) {
        std::vector<Vec3> all = review.surface.vertices;
        all.insert(all.end(), points.begin(), points.end());
        require(!find_fault(all, review.surface.triangles));
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const Bytes bytes(data, std::min<std::size_t>(size, 256));
    if (bytes.size() < 3) {
        return -1;
    }
    const std::size_t count = std::min<std::size_t>(bytes[1] % 24 + 1, bytes.size() - 2);
    check(bytes[0], bytes.subspan(2, count), bytes.subspan(2 + count));
    return 0;
}
