#include "tests/window/sights.h"

namespace tilewise {

std::vector<Sight> kiosk_sights() {
    return {};
}

}  // namespace tilewise
