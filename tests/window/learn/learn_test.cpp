#include "tests/window/sights.h"

namespace tilewise {

std::vector<Sight> learn_sights() {
    return {};
}

}  // namespace tilewise
