#include "engine/lod/chain.hpp"

#include "engine/core/progress.hpp"
#include "engine/core/text.hpp"
#include "engine/lod/reduce.hpp"
#include "engine/mesh/collision_parts.hpp"
#include "engine/mesh/extract.hpp"
#include "engine/topology/same_grid.hpp"
#include "engine/topology/topology.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numbers>

namespace hullscope {
namespace {

enum class Levels { reduced, own };

LodChain measured(const Mesh& mesh, std::vector<Mesh> later, Levels source, Progress* progress) {
    const auto counts_of = [&](const Mesh& level) {
        const std::optional<Mesh> visible = visible_parts(level);
        return ChainLevel{.triangles = level.triangles.size(),
                          .genus = measure_topology(level, progress).genus,
                          .openings = count_openings_on_grid_of(mesh, visible ? *visible : level, progress)};
    };
    LodChain chain{{counts_of(mesh)}, std::move(later)};
    if (chain.later.empty()) {
        return chain;
    }
    const Aabb box = bounding_box(mesh.positions);
    const double size = length(box.size());
    const double rounding = 1e-7 * size + 1e-14 * length(box.center());
    const SurfaceDistance first(mesh.positions, mesh.triangles, progress);
    for (const Mesh& level : chain.later) {
        if (source == Levels::reduced && level.triangles.size() == chain.levels.back().triangles) {
            chain.levels.push_back(ChainLevel(chain.levels.back())); // it stalled, and repeats the last
            continue;
        }
        report_progress(progress, "Measuring LODs",
                        static_cast<double>(chain.levels.size()) / static_cast<double>(chain.later.size() + 1));
        const SurfaceDistance surface(level.positions, level.triangles, progress);
        const double resolution =
            std::max({size / 1000, length(bounding_box(level.positions).size()) / 1000, 10 * rounding, 1e-100});
        const Deviation lost = furthest_from(surface, mesh.positions, mesh.triangles, resolution, progress);
        const Deviation gained = furthest_from(first, level.positions, level.triangles, resolution, progress);
        ChainLevel& figures = chain.levels.emplace_back(counts_of(level));
        if (std::max(lost.distance, gained.distance) > rounding) {
            figures.error =
                lost.distance >= gained.distance ? lost : Deviation{gained.distance, gained.to, gained.from};
        }
    }
    return chain;
}

} // namespace

LodChain chain_of_group(const Mesh& mesh, const LodGroup& group, Progress* progress) {
    std::vector<std::size_t> targets;
    for (std::size_t level = 1; level < group.lods; ++level) {
        const double share = std::pow(group.ratio, static_cast<double>(level));
        targets.push_back(std::max(std::lround(share * static_cast<double>(mesh.triangles.size())), 1L));
    }
    LodChain chain = measured(mesh, reduce(mesh, targets, progress), Levels::reduced, progress);
    for (std::size_t level = 1; level < chain.levels.size(); ++level) {
        chain.levels[level].target = targets[level - 1];
    }
    return chain;
}

LodChain chain_of_file(const Mesh& mesh, const Soup& soup, const Outline& outline, std::span<const Index> members,
                       Progress* progress) {
    std::vector<Mesh> later;
    for (std::size_t level = 1; level < outline.most_levels(members); ++level) {
        std::vector<Index> shown;
        for (const Index member : members) {
            const std::vector<Index>& levels = outline.members[member].levels;
            shown.push_back(levels.empty() ? member : levels[std::min(level, levels.size() - 1)]);
        }
        if (Mesh made = weld(extract(soup, outline, shown), mesh.welded_by, progress); !made.is_point_cloud()) {
            later.push_back(std::move(made));
        }
    }
    return measured(mesh, std::move(later), Levels::own, progress);
}

double distance_of_one_pixel(double length) {
    return length * (1080 / 2.0) / std::tan(std::numbers::pi / 6);
}

std::size_t level_at(std::span<const ChainLevel> levels, double distance) {
    std::size_t level = levels.size() - 1;
    while (level > 0 && distance_of_one_pixel(levels[level].error.distance) > distance) {
        --level;
    }
    return level;
}

std::vector<std::string> marks_of(std::span<const ChainLevel> levels, std::size_t level) {
    std::vector<std::string> marks;
    for (const auto& [name, count] : {std::pair("genus", &ChainLevel::genus), {"openings", &ChainLevel::openings}}) {
        if (level > 0 && levels[level].*count != levels[level - 1].*count) {
            marks.push_back(fmt::format("{} {} → {}", name, format_count(levels[level - 1].*count),
                                        format_count(levels[level].*count)));
        }
    }
    if (levels[level].stalls()) {
        marks.emplace_back("stalls");
    }
    return marks;
}

} // namespace hullscope
