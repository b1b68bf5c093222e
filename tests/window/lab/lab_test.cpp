#include "tests/window/sights.h"

namespace tilewise {

std::vector<Sight> lab_sights() {
    return {};
}

}  // namespace tilewise
