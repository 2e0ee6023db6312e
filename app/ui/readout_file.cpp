#include "app/ui/readout_file.hpp"

#include "app/platform/platform.hpp"
#include "engine/core/text.hpp"
#include "engine/export/write_file.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace hullscope {
namespace {

using Json = nlohmann::json;

Json json_area(const Area& area) {
    return {std::lrint(area.min.x), std::lrint(area.min.y), std::lrint(area.size().x), std::lrint(area.size().y)};
}

} // namespace

ReadoutFile::ReadoutFile(Readout& readout) : readout_(readout), path_(path_in_environment("HULLSCOPE_READOUT")) {
    if (!path_.empty()) {
        readout.start();
    }
}

void ReadoutFile::note_key(const std::string& key) {
    if (!path_.empty()) {
        ++presses_[key];
    }
}

void ReadoutFile::update(bool at_rest) {
    if (path_.empty()) {
        return;
    }
    if (std::string text = json(at_rest); text != written_) {
        write_file(path_, text);
        written_ = std::move(text);
    }
}

std::string ReadoutFile::json(bool at_rest) const {
    Json items = Json::array();
    for (const Readout::Item& item : readout_.items()) {
        items.push_back({{"role", role_names[static_cast<std::size_t>(item.role)]},
                         {"name", printable(item.name)},
                         {"value", printable(item.value)},
                         {"area", json_area(item.area)},
                         {"view", json_area(item.view)},
                         {"enabled", item.enabled}});
    }
    return Json{{"format", 1}, {"at_rest", at_rest}, {"keys", presses_}, {"items", items}}.dump() + '\n';
}

} // namespace hullscope
