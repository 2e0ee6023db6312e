// Checks a glTF's JSON and hands it to tinygltf.
#pragma once

#include "engine/io/detail/source.hpp"

#include <optional>
#include <vector>

namespace tinygltf {
class Model;
}

namespace hullscope::io::gltf {

/// A buffer or an image. We load these ourselves: tinygltf would open any path, and refuses meshopt's empty buffers.
struct Resource {
    std::string uri;
    std::optional<int> view;
    std::uint64_t length = 0;
};

struct Resources {
    std::vector<Resource> buffers;
    std::vector<Resource> images;
};

/// The last buffer view of `model` is not the file's. It stands for "none", since tinygltf refuses indices without a
/// view, and Draco's have none.
Resources parse_json(const Source& source, std::string_view text, tinygltf::Model& model);

} // namespace hullscope::io::gltf
