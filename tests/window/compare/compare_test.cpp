#include "tests/window/sights.h"

namespace tilewise {

std::vector<Sight> compare_sights() {
    return {};
}

}  // namespace tilewise
