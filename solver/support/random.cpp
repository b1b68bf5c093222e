#include "solver/support/random.h"

#include <random>

namespace tilewise {

std::uint64_t fresh_seed() {
    std::random_device device;
    return std::uniform_int_distribution<std::uint64_t>()(device);
}

}  // namespace tilewise
