#include "engine/lod/rules.hpp"

#include "engine/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hullscope {
namespace {

std::u32string path_characters(std::string_view path) {
    const std::string lowered = lower_case(path);
    std::u32string characters;
    for (std::string_view rest = lowered; !rest.empty();) {
        const char32_t character = take_character(rest);
        characters += character == '\\' ? '/' : character;
    }
    return characters;
}

auto group_in(std::vector<LodGroup>& groups, std::string_view name) {
    return std::ranges::find(groups, lower_case(name), [](const LodGroup& group) { return lower_case(group.name); });
}

} // namespace

bool Rule::takes_path(std::string_view path) const {
    return paths.empty() ||
           std::ranges::any_of(paths, [&](const std::string& each) { return path_matches(each, path); });
}

std::string_view default_rules_text() {
    return
#include "embedded/assets/rules.toml.inc"
        ;
}

const Rules& default_rules() {
    static const Rules rules = parse_rules(default_rules_text(), "default rules");
    return rules;
}

std::string condition_text(const Comparison& comparison) {
    constexpr std::array symbols{"<", "≤", "=", "≥", ">"};
    const char* name = quantity_names.at(static_cast<std::size_t>(comparison.quantity));
    if (is_true_or_false(comparison.quantity) && comparison.relation == Relation::equal) {
        return fmt::format("{} is {}", name, comparison.limit != 0);
    }
    return fmt::format("{} {} {}{}", name, symbols.at(static_cast<std::size_t>(comparison.relation)), comparison.limit,
                       comparison.quantity == Quantity::radius ? " m" : "");
}

std::string condition_text(const Rule& rule) {
    std::vector<std::string> tests;
    if (!rule.paths.empty()) {
        tests.push_back(fmt::format("path matches {}", fmt::join(rule.paths, " or ")));
    }
    if (!rule.shadings.empty()) {
        std::vector<const char*> names(rule.shadings.size());
        std::ranges::transform(rule.shadings, names.begin(), name_of);
        tests.push_back(fmt::format("shading is {}", fmt::join(names, " or ")));
    }
    for (const Comparison& comparison : rule.comparisons) {
        tests.push_back(condition_text(comparison));
    }
    return tests.empty() ? "otherwise" : fmt::format("{}", fmt::join(tests, " and "));
}

std::string condition_text(const Check& check) {
    if (check.tests.group.empty()) {
        return condition_text(check.tests);
    }
    return "group is " + check.tests.group +
           (check.tests.matches_everything() ? "" : " and " + condition_text(check.tests));
}

std::vector<LodGroup> known_groups(const Rules& rules) {
    std::vector<LodGroup> groups{{"LevelArchitecture", 4}, {"SmallProp", 4}, {"LargeProp", 4}, {"Deco", 4},
                                 {"HighDetail", 6},        {"Vista", 1},     {"Foliage", 1}};
    for (const LodGroup& own : rules.groups) {
        const auto stock = group_in(groups, own.name);
        (stock != groups.end() ? *stock : groups.emplace_back()) = own;
    }
    return groups;
}

std::optional<LodGroup> group_named(std::string_view name, const Rules& rules) {
    std::vector<LodGroup> groups = known_groups(rules);
    const auto found = group_in(groups, name);
    return found != groups.end() ? std::optional(*found) : std::nullopt;
}

bool path_matches(std::string_view pattern, std::string_view path) {
    const std::u32string text = path_characters(path);
    const std::u32string tokens = path_characters(pattern) + (pattern.ends_with('/') ? U"**" : U"");
    const auto starts_name = [&](std::size_t at) { return at == 0 || text[at - 1] == '/'; };

    std::vector<bool> fits(text.size() + 1); // whether the pattern so far can end at each place in the text
    for (std::size_t at = 0; at <= text.size(); ++at) {
        fits[at] = starts_name(at);
    }
    for (std::u32string_view rest = tokens; !rest.empty();) {
        const std::size_t length = rest.starts_with(U"**/") ? 3 : rest.starts_with(U"**") ? 2 : 1;
        std::vector<bool> next(fits.size());
        bool earlier = false;
        for (std::size_t at = 0; at <= text.size(); ++at) {
            earlier = earlier || fits[at];
            if (length > 1) {
                next[at] = fits[at] || (earlier && (length == 2 || starts_name(at)));
            } else if (rest[0] == '*') {
                next[at] = fits[at] || (!starts_name(at) && next[at - 1]);
            } else {
                next[at] = at > 0 && fits[at - 1] && (rest[0] == '?' ? !starts_name(at) : rest[0] == text[at - 1]);
            }
        }
        fits = std::move(next);
        rest.remove_prefix(length);
    }
    return fits.back();
}

} // namespace hullscope
