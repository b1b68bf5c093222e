#include "tests/window/sights.h"

namespace tilewise {

std::vector<Sight> review_sights() {
    return {};
}

}  // namespace tilewise
