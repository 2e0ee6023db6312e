#include "tests/app/interface.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>
#include <stdexcept>

namespace hullscope::testing {

Interface Interface::parse(const std::string& json) {
    if (json.empty()) {
        return {};
    }
    const nlohmann::json readout = nlohmann::json::parse(json);
    const auto rectangle = [](const nlohmann::json& numbers) {
        return Rectangle{numbers.at(0), numbers.at(1), numbers.at(2), numbers.at(3)};
    };
    Interface parsed{readout.at("at_rest"), readout.at("keys")};
    for (const nlohmann::json& item : readout.at("items")) {
        parsed.items.push_back({item.at("role"), item.at("name"), item.at("value"), rectangle(item.at("area")),
                                rectangle(item.at("view")), item.at("enabled")});
    }
    return parsed;
}

Interface::Item Interface::find(const std::string& name, const std::string& role) const {
    std::vector<Item> found;
    for (const bool text : {false, true}) {
        if (found.empty()) {
            std::ranges::copy_if(items, std::back_inserter(found), [&](const Item& item) {
                return item.name == name && (item.role == "text") == text && (role.empty() || item.role == role);
            });
        }
    }
    if (found.size() != 1) {
        std::string names;
        for (const Item& item : items) {
            names += fmt::format("\n  {} '{}'", item.role, item.name);
        }
        throw std::runtime_error(fmt::format("{} things are called '{}' among:{}", found.size(), name, names));
    }
    return found.front();
}

bool Interface::shows(const std::string& words) const {
    return std::ranges::any_of(
        items, [&](const Item& item) { return item.in_view() && item.name.find(words) != std::string::npos; });
}

std::vector<std::string> Interface::texts_in(const Rectangle& area) const {
    std::vector<std::string> texts;
    for (const Item& item : items) {
        if (item.role == "text" && item.in_view() && area.contains(item.area.center())) {
            texts.push_back(item.name);
        }
    }
    return texts;
}

} // namespace hullscope::testing
