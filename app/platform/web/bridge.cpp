#include "app/platform/web/bridge.hpp"

#include <nlohmann/json.hpp>

namespace hullscope {

std::optional<std::string> reply(int size) {
    if (size < 0) {
        return std::nullopt;
    }
    std::string bytes(static_cast<std::size_t>(size), '\0');
    page_take_reply(bytes.data());
    return bytes;
}

std::string json_list(std::span<const std::string> words) {
    return nlohmann::json(words).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::vector<std::string> words_of(const std::string& json) {
    return nlohmann::json::parse(json);
}

} // namespace hullscope
