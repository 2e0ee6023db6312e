// The options that choose an input and how it is first shown. Each writes to its argument, which must outlive it.
#pragma once

#include "app/cli/command_line.hpp"
#include "app/document/source.hpp"

namespace hullscope {

struct Launch;

struct InputChoice {
    std::vector<std::filesystem::path> paths;
    std::optional<CloudRecipe> cloud;
    std::optional<SampleName> sample;
    std::vector<Edit> edits;

    /// The first path, the sample or the cloud; with none of them, 100 random points. Throws `UsageError` if more than
    /// one kind was asked for.
    [[nodiscard]] Source source() const;
};

/// The positional files, --points, --shape, --seed, --sample and --edit.
std::vector<Option> input_options(InputChoice& choice, Arity files);

/// What the window and `render` share: --mode, --phase, --float32, --theme and others.
std::vector<Option> view_options(Launch& launch);

/// An option whose value is one of `names`. `take` is given its position among them.
Option choice_option(std::string flag, std::vector<std::string> names, std::string help,
                     std::function<void(std::size_t)> take);

void append(std::vector<Option>& options, const std::vector<Option>& more);

} // namespace hullscope
