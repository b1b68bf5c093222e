#pragma once

namespace tilewise {

enum class ScreenId {
    play,
    learn,
    lab,
    compare,
    records,
    review,        ///< has no tab: it opens over the screen that asked for it
    side_by_side,  ///< under the Lab's tab
};

}  // namespace tilewise
