#include "engine/report/review_report.hpp"

#include "engine/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace hullscope {
namespace {

constexpr std::size_t faults_in_text = 5;
constexpr std::size_t faces_in_sentence = 4;

struct KindWords {
    std::string_view singular;
    std::string_view plural;
    bool always_shown = true; ///< The rare kinds get a row only when they occur.
};

/// In the order of `FlawKind`.
constexpr std::array<KindWords, flaw_kinds.size()> kind_words{{
    {.singular = "inside-out surface", .plural = "inside-out surfaces", .always_shown = false},
    {"open edge", "open edges"},
    {"non-manifold edge", "non-manifold edges"},
    {.singular = "extra shell", .plural = "extra shells", .always_shown = false},
    {.singular = "multiple winding", .plural = "multiple windings", .always_shown = false},
    {"inward face", "inward faces"},
    {"zero-area face", "zero-area faces"},
    {"non-planar face", "non-planar faces"},
    {"concave edge", "concave edges"},
    {.singular = "sunken vertex", .plural = "sunken vertices", .always_shown = false},
    {"outside point", "outside points"},
    {"missing vertex", "missing vertices"},
    {"foreign vertex", "foreign vertices"},
}};

const KindWords& words_of(FlawKind kind) {
    return kind_words.at(static_cast<std::size_t>(kind));
}

std::string length_text(double length, double metres_per_unit) {
    return format_number(length * metres_per_unit) + " m";
}

/// Names the parts of one flaw. Indices have no separators, so that they can be searched for.
class Names {
public:
    Names(const HullReview& review, const Flaw& flaw) : review_(review), flaw_(flaw) {}

    [[nodiscard]] std::string short_vertex(Index vertex) const { return vertex_name(review_, vertex); }

    [[nodiscard]] std::string vertex(Index index) const {
        const Index point = review_.point_of[index];
        return point != no_index ? fmt::format("point {}", point) : fmt::format("vertex v{}", index);
    }

    [[nodiscard]] std::string short_edge() const {
        return short_vertex((*flaw_.edge)[0]) + "–" + short_vertex((*flaw_.edge)[1]);
    }

    [[nodiscard]] std::string edge() const {
        return fmt::format("edge from {} to {}", vertex((*flaw_.edge)[0]), vertex((*flaw_.edge)[1]));
    }

    [[nodiscard]] Index face() const { return review_.surface.face_of[flaw_.triangles.front()]; }

    /// "face 3", "faces 3 and 5", "faces 3, 5, 6, 7 and 12 more".
    [[nodiscard]] std::string faces() const {
        std::vector<Index> all(flaw_.triangles.size());
        std::ranges::transform(flaw_.triangles, all.begin(), [&](Index i) { return review_.surface.face_of[i]; });
        all.erase(std::ranges::unique(all).begin(), all.end());
        std::vector<std::string> items(std::min(all.size(), faces_in_sentence));
        std::ranges::transform(std::span(all).first(items.size()), items.begin(),
                               [](Index i) { return std::to_string(i); });
        if (all.size() > items.size()) {
            items.push_back(format_count(std::ssize(all) - std::ssize(items)) + " more");
        }
        return (all.size() == 1 ? "face " : "faces ") + listed(items);
    }

    /// With its corners, if it is a triangle.
    [[nodiscard]] std::string whole_face() const {
        const auto [a, b, c] = review_.surface.triangles[flaw_.triangles.front()];
        return flaw_.triangles.size() > 1
                   ? fmt::format("Face {}", face())
                   : fmt::format("Face {} ({}, {}, {})", face(), short_vertex(a), short_vertex(b), short_vertex(c));
    }

