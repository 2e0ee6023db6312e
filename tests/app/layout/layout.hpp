// The layout of docs/architecture.md, as rules about who may include what.
#pragma once

#include <string>
#include <vector>

namespace hullscope::testing {

struct Include {
    std::string file;   ///< From the project's root.
    std::string header; ///< As it is written, without its quotes or brackets.
};

/// The includes that a file's text has.
std::vector<Include> includes_in(const std::string& file, const std::string& text);

/// A sentence for each include that runs against the layout.
std::vector<std::string> layout_faults(const std::vector<Include>& includes);

} // namespace hullscope::testing
