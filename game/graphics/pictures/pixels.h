#pragma once

#include <cstdint>
#include <vector>

namespace tilewise {

/// Tightly packed rows, from the top.
struct Pixels {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba;
};

}  // namespace tilewise
