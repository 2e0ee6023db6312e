// What Assimp would misread or drop in FBX.
#pragma once

#include "engine/io/detail/input_stream.hpp"

#include <map>
#include <optional>
#include <vector>

namespace hullscope::io {

/// What the file says of a node, and Assimp does not pass on.
struct FbxModel {
    std::string name;
    std::optional<std::int64_t> id;
    bool is_lod_group = false;
    bool hidden = false;

    /// Of its mesh's blend shapes in order, which Assimp all gives the weight 1. NaN is one that cannot be applied.
    std::vector<double> shape_weights;

    std::vector<std::string> children; ///< Their identifiers, in the order in which Assimp lists them.
};

/// By identifier.
using FbxModels = std::map<std::string, FbxModel>;
inline constexpr const char* fbx_root = "0";

/// The file must be one that Assimp has read.
FbxModels read_fbx_models(std::string_view file);

/// One that says nothing, if there is no such model.
const FbxModel& model_of(const FbxModels& models, const std::string& identifier);

/// Pairs Assimp's nodes below one model with the file's, by name, and in order where names are equal.
class FbxChildren {
public:
    FbxChildren(const FbxModels& models, const FbxModel& parent);

    /// One that says nothing, if none of that name is left.
    const FbxModel& take(std::string_view name);

private:
    std::multimap<std::string_view, const FbxModel*> left_;
};

/// For a text FBX. Assimp reads as much of a number as it can and drops the rest without a word.
void check_fbx_numbers(const InputStream& input, std::string_view text);

} // namespace hullscope::io
