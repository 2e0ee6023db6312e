#include "engine/io/detail/lines.hpp"
#include "engine/io/formats/readers.hpp"

namespace hullscope::io {

Soup read_points(Source& source) {
    Soup soup;
    Lines lines(source);
    while (const auto line = lines.next()) {
        if (std::string_view rest = without_comment(*line); !rest.empty()) {
            soup.positions.push_back(lines.take_point(rest));
        }
    }
    return soup;
}

} // namespace hullscope::io
