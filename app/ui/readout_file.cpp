#include "app/ui/readout_file.hpp"

#include "engine/core/text.hpp"
#include "engine/export/write_file.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace hullscope {
namespace {

std::string json_string(std::string_view text) {
    std::string result = "\"";
    for (const char byte : printable(text)) {
        result.append(byte == '"' || byte == '\\' ? "\\" : "").push_back(byte);
    }
    return result + '"';
}

std::string json_area(const Area& area) {
    return fmt::format("[{:.0f}, {:.0f}, {:.0f}, {:.0f}]", area.min.x, area.min.y, area.size().x, area.size().y);
}

} // namespace

ReadoutFile::ReadoutFile(Readout& readout) : readout_(readout) {
    if (const char* path = std::getenv("HULLSCOPE_READOUT"); path != nullptr && *path != '\0') {
        path_ = path;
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
    std::string keys;
    for (const auto& [key, count] : presses_) {
        keys += fmt::format("{}{}: {}", keys.empty() ? "" : ", ", json_string(key), count);
    }
    std::string items;
    for (const Readout::Item& item : readout_.items()) {
        items += fmt::format(R"({}{{"role": "{}", "name": {}, "value": {}, "area": {}, "view": {}, "enabled": {}}})",
                             items.empty() ? "\n  " : ",\n  ", role_names[static_cast<std::size_t>(item.role)],
                             json_string(item.name), json_string(item.value), json_area(item.area),
                             json_area(item.view), item.enabled);
    }
    return fmt::format(R"({{"format": 1, "at_rest": {}, "keys": {{{}}}, "items": [{}]}})", at_rest, keys, items) + '\n';
}

} // namespace hullscope
