// What the window remembers between runs.
#pragma once

#include "app/document/theme.hpp"
#include "engine/core/vec.hpp"

#include <filesystem>
#include <vector>

namespace hullscope {

enum class TextSize { normal, large };

struct Settings {
    glm::ivec2 window_size{1440, 900}; ///< In window points.
    Theme theme = Theme::dark;
    TextSize text_size = TextSize::normal;
    std::vector<std::filesystem::path> recent_files; ///< The latest first.

    void note_recent(const std::filesystem::path& file);

    bool operator==(const Settings&) const = default;
};

/// In the user's configuration folder. Empty if the system names none.
std::filesystem::path settings_path();

/// A file that is missing or damaged gives the defaults.
Settings read_settings(const std::filesystem::path& file);

/// Keeps the keys that it does not know. Throws `Error`.
void write_settings(const std::filesystem::path& file, const Settings& settings);

} // namespace hullscope
