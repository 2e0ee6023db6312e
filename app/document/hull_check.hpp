// A hull that another program built, read from its file and reviewed against the points.
#pragma once

#include "engine/hull/review.hpp"
#include "engine/mesh/mesh.hpp"
#include "engine/mesh/precision.hpp"

#include <filesystem>

namespace hullscope {

struct CheckedFile {
    std::filesystem::path path; ///< Empty for none.

    /// That of the points, so that a vertex which was printed like its point is read as its point.
    Precision precision = Precision::as_read;
};

struct HullCheck {
    HullReview review;
    std::vector<std::filesystem::path> files; ///< All that were read.
    std::vector<std::string> warnings;        ///< About the hull's file.
};

/// A file that states no unit has that of the points. One that has collision parts beside its objects stands for those
/// parts. Throws `Error`, which names the file, or `Cancelled`.
HullCheck check_hull(const Mesh& points, const CheckedFile& file, const Tolerance& tolerance, double metres_per_unit,
                     Progress* progress = nullptr);

/// Those of the exact hull that the checked one does not have, as two points each.
std::vector<Edge> edges_lacking_in(const HullReview& review, std::span<const Vec3> points);

inline constexpr const char* few_digits_doubt =
    "have at most seven digits, which may be the only fault; print floats with %.9g, and doubles with %.17g";

/// Whether no side of one box is further from that of the other than a quarter of the points' diagonal.
bool boxes_agree(const Aabb& points, const Aabb& hull);

} // namespace hullscope
