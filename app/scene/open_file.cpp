#include "app/scene/open_file.hpp"

#include "engine/io/load.hpp"

namespace hullscope {

Soup open_file(const std::filesystem::path& path, Progress* progress) {
    return load_file(path, progress);
}

} // namespace hullscope
