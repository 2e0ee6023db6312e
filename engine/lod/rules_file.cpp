#include "engine/core/error.hpp"
#include "engine/core/from_chars.hpp"
#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/lod/rules.hpp"
#include "engine/lod/spelling.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <fstream>

namespace hullscope {
namespace {

constexpr std::int64_t format_version = 1;
constexpr std::int64_t most_lods = 8; // as in Unreal

using Keys = std::vector<const char*>;
using Entries = std::vector<std::pair<std::string_view, const toml::node*>>;

Keys with_tests(Keys keys) {
    keys.insert(keys.end(), {"group", "shading", "path"});
    keys.insert(keys.end(), quantity_names.begin(), quantity_names.end());
    keys.push_back("faces");
    return keys;
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

/// Removes the relation that `text` starts with.
std::optional<Relation> take_relation(std::string_view& text) {
    constexpr std::array<std::pair<std::string_view, Relation>, 8> symbols{{{"<=", Relation::at_most},
                                                                            {"≤", Relation::at_most},
                                                                            {">=", Relation::at_least},
                                                                            {"≥", Relation::at_least},
                                                                            {"==", Relation::equal},
                                                                            {"=", Relation::equal},
                                                                            {"<", Relation::less},
                                                                            {">", Relation::greater}}};
    for (const auto& [symbol, relation] : symbols) {
        if (text.starts_with(symbol)) {
            text = trimmed(text.substr(symbol.size()));
            return relation;
        }
    }
    return std::nullopt;
}

class RulesReader {
public:
    explicit RulesReader(std::string source) : source_(std::move(source)) {}

    [[nodiscard]] Rules read(std::string_view text) const {
        toml::table file = parse(text);
        if (const toml::node* format = file.get("format")) {
            check_format(*format);
            file.erase("format");
        }
        for (const auto& [key, value] : file) {
            if (key != "rule" && key != "check" && (key != "group" || value.is_value())) {
                const char* meant = key.str().starts_with("check") ? "check" : key == "groups" ? "group" : "rule";
                fail(value, fmt::format("'{0}' is not known here; start each {1} with [[{1}]]", key.str(), meant));
            }
            if (!value.is_array_of_tables()) {
                fail(value, fmt::format("start each {0} with [[{0}]], in double brackets", key.str()));
            }
        }
        if (file.empty()) {
            throw Error(source_ + ":1: there are no rules; start each with [[rule]] and give it a group");
        }
        Rules rules{source_, file.contains("rule") ? rows(*file["rule"].as_array()) : default_rules().rows};
        const toml::array none;
        for (const toml::node& table : file.contains("group") ? *file["group"].as_array() : none) {
            rules.groups.push_back(group(*table.as_table(), rules.groups));
        }
        for (const toml::node& table : file.contains("check") ? *file["check"].as_array() : none) {
            rules.checks.push_back(check(*table.as_table(), rules));
        }
        return rules;
    }

private:
    [[noreturn]] void fail(const toml::node& place, const std::string& cause) const {
        throw Error(fmt::format("{}:{}: {}", source_, place.source().begin.line, cause));
    }

    void check_format(const toml::node& format) const {
        const std::int64_t version = format.value_exact<std::int64_t>().value_or(0);
        if (version < 1) {
            fail(format, fmt::format("write format = {}, without quotes", format_version));
        }
        if (version > format_version) {
            fail(format, fmt::format("these rules have format {}, which needs a newer hullscope", version));
        }
    }

    [[nodiscard]] toml::table parse(std::string_view text) const {
        if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) {
            throw Error(source_ + ":1: the file is UTF-16, which TOML does not allow; save it as UTF-8");
        }
        try {
            return toml::parse(text);
        } catch (const toml::parse_error& error) {
            throw Error(fmt::format(R"({}:{}: {}; write each line like [[rule]], group = "Deco" or holes = ">= 4")",
                                    source_, error.source().begin.line, error.description()));
        }
    }

    /// In the file's order, so that the first mistake is the one that is told.
    [[nodiscard]] Entries entries_of(const toml::table& table, std::string_view kind, const Keys& keys) const {
        Entries entries;
        for (const auto& [key, value] : table) {
            entries.emplace_back(key.str(), &value);
        }
        std::ranges::sort(entries, {},
                          [](const auto& entry) { return std::pair(entry.second->source().begin.line, entry.first); });
        for (const auto& [key, value] : entries) {
            if (std::ranges::find(keys, key) == keys.end()) {
                const bool is_of_group = kind == "rule" && (key == "lods" || key == "ratio");
                fail(*value, fmt::format("a {} has no key '{}'; {}", kind, key,
                                         is_of_group ? "put it in a [[group]], with the group's name"
                                                     : suggest_spelling(key, keys)));
            }
        }
        return entries;
    }

    [[nodiscard]] std::vector<Rule> rows(const toml::array& tables) const {
        std::vector<Rule> all;
        for (const toml::node& table : tables) {
            if (!all.empty() && all.back().matches_everything()) {
                fail(table,
                     "this rule is never reached, since the one before it has no test; move that one to the end");
            }
            all.push_back(rule(*table.as_table()));
        }
        if (!all.back().matches_everything()) {
            fail(tables.back(), "some meshes would get no group; after this rule, add one with a group and no test");
        }
        return all;
    }

    [[nodiscard]] Rule rule(const toml::table& table) const {
        Rule rule;
        for (const auto& [key, value] : entries_of(table, "rule", with_tests({"use_as_occluder", "nanite"}))) {
            if (key == "group") {
                rule.group = text(*value, R"(group = "Deco")");
            } else if (key == "use_as_occluder" || key == "nanite") {
                (key == "nanite" ? rule.nanite : rule.use_as_occluder) = truth(key, *value);
            } else {
                add_tests(rule, key, *value);
            }
        }
        if (rule.group.empty()) {
            fail(table, R"(this rule names no group; add a line like group = "Deco")");
        }
        return rule;
    }

    [[nodiscard]] Check check(const toml::table& table, const Rules& rules) const {
        Check check;
        for (const auto& [key, value] : entries_of(table, "check", with_tests({"message"}))) {
            if (key == "message") {
                check.message = text(*value, R"(message = "Props must be manifold")");
            } else if (key == "group") {
                check.tests.group = given_group(*value, rules);
            } else {
                add_tests(check.tests, key, *value);
            }
        }
        if (check.message.empty()) {
            fail(table, R"(this check has no message; add a line like message = "Props must be manifold")");
        }
        if (check.tests.matches_everything() && check.tests.group.empty()) {
            fail(table, R"(every mesh would fail this check; add a test like nonmanifold_edges = "> 0")");
        }
        for (const Comparison& low : check.tests.comparisons) {
            for (const Comparison& high : check.tests.comparisons) {
                if (low.quantity == high.quantity && low.relation >= Relation::equal &&
                    high.relation <= Relation::equal && low.limit > high.limit) {
                    fail(table, fmt::format("no mesh has {} and {}; for one or the other, write two checks",
                                            condition_text(low), condition_text(high)));
                }
            }
        }
        return check;
    }

    /// As the rules spell it. A check on any other group could never fail.
    [[nodiscard]] std::string given_group(const toml::node& value, const Rules& rules) const {
        const std::string name = text(value, R"(group = "Deco")");
        Keys given;
        for (const Rule& row : rules.rows) {
            if (lower_case(row.group) == lower_case(name)) {
                return row.group;
            }
            given.push_back(row.group.c_str());
        }
        fail(value, fmt::format("no rule gives the group '{}'; {}", name, suggest_spelling(name, given)));
    }

    [[nodiscard]] LodGroup group(const toml::table& table, std::span<const LodGroup> earlier) const {
        LodGroup group{.lods = 0};
        for (const auto& [key, value] : entries_of(table, "group", {"name", "lods", "ratio"})) {
            if (key == "name") {
                group.name = text(*value, R"(name = "Hero")");
            } else if (key == "lods") {
                group.lods = static_cast<std::size_t>(
                    std::clamp<std::int64_t>(value->value_exact<std::int64_t>().value_or(0), 0, most_lods + 1));
                if (group.lods < 1 || group.lods > most_lods) {
                    fail(*value, fmt::format("lods must be a whole number from 1 to {}, without quotes", most_lods));
                }
            } else if (group.ratio = value->value_or(0.0); !(group.ratio > 0 && group.ratio < 1)) {
                fail(*value, "ratio must be a number between 0 and 1, without quotes, like ratio = 0.5");
            }
        }
        if (const std::optional<LodGroup> stock = group_named(group.name, {}); stock && group.lods == 0) {
            group.lods = stock->lods;
        }
        if (group.name.empty() || group.lods == 0) {
            fail(table, R"(a group needs its name and its number of LODs, like name = "Hero" and lods = 5)");
        }
        if (std::ranges::any_of(
                earlier, [&](const LodGroup& other) { return lower_case(other.name) == lower_case(group.name); })) {
            fail(table, fmt::format("the group '{}' is described twice; remove one", group.name));
        }
        return group;
    }

    [[nodiscard]] bool truth(std::string_view key, const toml::node& value) const {
        if (!value.is_boolean()) {
            fail(value, fmt::format("{} must be true or false, without quotes", key));
        }
        return value.value_or(false);
    }

    void add_tests(Rule& rule, std::string_view key, const toml::node& value) const {
        if (const toml::array* list = value.as_array()) {
            if (list->empty()) {
                fail(value, fmt::format("the list for {} is empty; fill it or remove the line", key));
            }
            for (const toml::node& item : *list) {
                add_tests(rule, key, item);
            }
        } else if (key == "path") {
            rule.paths.push_back(text(value, R"(path = "props/**")"));
        } else if (key == "shading") {
            const std::string name = text(value, R"(shading = "two_sided_foliage")");
            if (!shading_named(name)) {
                fail(value,
                     fmt::format("'{}' is not a shading model; {}", name, suggest_spelling(name, shading_names)));
            }
            rule.shadings.push_back(*shading_named(name));
        } else {
            rule.comparisons.push_back(comparison(key, value));
        }
    }

    [[nodiscard]] std::string text(const toml::node& value, std::string_view example) const {
        std::string result = value.value_or(std::string());
        if (trimmed(result).empty()) {
            fail(value, fmt::format("this needs some text in quotes, like {}", example));
        }
        return result;
    }

    [[nodiscard]] Comparison comparison(std::string_view key, const toml::node& value) const {
        const auto quantity =
            key == "faces" // as the report calls them
                ? Quantity::triangles
                : static_cast<Quantity>(std::ranges::find(quantity_names, key) - quantity_names.begin());
        if (is_true_or_false(quantity)) {
            return {quantity, Relation::equal, truth(key, value) ? 1.0 : 0.0};
        }
        const bool is_share = quantity == Quantity::see_through;
        const std::string example = fmt::format(R"({} = ">= {}")", key, is_share ? 0.05 : 4);
        const std::string whole = value.is_string() ? text(value, example) : "";
        std::string_view rest = trimmed(whole);
        const std::optional<Relation> relation = take_relation(rest);
        double limit = 0;
        const auto [end, error] = from_chars(rest, limit);
        if (!relation || error != std::errc() || !std::isfinite(limit) || (limit < 0 && quantity != Quantity::euler)) {
            fail(value,
                 fmt::format("{} needs <, <=, ==, >= or > and a number from 0 up, in quotes, like {}", key, example));
        }
        const std::string_view tail = trimmed(rest.substr(end - rest.data()));
        if (is_share && (limit > 1 || tail == "%")) {
            fail(value, fmt::format("{} is a share from 0 to 1, like {}", key, example));
        }
        if (!tail.empty() && quantity != Quantity::radius && tail.find_first_of("<>=") == std::string_view::npos) {
            fail(value, fmt::format("'{}' follows the number; write it in plain digits, like {}", tail, example));
        }
        if (!tail.empty() && (tail != "m" || quantity != Quantity::radius)) {
            fail(value,
                 fmt::format(R"('{}' follows the number; lengths are metres, and a range is {} = [">= 1", "< 4"])",
                             tail, key));
        }
        return {quantity, *relation, limit};
    }

    std::string source_;
};

} // namespace

Rules parse_rules(std::string_view toml, const std::string& source) {
    return RulesReader(source).read(toml);
}

Rules load_rules(const std::filesystem::path& file) {
    const std::string name = to_utf8(file);
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) {
        throw Error(name + ": cannot read the rules: " + error.message());
    }
    if (size > 1 << 20) {
        throw Error(name + ": this is too big for a file of rules, which may have up to 1 MiB");
    }
    std::string text(static_cast<std::size_t>(size), '\0');
    if (!std::ifstream(file, std::ios::binary).read(text.data(), std::ssize(text))) {
        throw Error(name + ": cannot read the rules: " + std::generic_category().message(errno));
    }
    return parse_rules(text, name);
}

} // namespace hullscope
