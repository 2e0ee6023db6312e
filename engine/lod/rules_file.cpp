#include "engine/core/error.hpp"
#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/lod/rules.hpp"
#include "engine/lod/spelling.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <fstream>

namespace hullscope {
namespace {

constexpr std::int64_t format_version = 1;
constexpr std::array rule_keys{"group",     "genus",   "openings", "holes",           "radius",
                               "triangles", "shading", "path",     "use_as_occluder", "nanite"};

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
            if (key != "rule") {
                fail(value, fmt::format("'{}' is not known here; start each rule with [[rule]]", key.str()));
            }
            if (!value.is_array_of_tables()) {
                fail(value, "start each rule with [[rule]], in double brackets");
            }
        }
        if (file.empty()) {
            throw Error(source_ + ":1: there are no rules; start each with [[rule]] and give it a group");
        }
        Rules rules{.source = source_};
        const toml::array& tables = *file["rule"].as_array();
        for (const toml::node& table : tables) {
            if (!rules.rows.empty() && rules.rows.back().matches_everything()) {
                fail(table,
                     "this rule is never reached, since the one before it has no test; move that one to the end");
            }
            rules.rows.push_back(rule(*table.as_table()));
        }
        if (!rules.rows.back().matches_everything()) {
            fail(tables.back(), "some meshes would get no group; after this rule, add one with a group and no test");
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

    [[nodiscard]] Rule rule(const toml::table& table) const {
        std::vector<std::pair<std::string_view, const toml::node*>> entries;
        for (const auto& [key, value] : table) {
            entries.emplace_back(key.str(), &value);
        }
        std::ranges::sort(entries, {},
                          [](const auto& entry) { return std::pair(entry.second->source().begin.line, entry.first); });
        Rule rule;
        for (const auto& [key, value] : entries) {
            if (std::ranges::find(rule_keys, key) == rule_keys.end()) {
                fail(*value, fmt::format("a rule has no key '{}'; {}", key, suggest_spelling(key, rule_keys)));
            }
            if (key == "group") {
                rule.group = text(*value, R"(group = "Deco")");
            } else if (key == "use_as_occluder" || key == "nanite") {
                if (!value->is_boolean()) {
                    fail(*value, fmt::format("{} must be true or false, without quotes", key));
                }
                (key == "nanite" ? rule.nanite : rule.use_as_occluder) = value->value<bool>();
            } else {
                add_tests(rule, key, *value);
            }
        }
        if (rule.group.empty()) {
            fail(table, R"(this rule names no group; add a line like group = "Deco")");
        }
        return rule;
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
        const auto quantity = static_cast<Quantity>(std::ranges::find(quantity_names, key) - quantity_names.begin());
        const std::string example = fmt::format(R"({} = ">= 4")", key);
        const std::string whole = value.is_string() ? text(value, example) : "";
        std::string_view rest = trimmed(whole);
        const std::optional<Relation> relation = take_relation(rest);
        double limit = 0;
        const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), limit);
        if (!relation || error != std::errc() || !std::isfinite(limit) || limit < 0) {
            fail(value,
                 fmt::format("{} needs <, <=, ==, >= or > and a number from 0 up, in quotes, like {}", key, example));
        }
        const std::string_view tail = trimmed(rest.substr(end - rest.data()));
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
    std::string text(size, '\0');
    if (!std::ifstream(file, std::ios::binary).read(text.data(), std::ssize(text))) {
        throw Error(name + ": cannot read the rules: " + std::generic_category().message(errno));
    }
    return parse_rules(text, name);
}

} // namespace hullscope
