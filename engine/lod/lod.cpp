#include "engine/lod/lod.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hullscope {
namespace {

constexpr double least_see_through = 0.05; // solid buildings are below 0.02, and fences above 0.07
constexpr std::int64_t least_holes = 4;
constexpr std::int64_t least_for_nanite = 1000; // triangles: eight of its clusters

/// Not a number where it is not known, which passes no test.
double value_of(Quantity quantity, const LodFacts& facts) {
    const std::array values{static_cast<double>(facts.genus),     static_cast<double>(facts.openings),
                            static_cast<double>(facts.holes()),   facts.radius,
                            static_cast<double>(facts.triangles), facts.see_through.value_or(std::nan(""))};
    if (const auto index = static_cast<std::size_t>(quantity); index < values.size()) {
        return values[index];
    }
    return facts.counts.contains(quantity) ? static_cast<double>(facts.counts.at(quantity)) : 0;
}

bool passes(const Comparison& comparison, const LodFacts& facts) {
    const double value = value_of(comparison.quantity, facts);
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
    return std::ranges::all_of(rule.comparisons, [&](const Comparison& test) { return passes(test, facts); }) &&
           (rule.shadings.empty() || std::ranges::count(rule.shadings, facts.shading) > 0) &&
           rule.takes_path(facts.path);
}

/// The rule as it applies to these facts; see `LodFacts::see_through`.
Rule fitted(Rule rule, const LodFacts& facts) {
    const auto tests = [&](Quantity quantity) {
        return std::ranges::count(rule.comparisons, quantity, &Comparison::quantity) > 0;
    };
    if (!facts.see_through && tests(Quantity::see_through) && tests(Quantity::holes)) {
        std::erase_if(rule.comparisons, [](const Comparison& test) {
            return test.quantity == Quantity::see_through || test.quantity == Quantity::triangles;
        });
    }
    return rule;
}

/// "14 holes", "genus 2". Empty for what is only true or false.
std::string phrase_for(Quantity quantity, const LodFacts& facts) {
    const double value = value_of(quantity, facts);
    switch (quantity) {
    case Quantity::genus:
        return "genus " + format_count(facts.genus);
    case Quantity::openings:
        return counted(facts.openings, "opening");
    case Quantity::holes: // a Klein bottle has genus 2, and no hole to see through
        return counted(facts.holes(), "hole") + (facts.genus > facts.openings ? ", going by its genus" : "");
    case Quantity::radius:
        return "a radius of " + format_number(facts.radius) + " m";
    case Quantity::triangles:
        return counted(facts.triangles, "triangle");
    case Quantity::see_through:
        return "a see-through of " + format_share(value);
    default:
        return is_true_or_false(quantity)
                   ? ""
                   : fmt::format("{} = {}", quantity_names.at(static_cast<std::size_t>(quantity)),
                                 format_count(static_cast<std::int64_t>(value)));
    }
}

std::string reason_for(const Rule& rule, const LodFacts& facts) {
    std::vector<Quantity> tested(rule.comparisons.size());
    std::ranges::transform(rule.comparisons, tested.begin(), &Comparison::quantity);
    if (rule.matches_everything()) {
        tested = {facts.genus > facts.openings ? Quantity::genus : Quantity::holes, Quantity::radius};
    }
    std::vector<std::string> phrases;
    for (const Quantity quantity : tested) {
        if (std::string phrase = phrase_for(quantity, facts);
            !phrase.empty() && std::ranges::count(phrases, phrase) == 0) {
            phrases.push_back(std::move(phrase));
        }
    }
    if (!rule.shadings.empty() && facts.foliage.verdict == Foliage::yes) {
        phrases.insert(phrases.end(), facts.foliage.in_favour.begin(), facts.foliage.in_favour.end());
    }
    const bool has_aside = facts.genus > facts.openings && std::ranges::count(tested, Quantity::holes) > 0;
    const std::string list = has_aside ? fmt::format("{}", fmt::join(phrases, "; ")) : listed(phrases);
    return (rule.matches_everything() ? "no other rule matches" : condition_text(rule)) +
           (list.empty() ? "" : " (it has " + list + ")");
}

/// A wall with a doorway still hides most of a room, so what is large must be more gap than solid.
bool hides_little(std::string_view group, const LodFacts& facts) {
    const bool is_small = group == "Foliage" || group == "Deco" || group == "SmallProp";
    if (!facts.see_through) {
        return is_small && facts.holes() >= least_holes;
    }
    return *facts.see_through >= (is_small || group == "HighDetail" ? least_see_through : 0.5);
}

std::string doubt_of_foliage(const FoliageSigns& signs) {
    std::vector<std::string> in_favour{"two-sided cut-outs"};
    in_favour.insert(in_favour.end(), signs.in_favour.begin(), signs.in_favour.end());
    return fmt::format(
        "It may be foliage: it has {}, but {}. If it is, give it the shading two_sided_foliage (--shading).",
        listed(in_favour), signs.against.empty() ? "that is too little to be sure" : "also " + listed(signs.against));
}

std::vector<std::string> advice_for(const Lod& lod, const LodFacts& facts) {
    std::vector<std::string> advice;
    if (facts.foliage.verdict == Foliage::maybe && lod.group != "Foliage") {
        advice.push_back(doubt_of_foliage(facts.foliage));
    }
    if (!lod.use_as_occluder) {
        const std::string gaps =
            facts.see_through ? phrase_for(Quantity::see_through, facts) : counted(facts.holes(), "hole");
        advice.push_back(hides_little(lod.group, facts)
                             ? fmt::format("With {} it hides little, so turn off Use as Occluder.", gaps)
                             : "Turn off Use as Occluder.");
    }
    if (lod.nanite) {
        advice.emplace_back("Consider Nanite.");
    }
    if (lod.group == "Vista") {
        advice.emplace_back("Consider baking it into the skybox.");
    }
    return advice;
}

} // namespace

Lod suggest_lod(const LodFacts& facts, const Rules& rules) {
    const auto rule =
        std::ranges::find_if(rules.rows, [&](const Rule& row) { return matches(fitted(row, facts), facts); });
    if (rule == rules.rows.end()) {
        throw Error(rules.source + ": no rule matches; end the rules with one that has no test");
    }
    const bool is_dense = !facts.see_through || facts.triangles >= least_for_nanite;
    Lod lod{.group = rule->group,
            .rule = static_cast<std::size_t>(rule - rules.rows.begin()),
            .reason = reason_for(fitted(*rule, facts), facts),
            .use_as_occluder = rule->use_as_occluder.value_or(!hides_little(rule->group, facts)),
            .nanite = rule->nanite.value_or(rule->group == "Foliage" && is_dense)};
    lod.advice = advice_for(lod, facts);
    for (const auto& [message, tests] : rules.checks) {
        if ((tests.group.empty() || tests.group == lod.group) && matches(tests, facts) &&
            std::ranges::count(lod.failed_checks, message) == 0) {
            lod.failed_checks.push_back(message);
        }
    }
    return lod;
}

} // namespace hullscope
