// A parsed XML text whose errors name the line.
#pragma once

#include "engine/io/detail/input_stream.hpp"

#include <pugixml.hpp>

namespace hullscope::io {

class Xml {
public:
    /// `part` names the text inside an archive, and is empty for a file of its own. Fails if it is not well formed.
    Xml(const InputStream& input, std::string_view part, std::string_view text);

    [[nodiscard]] pugi::xml_node root() const { return document_.document_element(); }

    [[noreturn]] void fail(pugi::xml_node node, std::string_view cause) const { fail_at(node.offset_debug(), cause); }

private:
    [[noreturn]] void fail_at(std::ptrdiff_t offset, std::string_view cause) const;

    const InputStream& input_;
    std::string part_;
    std::string text_;
    pugi::xml_document document_;
};

} // namespace hullscope::io
