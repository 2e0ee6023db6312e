#include "engine/io/formats/points/column_names.hpp"

#include "engine/core/text.hpp"
#include "engine/io/detail/words.hpp"

namespace hullscope::io::points {
namespace {

using Words = std::vector<std::string>;

/// "posX (mm)" gives pos and x.
Words words_of(std::string_view name) {
    name = name.substr(0, std::min(name.find_first_of("([", 1), name.find("（")));
    Words words;
    char before = ' ';
    for (const char letter : name) {
        const bool continues =
            is_digit(letter) ? is_digit(before) : is_letter(before) && (before < 'a' || letter >= 'a');
        if (is_letter(letter) || is_digit(letter)) {
            words.resize(words.size() + (continues ? 0 : 1));
            words.back() += lower_case({&letter, 1});
        }
        before = letter;
    }
    return words;
}

/// How strongly a name claims the axis. 0 is not at all.
int claim(Words words, int axis) {
    const std::string letter(1, static_cast<char>('x' + axis));
    if (words == Words{letter}) {
        return 5;
    }
    if (words == Words{"points", std::to_string(axis)}) { // ParaView
        return 4;
    }
    std::erase_if(words, [](const std::string& word) {
        return is_among(word, {"p", "pt", "point", "points", "pos", "position", "coord", "coords", "coordinate",
                               "vertex", "loc", "location", "m", "cm", "mm", "in", "ft"});
    });
    if (words.size() == 1) {
        const std::string& word = words[0];
        if (word == letter || is_among(word, {"p" + letter, "pos" + letter, letter + "pos", letter + "coord"})) {
            return 4;
        }
        const std::array surveyed{is_among(word, {"easting", "east", "longitude", "lon", "lng"}),
                                  is_among(word, {"northing", "north", "latitude", "lat"}),
                                  is_among(word, {"elevation", "elev", "height", "altitude", "alt", "depth"})};
        return surveyed[axis] ? 3 : 0;
    }
    const auto is_direction = [](const std::string& word) { return word == "n" || word.starts_with("norm"); };
    const bool has_letter = !words.empty() && (words.front() == letter || words.back() == letter);
    return has_letter && std::ranges::none_of(words, is_direction) ? 1 : 0;
}

} // namespace

NamedColumns find_named_columns(const Cells& names) {
    NamedColumns found;
    for (int axis = 0; axis < 3; ++axis) {
        int best = 0;
        bool tied = false;
        for (std::size_t column = 0; column < names.size(); ++column) {
            const int strength = claim(words_of(names[column]), axis);
            tied = strength > 0 && strength >= best ? strength == best : tied;
            if (strength > best) {
                best = strength;
                found.axes[axis] = column;
            }
        }
        found.ambiguous = found.ambiguous || tied;
    }
    return found;
}

bool names_an_index(std::string_view name) {
    const Words words = words_of(name);
    return name.empty() ||
           (!words.empty() && is_among(words.back(), {"id", "index", "idx", "no", "nr", "number", "row"}));
}

bool names_a_scale(std::string_view name) {
    const auto scales = [](const std::string& word) {
        return is_among(word, {"scale", "factor", "multiplier", "offset", "times"});
    };
    return std::ranges::any_of(words_of(name), scales);
}

} // namespace hullscope::io::points
