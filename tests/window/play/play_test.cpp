#include "tests/window/sights.h"

namespace tilewise {

std::vector<Sight> play_sights() {
    return {};
}

}  // namespace tilewise
