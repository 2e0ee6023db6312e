// The files inside a ZIP archive.
#pragma once

#include "engine/io/detail/input_stream.hpp"

#include <memory>
#include <optional>

struct zip;

namespace hullscope::io {

class Archive {
public:
    explicit Archive(InputStream& input);

    /// `name` may start with a slash, and be in any letter case. Nothing if there is no such file.
    std::optional<std::string> read(std::string_view name);

private:
    const InputStream& input_;
    std::unique_ptr<zip, void (*)(zip*)> zip_;
    std::uint64_t unpacked_ = 0;
};

} // namespace hullscope::io
