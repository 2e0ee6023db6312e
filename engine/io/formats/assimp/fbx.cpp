#include "engine/io/formats/assimp/fbx.hpp"

#include "engine/io/detail/encoding.hpp"
#include "engine/io/detail/words.hpp"

#include <algorithm>

namespace hullscope::io {

void check_fbx_numbers(const Source& source, std::string_view text) {
    constexpr std::size_t npos = std::string_view::npos;
    for (const std::string_view key : {"Vertices: *", "PolygonVertexIndex: *"}) {
        for (std::size_t at = text.find(key); at != npos; at = text.find(key, at)) {
            const std::size_t end = std::min(text.find('}', at), text.size());
            const std::size_t start = text.substr(0, end).find("a:", at);
            for (at = start == npos ? end : start + 2; at < end;) {
                const std::string_view word = text.substr(at, std::min(text.find_first_of(",\r\n}", at), end) - at);
                if (!trimmed(word).empty() && !parse_real(trimmed(word))) {
                    source.fail_at_line(line_at(text, at), quote(trimmed(word)) + " is not a number");
                }
                at += word.size() + 1;
            }
        }
    }
}

} // namespace hullscope::io
