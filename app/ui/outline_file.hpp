// Keeps the file that HULLSCOPE_OUTLINE names current. docs/testing.md gives its format.
#pragma once

#include "app/ui/outline.hpp"

#include <filesystem>
#include <map>

namespace hullscope {

/// Without that variable it does nothing, and leaves the outline unrecorded.
class OutlineFile {
public:
    /// `outline` must outlive this object.
    explicit OutlineFile(Outline& outline);

    void note_key(const std::string& key);

    /// Writes the file if it would change. Throws `Error` if that fails.
    void update(bool at_rest);

private:
    [[nodiscard]] std::string json(bool at_rest) const;

    const Outline& outline_;
    std::filesystem::path path_;
    std::map<std::string, std::size_t> presses_;
    std::string written_;
};

} // namespace hullscope
