#include "engine/decompose/detail/parts.hpp"

#include "engine/core/progress.hpp"
#include "engine/core/union_find.hpp"
#include "engine/decompose/detail/cells.hpp"
#include "engine/decompose/detail/hinges.hpp"

namespace hullscope::decomposition {
namespace {

using Triangles = std::span<const Index>;

/// Whether the solid is on both sides of it, wherever it is sampled.
bool is_buried(const MeshSolid& solid, Index triangle) {
    const std::span<const Vec3> at = solid.positions();
    const Triangle& corners = solid.triangles()[triangle];
    const Vec3 step = normal_of(at, corners) * (1e-4 * solid.size());
    std::vector cells{Cell(at[corners[0]], at[corners[1]], at[corners[2]])};
    while (!cells.empty() && step != Vec3(0)) {
        const Cell cell = cells.back();
        cells.pop_back();
        if (solid.fullness(cell.centroid() + step) < 0.9 || solid.fullness(cell.centroid() - step) < 0.9) {
            return false;
        }
        if (cell.longest() > 0.01 * solid.size()) {
            std::ranges::copy(cell.halves(), std::back_inserter(cells));
        }
    }
    return true;
}

class Gatherer {
public:
    explicit Gatherer(const MeshSolid& solid) : solid_(solid), numbers_(solid.positions().size(), no_index) {}

    /// Halves them along their longest side, until there are `groups`.
    void add(std::span<Triangles> parts, std::size_t groups) {
        if (parts.size() <= groups) {
            std::ranges::for_each(parts, [&](const Triangles& part) { add_as_one({&part, 1}); });
        } else if (groups == 1) {
            add_as_one(parts);
        } else {
            const auto place = [&](Triangles part) { return solid_.positions()[solid_.triangles()[part[0]][0]]; };
            Aabb box;
            std::ranges::for_each(parts, [&](Triangles part) { box.add(place(part)); });
            const int axis = std::ranges::max({0, 1, 2}, {}, [&](int k) { return box.size()[k]; });
            std::ranges::sort(parts, {}, [&](Triangles part) { return std::pair(place(part)[axis], part[0]); });
            add(parts.first(parts.size() / 2), groups / 2);
            add(parts.subspan(parts.size() / 2), groups - groups / 2);
        }
    }

    std::vector<Shards> gathered;

private:
    void add_as_one(std::span<const Triangles> parts) {
        std::vector<Index> triangles;
        std::ranges::for_each(parts,
                              [&](Triangles part) { triangles.insert(triangles.end(), part.begin(), part.end()); });
        std::ranges::sort(triangles);
        Shards& shards = gathered.emplace_back();
        for (const Index triangle : triangles) {
            Triangle corners = solid_.triangles()[triangle];
            for (Index& corner : corners) {
                if (numbers_[corner] == no_index) {
                    numbers_[corner] = static_cast<Index>(shards.points.size());
                    shards.points.push_back(solid_.positions()[corner]);
                }
                corner = numbers_[corner];
            }
            shards.add(triangle, corners);
        }
    }

    const MeshSolid& solid_;
    std::vector<Index> numbers_; ///< Of each vertex, among the points of its part's shards.
};

} // namespace

FirstPieces first_pieces(const MeshSolid& solid, std::size_t most, Progress* progress) {
    const std::span<const Triangle> triangles = solid.triangles();
    UnionFind sets(solid.positions().size());
    for (const auto& [a, b, c] : triangles) {
        sets.join(a, b);
        sets.join(a, c);
    }
    const Buckets<> by_part(solid.positions().size(), [&](auto put) {
        for (Index triangle = 0; triangle < triangles.size(); ++triangle) {
            put(sets.find(triangles[triangle][0]), triangle);
        }
    });
    std::vector<Triangles> showing;
    std::vector<Triangles> hidden;
    const auto is_hidden = [&](Index triangle) {
        report_progress(progress, "Finding the parts",
                        static_cast<double>(triangle) / static_cast<double>(triangles.size()));
        return solid.walls_a_cavity(triangle) || is_buried(solid, triangle);
    };
    for (std::size_t first = 0; first < by_part.size(); ++first) {
        if (const Triangles part = by_part[first]; !part.empty()) {
            (std::ranges::all_of(part, is_hidden) ? hidden : showing).push_back(part);
        }
    }
    if (showing.empty()) { // no triangle has an area
        std::swap(showing, hidden);
    }
    Gatherer gatherer(solid);
    gatherer.add(showing, showing.size() <= most ? most : most / 8);
    return {std::move(gatherer.gathered), hidden.size()};
}

} // namespace hullscope::decomposition