    [[nodiscard]] std::string nearest_part() const {
        return flaw_.triangles.empty() ? "the hull of the vertices"
                                       : fmt::format("the hull, nearest to face {}", face());
    }

private:
    const HullReview& review_;
    const Flaw& flaw_;
};

std::string concave_sentence(const Names& names, const Flaw& flaw, const std::string& length) {
    if (flaw.vertex != no_index) {
        return fmt::format("The outline has a notch {} deep at {}.", length, names.vertex(flaw.vertex));
    }
    return flaw.folded
               ? fmt::format("At the {}, {} are folded onto each other, {} wide.", names.edge(), names.faces(), length)
               : fmt::format("The {}, between {}, is concave by {}.", names.edge(), names.faces(), length);
}

/// Two digits, and never less than `value`, so that what is printed does pass.
std::string rounded_up(double value) {
    const double step = std::pow(10.0, std::floor(std::log10(std::max(value, 1e-300))) - 1);
    return fmt::format("{:.2g}", (std::floor(value / step * (1 + 1e-9)) + 1) * step);
}

std::string row(std::string_view label, std::string_view value) {
    return fmt::format("  {:<11}{}\n", label, value);
}

std::string kind_rows(const HullReview& review, double metres_per_unit) {
    std::string text;
    for (const FlawKind kind : kinds_to_report(review)) {
        const bool is_implied = kind == FlawKind::inward_face && review.count(FlawKind::inside_out).faults > 0;
        if (kind != FlawKind::inside_out) {
            text += fmt::format("  {:<20}{}\n", heading_of(kind),
                                is_implied ? "all: it is inside out" : count_text(review, kind, metres_per_unit));
        }
    }
    return text;
}

} // namespace

std::vector<FlawKind> kinds_to_report(const HullReview& review) {
    std::vector<FlawKind> kinds;
    std::ranges::copy_if(flaw_kinds, std::back_inserter(kinds), [&](FlawKind kind) {
        const bool is_judged = !review.surface.triangles.empty() || kind >= FlawKind::outside_point;
        return is_judged && (words_of(kind).always_shown || review.count(kind).faults > 0);
    });
    return kinds;
}

std::string_view name_of(FlawKind kind) {
    return words_of(kind).singular;
}

std::string heading_of(FlawKind kind) {
    return capitalised(words_of(kind).plural);
}

std::string tally_text(const FlawCount& count) {
    if (count.slips == 0) {
        return count.faults > 0 ? counted(count.faults, "fault") : "none";
    }
    return (count.faults > 0 ? counted(count.faults, "fault") + ", " : "") + counted(count.slips, "slip");
}

std::string count_text(const HullReview& review, FlawKind kind, double metres_per_unit) {
    const auto& [faults, slips, worst] = review.count(kind);
    if (faults + slips == 0) {
        return "none";
    }
    const std::size_t leading = faults > 0 ? faults : slips;
    std::string text = counted(leading, faults > 0 ? "fault" : "slip");
    if (has_distance(kind)) {
        text += (leading > 1 ? ", the worst " : " of ") + length_text(worst, metres_per_unit);
    }
    return faults > 0 && slips > 0 ? text + "; " + counted(slips, "slip") : text;
}

std::string verdict_text(const HullReview& review) {
    std::vector<std::string> faults;
    bool has_slips = false;
    for (const FlawKind kind : flaw_kinds) {
        has_slips = has_slips || review.count(kind).slips > 0;
        if (const std::size_t count = review.count(kind).faults; count > 0) {
            faults.push_back(kind == FlawKind::inside_out ? "inside out"
                                                          : counted(count, name_of(kind), words_of(kind).plural));
        }
    }
    if (!faults.empty()) {
        return "fails: " + listed(faults);
    }
    return has_slips ? "passes, with slips within the tolerance" : "passes exactly";
}

std::string surface_text(const HullReview& review) {
    const ReviewedSurface& surface = review.surface;
    const std::string vertices = counted(surface.vertices.size(), "vertex", "vertices");
    if (surface.triangles.empty()) {
        return vertices + " and no faces, so their convex hull is checked";
    }
    return vertices + ", " + counted(surface.face_count(), "face") +
           (review.flat ? "; the points are flat, so one side is enough" : "");
}

std::string vertex_name(const HullReview& review, Index vertex) {
    const Index point = review.point_of[vertex];
    return point != no_index ? std::to_string(point) : fmt::format("v{}", vertex);
}

