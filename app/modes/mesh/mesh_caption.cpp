#include "app/modes/mesh/mesh_caption.hpp"

#include "engine/core/text.hpp"
#include "engine/mesh/samples.hpp"
#include "engine/report/wording.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace hullscope {
namespace {

std::string with_article(const std::string& name) {
    const bool vowel = name.starts_with('8') || name.starts_with("11-") || name.starts_with("18-");
    return (vowel ? "an " : "a ") + name;
}

/// "topologically a sphere", since it may look like a crate.
std::string surface_text(const Topology& topology) {
    const Component& first = topology.components.front();
    const std::string name = component_name(first);
    const auto is_alike = [&](const Component& other) {
        return other.patch_count == 1 && other.genus == first.genus && other.orientable == first.orientable &&
               other.boundary_loops == first.boundary_loops && other.euler() == first.euler();
    };
    if (!std::ranges::all_of(topology.components, is_alike)) {
        return shape_text(topology);
    }
    return (topology.components.size() == 1 ? "" : shape_text(topology) + ", each ") + "topologically " +
           with_article(name);
}

std::string inside_out_text(const Topology& topology) {
    if (topology.inside_out_patches == 0) {
        return "";
    }
    return topology.inside_out_patches == std::ssize(topology.patches) ? ", inside out" : ", partly inside out";
}

/// What tells it from every other surface: "closed and orientable, with 1 handle".
std::string traits_text(const Topology& topology) {
    std::vector<std::string> features;
    if (const std::int64_t handles = topology.genus - topology.cross_caps; handles > 0 || topology.orientable) {
        features.push_back(handles == 0 ? "no handle" : counted(handles, "handle"));
    }
    if (topology.cross_caps > 0) {
        features.push_back(counted(topology.cross_caps, "cross-cap"));
    }
    if (topology.boundary_loops > 0) {
        features.push_back(counted(topology.boundary_loops, "boundary loop"));
    }
    const bool all_one_sided = std::ranges::none_of(topology.patches, &Patch::orientable);
    const char* sides = topology.orientable ? "two-sided" : all_one_sided ? "one-sided" : "partly one-sided";
    const char* kind = !topology.manifold() ? "not a manifold" : topology.boundary_loops == 0 ? "closed" : "open";
    return fmt::format("{} and {}, with {}{}", sides, kind, listed(features),
                       topology.patches.size() > 1 ? " in all" : "");
}

std::string formula_text(const Topology& topology) {
    return fmt::format("V − E + F = {} = {}", euler_sum(topology.untriangulated()), format_count(topology.euler()));
}

/// "12", or "(12 + 1)".
std::string term_text(std::int64_t before, std::int64_t now) {
    return before == now ? format_count(now)
                         : fmt::format("({} {} {})", before, now > before ? "+" : "−", std::abs(now - before));
}

/// "1 vertex more and 1 edge more".
std::string changes_text(const SurfaceCounts& before, const SurfaceCounts& now) {
    std::vector<std::string> changes;
    const auto add = [&](std::int64_t change, const char* one, const char* many) {
        if (change != 0) {
            changes.push_back(counted(std::abs(change), one, many) + (change > 0 ? " more" : " fewer"));
        }
    };
    add(now.vertices - before.vertices, "vertex", "vertices");
    add(now.edges - before.edges, "edge", "edges");
    add(now.faces - before.faces, "face", "faces");
    return changes.empty() ? "Welding has undone it" : listed(changes);
}

Caption edit_caption(const Topology& topology, const LastEdit& edit) {
    constexpr std::array deeds{"Edge split", "Face split", "Face removed"};
    const SurfaceCounts& before = edit.before;
    const SurfaceCounts now = topology.untriangulated();
    const std::string verdict =
        before.euler() == now.euler()
            ? "they cancel in V − E + F, so χ stays " + format_count(now.euler())
            : fmt::format("χ = V − E + F goes from {} to {}", format_count(before.euler()), format_count(now.euler()));
    return {fmt::format("{}: {} − {} + {} = {}", deeds[static_cast<std::size_t>(edit.kind)],
                        term_text(before.vertices, now.vertices), term_text(before.edges, now.edges),
                        term_text(before.faces, now.faces), format_count(now.euler())),
            fmt::format("{}: {}. It is {} {}.", changes_text(before, now), verdict,
                        edit.shape_before == shape_text(topology) ? "still" : "now", surface_text(topology))};
}

} // namespace

Caption mesh_caption(const Asset& asset, const Countable* countable) {
    const Topology& topology = *asset.measures->topology;
    if (countable != nullptr && countable->last_edit) {
        return edit_caption(topology, *countable->last_edit);
    }
    const std::string surface = surface_text(topology) + inside_out_text(topology);
    const std::string in_triangles = topology.polygons ? "In triangles, " + euler_sum(topology) + ". " : "";
    if (const SampleName* sample = editable_sample(asset.source)) {
        return {asset.name + ": " + formula_text(topology),
                fmt::format("{}. {}{}: {}.", sample_named(sample->name).description, in_triangles, capitalised(surface),
                            traits_text(topology))};
    }
    const std::int64_t openings = asset.measures->openings.count;
    const std::string sentence =
        fmt::format("{}. {}{}{}.", formula_text(topology), in_triangles, capitalised(traits_text(topology)),
                    openings == 0 ? "" : "; about " + counted(openings, "opening") + " to see through");
    if (!std::holds_alternative<SampleName>(asset.source)) {
        return {capitalised(surface), sentence};
    }
    return {asset.name == capitalised(shape_text(topology)) ? asset.name : asset.name + ": " + surface, sentence};
}

} // namespace hullscope
