#include <png.h>

#include "game/graphics/codecs/picture_file.h"

namespace tilewise {

Expected<std::string> encode_png(const Pixels& pixels) {
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(pixels.width),
                    .height = static_cast<png_uint_32>(pixels.height),
                    .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels.rgba.data(), 0, nullptr) == 0)
        return failure("the picture could not be written: {}", std::string_view(image.message));
    bytes.resize(size);
    return bytes;
}

}  // namespace tilewise