std::string flaw_title(const HullReview& review, const Flaw& flaw) {
    const Names names(review, flaw);
    switch (flaw.kind) {
    case FlawKind::inside_out:
        return "The hull is inside out";
    case FlawKind::open_edge:
        return fmt::format("Edge {} is open", names.short_edge());
    case FlawKind::nonmanifold_edge:
        return fmt::format("Edge {} has {} faces", names.short_edge(), flaw.triangles.size());
    case FlawKind::extra_shell:
        return fmt::format("Extra shell at face {}", names.face());
    case FlawKind::multiple_winding:
        return "The hull is wound repeatedly";
    case FlawKind::inward_face:
        return fmt::format("Face {} is inward", names.face());
    case FlawKind::zero_area_face:
        return fmt::format("Face {} has no area", names.face());
    case FlawKind::nonplanar_face:
        return fmt::format("Face {} is not planar", names.face());
    case FlawKind::concave_edge:
        return flaw.vertex != no_index
                   ? "Notch at " + names.vertex(flaw.vertex)
                   : fmt::format("Edge {} is {}", names.short_edge(), flaw.folded ? "folded" : "concave");
    case FlawKind::sunken_vertex:
        return capitalised(names.vertex(flaw.vertex)) + " is sunken";
    case FlawKind::outside_point:
        return fmt::format("Point {} is outside", flaw.point);
    case FlawKind::missing_vertex:
        return fmt::format("Point {} is missing", flaw.point);
    case FlawKind::foreign_vertex:
        return fmt::format("Vertex v{} is off point {}", flaw.vertex, flaw.point);
    }
    return {};
}

std::string flaw_distance_text(const Flaw& flaw, double metres_per_unit) {
    return has_distance(flaw.kind) ? length_text(flaw.distance, metres_per_unit) : "";
}

std::string flaw_sentence(const HullReview& review, const Flaw& flaw, double metres_per_unit) {
    const Names names(review, flaw);
    const std::string length = flaw_distance_text(flaw, metres_per_unit);
    switch (flaw.kind) {
    case FlawKind::inside_out:
        return "The hull is inside out: every face runs clockwise when seen from outside.";
    case FlawKind::open_edge:
        return fmt::format("The {} is open: only face {} has it.", names.edge(), names.face());
    case FlawKind::nonmanifold_edge:
        return fmt::format("The {} is used {} times, by {}.", names.edge(), flaw.triangles.size(), names.faces());
    case FlawKind::extra_shell:
        return fmt::format("A separate closed shell is made of {}.", names.faces());
    case FlawKind::multiple_winding:
        return "The surface goes round its centre more than once, so it passes through itself.";
    case FlawKind::inward_face:
        return names.whole_face() + " is inward: it runs clockwise when seen from outside.";
    case FlawKind::zero_area_face:
        return names.whole_face() + " has no area: its corners are in one line.";
    case FlawKind::nonplanar_face:
        return fmt::format("Face {} is not planar: {} is {} off the plane of three other corners.", names.face(),
                           names.vertex(flaw.vertex), length);
    case FlawKind::concave_edge:
        return concave_sentence(names, flaw, length);
    case FlawKind::sunken_vertex:
        return fmt::format("{} is {} deep in a hollow, though each edge is within the tolerance.",
                           capitalised(names.vertex(flaw.vertex)), length);
    case FlawKind::outside_point:
        return fmt::format("Point {} is {} outside {}{}.", flaw.point, length, names.nearest_part(),
                           flaw.also_missing ? ", and should be a vertex" : "");
    case FlawKind::missing_vertex:
        return fmt::format("Point {} should be a vertex, but is {} inside {}.", flaw.point, length,
                           names.nearest_part());
    case FlawKind::foreign_vertex:
        return fmt::format("Vertex v{} is not an input point: the nearest, point {}, is {} away.", flaw.vertex,
                           flaw.point, length);
    }
    return {};
}

std::string review_text(const HullReview& review, std::string_view hull_name, double metres_per_unit) {
    std::string text = fmt::format("\nCheck of {}\n", printable(hull_name)) + row("Verdict", verdict_text(review)) +
                       row("Hull", surface_text(review)) +
                       row("Tolerance", allowance_text(review.allowance, metres_per_unit)) + "\n" +
                       kind_rows(review, metres_per_unit);
    for (std::size_t i = 0; i < std::min(faults_in_text, review.flaws.size()); ++i) {
        if (review.flaws[i].severity == Severity::fault) {
            text += (i == 0 ? "\n" : "") +
                    row(i == 0 ? "Worst" : "", flaw_sentence(review, review.flaws[i], metres_per_unit));
        }
    }
    // A tolerance that is no small part of the hull is no advice.
    if (!review.ok() && review.passing_distance &&
        *review.passing_distance <= length(bounding_box(review.surface.vertices).size()) / 100) {
        text += row("Note", "it would pass with --tolerance " + rounded_up(*review.passing_distance * metres_per_unit));
    }
    return text;
}

} // namespace hullscope
