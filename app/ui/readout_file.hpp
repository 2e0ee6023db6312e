// Keeps the file that HULLSCOPE_READOUT names current. docs/testing.md gives its format.
#pragma once

#include "app/ui/readout.hpp"

#include <filesystem>
#include <map>

namespace hullscope {

/// Without that variable it does nothing, and leaves the readout unrecorded.
class ReadoutFile {
public:
    /// `readout` must outlive this object.
    explicit ReadoutFile(Readout& readout);

    void note_key(const std::string& key);

    /// Writes the file if it would change. Throws `Error` if that fails.
    void update(bool at_rest);

private:
    [[nodiscard]] std::string json(bool at_rest) const;

    const Readout& readout_;
    std::filesystem::path path_;
    std::map<std::string, std::size_t> presses_;
    std::string written_;
};

} // namespace hullscope
