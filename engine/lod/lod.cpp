#include "engine/lod/lod.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <cmath>

namespace hullscope {
namespace {

bool passes(const Comparison& comparison, const LodFacts& facts) {
    const std::array values{static_cast<double>(facts.genus), static_cast<double>(facts.openings),
                            static_cast<double>(facts.holes()), facts.radius, static_cast<double>(facts.triangles)};
    const double value = values.at(static_cast<std::size_t>(comparison.quantity));
    // A sphere modelled with a radius of exactly 1 m must not change its group with the rounding of its file.
    const double slack = comparison.quantity == Quantity::radius ? 1e-6 * comparison.limit : 0;
    const bool equal = std::abs(value - comparison.limit) <= slack;
    switch (comparison.relation) {
    case Relation::less:
        return !equal && value < comparison.limit;
    case Relation::at_most:
        return equal || value < comparison.limit;
    case Relation::at_least:
        return equal || value > comparison.limit;
    case Relation::greater:
        return !equal && value > comparison.limit;
    case Relation::equal:
        break;
    }
    return equal;
}

bool matches(const Rule& rule, const LodFacts& facts) {
    const auto fits = [&](const std::string& pattern) { return path_matches(pattern, facts.path); };
    return std::ranges::all_of(rule.comparisons, [&](const Comparison& test) { return passes(test, facts); }) &&
           (rule.shadings.empty() || std::ranges::count(rule.shadings, facts.shading) > 0) &&
           (rule.paths.empty() || std::ranges::any_of(rule.paths, fits));
}

std::string reason_for(const Rule& rule, const LodFacts& facts) {
    const bool unseen = facts.genus > facts.openings; // a Klein bottle has genus 2, and no hole to see through
    const std::array<std::string, 5> values{"genus " + format_count(facts.genus), counted(facts.openings, "opening"),
                                            counted(facts.holes(), "hole") + (unseen ? ", going by its genus" : ""),
                                            "a radius of " + format_number(facts.radius) + " m",
                                            counted(facts.triangles, "triangle")};
    const auto value = [&](Quantity quantity) { return values.at(static_cast<std::size_t>(quantity)); };
    if (rule.matches_everything()) {
        return fmt::format("no other rule matches (it has {} and {})",
                           value(unseen ? Quantity::genus : Quantity::holes), value(Quantity::radius));
    }
    std::string tested;
    for (const Comparison& comparison : rule.comparisons) {
        if (tested.find(value(comparison.quantity)) == std::string::npos) {
            tested += (tested.empty() ? "" : " and ") + value(comparison.quantity);
        }
    }
    return condition_text(rule) + (tested.empty() ? "" : " (it has " + tested + ")");
}

} // namespace

Lod suggest_lod(const LodFacts& facts, const Rules& rules) {
    const auto rule = std::ranges::find_if(rules.rows, [&](const Rule& row) { return matches(row, facts); });
    if (rule == rules.rows.end()) {
        throw Error(rules.source + ": no rule matches; end the rules with one that has no test");
    }
    const std::string& group = rule->group;
    const bool hides_little = facts.holes() >= 4 && (group == "Foliage" || group == "Deco" || group == "SmallProp");
    Lod lod{.group = group,
            .rule = static_cast<std::size_t>(rule - rules.rows.begin()),
            .reason = reason_for(*rule, facts),
            .use_as_occluder = rule->use_as_occluder.value_or(!hides_little),
            .nanite = rule->nanite.value_or(group == "Foliage")};
    if (!lod.use_as_occluder) {
        lod.advice.push_back(hides_little ? fmt::format("With {} it hides little, so turn off Use as Occluder.",
                                                        counted(facts.holes(), "hole"))
                                          : "Turn off Use as Occluder.");
    }
    if (lod.nanite) {
        lod.advice.emplace_back("Consider Nanite.");
    }
    if (group == "Vista") {
        lod.advice.emplace_back("Consider baking it into the skybox.");
    }
    return lod;
}

} // namespace hullscope
