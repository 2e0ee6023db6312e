#include "engine/io/detail/lines.hpp"
#include "engine/io/detail/polygons.hpp"
#include "engine/io/formats/readers.hpp"

#include <fmt/core.h>

namespace hullscope::io {

Soup read_obj(Source& source) {
    Soup soup;
    Lines lines(source);
    Polygons polygons(source, soup);
    std::vector<Index> corners;
    while (const auto line = lines.next()) {
        std::string_view rest = without_comment(*line);
        const std::string_view keyword = take_word(rest);
        if (is_keyword(keyword, "v")) {
            soup.positions.push_back(lines.take_point(rest));
        } else if (is_keyword(keyword, "f")) {
            corners.clear();
            for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest)) {
                const std::int64_t index = lines.integer(word.substr(0, word.find('/')));
                const std::int64_t count = std::ssize(soup.positions);
                if (index == 0) {
                    lines.fail("face uses vertex 0, but OBJ counts from 1");
                }
                if (index > count || index < -count) {
                    lines.fail(fmt::format("face uses vertex {}, but the file has {}", index, count));
                }
                corners.push_back(static_cast<Index>(index > 0 ? index - 1 : count + index));
            }
            polygons.add(corners);
        }
    }
    polygons.finish();
    return soup;
}

} // namespace hullscope::io
