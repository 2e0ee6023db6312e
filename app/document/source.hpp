// Where an input comes from.
#pragma once

#include "engine/io/load.hpp"
#include "engine/mesh/clouds.hpp"
#include "engine/mesh/edits.hpp"

#include <filesystem>
#include <variant>

namespace hullscope {

struct SampleName {
    std::string name;
    std::vector<Edit> edits; ///< Only a countable sample takes any.
};

struct PastedText {
    std::string text;
};

using Source = std::variant<CloudRecipe, std::filesystem::path, SampleName, PastedText>;

/// Whether it is a file or was pasted, and so was not generated.
inline bool is_users_own(const Source& source) {
    return std::holds_alternative<std::filesystem::path>(source) || std::holds_alternative<PastedText>(source);
}

/// Null unless it is a countable sample.
const SampleName* editable_sample(const Source& source);

/// What the title and the panel call it: "fence.obj", "100 random points".
std::string source_name(const Source& source);

/// What messages and rules call it: its path as it was given, or else its name.
std::string source_label(const Source& source);

/// Throws `Error` or `Cancelled`.
Soup read_source(const Source& source, ReadAppearance appearance, Progress* progress = nullptr);

/// The arguments that open it again. Pasted points have none.
std::optional<std::vector<std::string>> source_arguments(const Source& source);

} // namespace hullscope
