// Finds and reads the files that a mesh refers to. Only regular local files are ever opened.
#pragma once

#include "engine/io/detail/input_stream.hpp"
#include "engine/mesh/soup.hpp"

#include <map>

namespace hullscope::io {

class SideFiles {
public:
    /// What is opened is recorded in `soup`.
    SideFiles(const InputStream& input, Soup& soup) : input_(input), soup_(soup) {}

    /// The regular file that `reference` means, allowing for what moving between systems does to a path: backslashes,
    /// letter case, URI escapes, and folders that were left behind. `base` is the referring file's folder,
    /// if that is not the mesh's.
    std::optional<std::filesystem::path> find(std::string_view reference, const std::filesystem::path& base = {});

    /// Why `find` found nothing, to follow the file's name in a message.
    [[nodiscard]] std::string_view why_missing(std::string_view reference) const;

    /// Throws `Error` if it cannot be read.
    InputStream open(const std::filesystem::path& path);

private:
    std::optional<std::filesystem::path> find_in(std::filesystem::path folder, const std::filesystem::path& relative);

    using Listing = std::map<std::string, std::filesystem::path>; ///< By name in lower case.
    const Listing& listing(const std::filesystem::path& folder);

    const InputStream& input_;
    Soup& soup_;
    std::map<std::filesystem::path, Listing> listings_;
};

/// Undoes the %20 escapes of a URI.
std::string percent_decoded(std::string_view text);

} // namespace hullscope::io
