#include "solver/fast/learned/weights.h"

namespace tilewise::learned {

const Weights& trained_weights(Size size) {
    using namespace std::string_view_literals;
    static const std::array<Weights, trained_sides.size()> all{
#include <trained_weights.inc>
    };
    return all.at(std::ranges::find(trained_sides, trained_side_for(size)) - trained_sides.begin());
}

}  // namespace tilewise::learned
