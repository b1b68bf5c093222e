#pragma once

#include "game/model/compare/comparisons.h"
#include "game/ui/compare/part_room.h"

namespace tilewise::ui {

/// A race as a sortable table, and one of its columns as bars on a log scale.
class RaceView {
public:
    explicit RaceView(const Comparisons& comparisons)
        : comparisons_(comparisons), race_(comparisons.race()) {}

    Element view(const Frame& frame, const PartRoom& room);

private:
    Element heading_of(const Frame& frame, const Measure& measure);
    Element table_card(const Frame& frame, Font font);

    const Comparisons& comparisons_;
    const Race& race_;
    const Measure* pointed_at_ = nullptr;  ///< in the last frame
};

}  // namespace tilewise::ui
