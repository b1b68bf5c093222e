#include "game/ui/dialogs/size_steppers.h"

#include "game/ui/kit/sliders.h"

namespace tilewise::ui {

Element size_steppers(Size size, const std::function<Action(Size)>& choose) {
    return grid({whole_stepper("width", fmt::format("{} wide", size.width), size.width, min_side, max_side,
                               [&](int width) { return choose({width, size.height}); }),
                 whole_stepper("height", fmt::format("{} high", size.height), size.height, min_side, max_side,
                               [&](int height) { return choose({size.width, height}); })});
}

}  // namespace tilewise::ui
