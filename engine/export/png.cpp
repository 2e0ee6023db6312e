#include "engine/export/png.hpp"

#include "engine/core/error.hpp"

#include <stb_image_write.h>

namespace hullscope {

std::string encode_png(const Image& image) {
    std::string bytes;
    const auto append = [](void* text, void* data, int size) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
    };
    if (stbi_write_png_to_func(append, &bytes, image.width, image.height, 4, image.rgba.data(), 4 * image.width) == 0) {
        throw Error("there is not enough memory to encode a picture");
    }
    return bytes;
}

} // namespace hullscope
