#include "app/document/source.hpp"

#include "app/document/open_file.hpp"
#include "engine/core/paths.hpp"
#include "engine/mesh/samples.hpp"

namespace hullscope {
namespace {

Soup read_sample(const SampleName& sample) {
    if (!sample.edits.empty() && sample_named(sample.name).grain != Grain::countable) {
        throw Error("the sample '" + sample.name + "' is too fine to edit; take a small one, such as the cube");
    }
    return edited(make_sample(sample.name), sample.edits);
}

} // namespace

const SampleName* editable_sample(const Source& source) {
    const auto* sample = std::get_if<SampleName>(&source);
    return sample != nullptr && sample_named(sample->name).grain == Grain::countable ? sample : nullptr;
}

std::string source_name(const Source& source) {
    if (const auto* recipe = std::get_if<CloudRecipe>(&source)) {
        return cloud_name(*recipe);
    }
    if (const auto* path = std::get_if<std::filesystem::path>(&source)) {
        return to_utf8(path->filename());
    }
    const auto* sample = std::get_if<SampleName>(&source);
    return sample != nullptr ? sample->name + (sample->edits.empty() ? "" : ", edited") : "Pasted points";
}

std::string source_label(const Source& source) {
    const auto* path = std::get_if<std::filesystem::path>(&source);
    return path != nullptr ? to_utf8(*path) : source_name(source);
}

Soup read_source(const Source& source, ReadAppearance appearance, Progress* progress) {
    if (const auto* recipe = std::get_if<CloudRecipe>(&source)) {
        return {.positions = make_cloud(*recipe, progress)};
    }
    if (const auto* path = std::get_if<std::filesystem::path>(&source)) {
        return open_file(*path, appearance, progress);
    }
    const auto* sample = std::get_if<SampleName>(&source);
    return sample != nullptr ? read_sample(*sample) : parse_points(std::get<PastedText>(source).text, "clipboard");
}

std::optional<std::vector<std::string>> source_arguments(const Source& source) {
    using Words = std::vector<std::string>;
    if (const auto* recipe = std::get_if<CloudRecipe>(&source)) {
        const std::string shape(cloud_kinds()[static_cast<std::size_t>(recipe->shape)].name);
        return Words{"--points", std::to_string(recipe->count), "--shape", shape,
                     "--seed",   std::to_string(recipe->seed)};
    }
    if (const auto* path = std::get_if<std::filesystem::path>(&source)) {
        return Words{to_utf8(absolute_path(*path))};
    }
    const auto* sample = std::get_if<SampleName>(&source);
    if (sample == nullptr) {
        return std::nullopt;
    }
    return sample->edits.empty() ? Words{"--sample", sample->name}
                                 : Words{"--sample", sample->name, "--edit", edits_text(sample->edits)};
}

} // namespace hullscope
