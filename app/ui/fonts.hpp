// The system's fonts, and which text they can show without shaping.
#pragma once

#include "app/platform/platform.hpp"

#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>

namespace hullscope {

/// Pairs of first and last character, ended by 0: Latin, Greek, Cyrillic, punctuation and a little mathematics. These
/// scripts need no shaping, so ImGui's atlas can hold them.
const std::uint16_t* simple_characters();

class SystemFont {
public:
    explicit SystemFont(Weight weight);

    /// Empty if the system has no scalable font at all.
    [[nodiscard]] const std::string& bytes() const { return bytes_; }

    /// Whether all of `text` is simple characters that the font has.
    [[nodiscard]] bool covers(std::string_view text) const;

private:
    std::string bytes_;
    std::bitset<0x2300> has_;
};

} // namespace hullscope
