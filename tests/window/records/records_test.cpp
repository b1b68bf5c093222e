#include "tests/window/sights.h"

namespace tilewise {

std::vector<Sight> records_sights() {
    return {};
}

}  // namespace tilewise
