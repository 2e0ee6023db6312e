#include "engine/io/detail/xml.hpp"

namespace hullscope::io {

Xml::Xml(const InputStream& input, std::string_view part, std::string_view text)
    : input_(input), part_(part), text_(text) {
    input.report("Reading XML");
    const pugi::xml_parse_result result = document_.load_buffer(text_.data(), text_.size());
    if (result.status == pugi::status_out_of_memory) {
        throw std::bad_alloc();
    }
    if (!result) {
        fail_at(result.offset, fmt::format("the XML is damaged or cut off ({})", lower_case(result.description())));
    }
}

void Xml::fail_at(std::ptrdiff_t offset, std::string_view cause) const {
    const std::size_t line = line_at(text_, static_cast<std::size_t>(std::max<std::ptrdiff_t>(offset, 0)));
    if (part_.empty()) {
        input_.fail_at_line(line, cause);
    }
    input_.fail("{}:{}: {}", printable(part_), line, cause);
}

} // namespace hullscope::io
