#include "app/document/check_offer.hpp"

#include "engine/core/even_pick.hpp"

#include <algorithm>

namespace hullscope {
namespace {

struct Candidate {
    const Source& source;
    std::span<const Vec3> positions;
};

/// Of a few that are tried. The reach takes in six printed digits, and builders that snap to a grid.
bool most_vertices_are_points(std::span<const Vec3> points, std::span<const Vec3> vertices, double diagonal) {
    constexpr std::size_t tried = 16;
    const double reach = 3e-4 * diagonal;
    std::size_t found = 0;
    for (std::size_t i = 0; i < tried; ++i) {
        const Vec3& vertex = vertices[even_pick(i, tried, vertices.size())];
        found +=
            std::ranges::any_of(points, [&](const Vec3& point) { return distance(point, vertex) <= reach; }) ? 1 : 0;
    }
    return 2 * found > tried;
}

/// Many a mesh fills the same box as a generated cloud, so there the box says nothing.
std::optional<CheckOffer> offer_for(const Candidate& points, const Candidate& hull) {
    const auto* file = std::get_if<std::filesystem::path>(&hull.source);
    const Aabb box = bounding_box(points.positions);
    if (file != nullptr && ((is_users_own(points.source) && boxes_agree(box, bounding_box(hull.positions))) ||
                            most_vertices_are_points(points.positions, hull.positions, length(box.size())))) {
        return CheckOffer{points.source, *file};
    }
    return std::nullopt;
}

struct CheckWith {
    using Result = std::optional<CheckOffer>;

    std::shared_ptr<const Source> other;

    Result work_out(const Asset& asset, Progress& progress) const {
        const Soup soup = read_source(*other, ReadAppearance::no, &progress);
        if (asset.mesh.is_point_cloud() == soup.triangles.empty()) {
            return std::nullopt;
        }
        const Candidate open{asset.source, asset.mesh.positions};
        const Candidate read{*other, soup.positions};
        return asset.mesh.is_point_cloud() ? offer_for(open, read) : offer_for(read, open);
    }

    bool operator==(const CheckWith&) const = default;
};

} // namespace

void CheckOffers::open(Arrival arrival) {
    if (arrival != Arrival::fresh) {
        return;
    }
    const Asset& asset = *document_.asset();
    const bool is_cloud = asset.mesh.is_point_cloud();
    const std::vector<std::filesystem::path>& listed = files_.found()->files;
    const auto* file = std::get_if<std::filesystem::path>(&asset.source);
    other_ = is_cloud ? nullptr : last_cloud_;
    if (file != nullptr && listed.size() == 2 && *file == listed[files_.position()]) {
        other_ = std::make_shared<const Source>(listed[1 - files_.position()]);
    }
    if (document_.hull_run()->check) {
        decline();
    }
    last_cloud_ = is_cloud ? std::make_shared<const Source>(asset.source) : nullptr;
}

std::optional<CheckOffer> CheckOffers::current() {
    if (!other_) {
        return std::nullopt;
    }
    const Answer<CheckWith> answer = document_.results().ask(CheckWith{other_});
    return answer.current() && answer.result ? *answer.result : std::nullopt;
}

void CheckOffers::accept(const CheckOffer& offer) {
    decline();
    loader_.expect_check(offer.hull);
    loader_.open(offer.points);
}

} // namespace hullscope
