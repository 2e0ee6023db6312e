#include "app/document/settings.hpp"

#include "app/document/save_file.hpp"
#include "app/platform/platform.hpp"
#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"

#include <nlohmann/json.hpp>

#include <fstream>

namespace hullscope {
namespace {

using Json = nlohmann::json;

constexpr int format = 1;
constexpr std::size_t max_recent_files = 10;
constexpr std::uintmax_t max_file_size = 1 << 20;

Json read_object(const std::filesystem::path& file) {
    std::error_code error;
    if (std::filesystem::file_size(file, error) > max_file_size) { // so is the size of all that is no regular file
        return Json::object();
    }
    const auto not_too_deep = [](int depth, Json::parse_event_t, const Json&) { return depth < 16; };
    Json json = Json::parse(std::ifstream(file), not_too_deep, false);
    return json.is_object() && json["format"].is_number_integer() ? json : Json::object();
}

int side_from(const Json& json, int fallback) {
    return json.is_number_integer() && json >= 200 && json <= 16384 ? json.get<int>() : fallback;
}

} // namespace

void Settings::note_recent(const std::filesystem::path& file) {
    const std::filesystem::path whole = normal_path(absolute_path(file));
    std::erase(recent_files, whole);
    recent_files.insert(recent_files.begin(), whole);
    recent_files.resize(std::min(recent_files.size(), max_recent_files));
}

std::filesystem::path settings_path() {
    const std::optional<std::filesystem::path> folder = configuration_folder();
    return folder ? *folder / "hullscope" / "settings.json" : "";
}

Settings read_settings(const std::filesystem::path& file) {
    Json json = read_object(file);
    Settings settings;
    settings.window_size = {side_from(json["width"], settings.window_size.x),
                            side_from(json["height"], settings.window_size.y)};
    settings.theme = json["theme"] == "light" ? Theme::light : Theme::dark;
    settings.text_size = json["text_size"] == "large" ? TextSize::large : TextSize::normal;
    for (const Json& path : json["recent_files"].is_array() ? json["recent_files"] : Json::array()) {
        if (path.is_string() && settings.recent_files.size() < max_recent_files) {
            settings.recent_files.push_back(path_from_utf8(path.get<std::string>()));
        }
    }
    return settings;
}

void write_settings(const std::filesystem::path& file, const Settings& settings) {
    Json json = read_object(file);
    json["format"] = std::max(json.value("format", format), format);
    json["width"] = settings.window_size.x;
    json["height"] = settings.window_size.y;
    json["theme"] = settings.theme == Theme::light ? "light" : "dark";
    json["text_size"] = settings.text_size == TextSize::large ? "large" : "normal";
    json["recent_files"] = Json::array();
    for (const std::filesystem::path& path : settings.recent_files) {
        if (const std::string text = to_utf8(path); printable(text) == text) { // JSON holds only UTF-8
            json["recent_files"].push_back(text);
        }
    }
    std::error_code reported_by_the_write;
    std::filesystem::create_directories(file.parent_path(), reported_by_the_write);
    save_file(file, json.dump(2) + "\n");
    if (Page* page = hosting_page()) {
        page->remember(file);
    }
}

} // namespace hullscope
