#pragma once

#include "game/model/compare/comparisons.h"
#include "game/model/compare/experiment_run.h"
#include "game/ui/compare/part_room.h"

namespace tilewise::ui {

/// An experiment's setup, and its findings as a chart with a key.
class ExperimentView {
public:
    explicit ExperimentView(const Comparisons& comparisons)
        : comparisons_(comparisons), experiment_(comparisons.experiment()) {}

    Element view(const Frame& frame, const PartRoom& room);

private:
    void draw_chart(Frame& frame, Rect area, int distance);
    Element findings(const Frame& frame, const PartRoom& room);

    const Comparisons& comparisons_;
    const ExperimentRun& experiment_;
    std::optional<int> pointed_at_;  ///< the distance under the pointer in the last frame
};

}  // namespace tilewise::ui
