#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "solver/support/expected.h"

namespace tilewise {

inline constexpr std::int64_t most_picture_pixels = 100'000'000;

struct Pixels {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba;
};

/// Whether a file's name is that of a PNG or a JPEG.
bool is_named_as_picture(const std::filesystem::path& file);

/// A picture's size, from its header alone, or why it is refused.
Expected<Pixels> measure_picture(const std::filesystem::path& file);

/// A picture, upright and opaque, with about `side` pixels on its shorter side.
Expected<Pixels> read_picture(const std::filesystem::path& file, int side);

}  // namespace tilewise
