#pragma once

#include "game/model/compare/comparisons.h"
#include "game/model/session.h"
#include "game/ui/compare/experiment_view.h"
#include "game/ui/compare/race_view.h"
#include "game/ui/kit/screen.h"

namespace tilewise::ui {

class CompareScreen final : public Screen {
public:
    explicit CompareScreen(const Session& session)
        : comparisons_(session.get<Comparisons>()), race_(comparisons_), experiment_(comparisons_) {}

    Element view(const Frame& frame, Point room) override;

private:
    Element part_view(const Frame& frame, const PartRoom& room);

    const Comparisons& comparisons_;
    RaceView race_;
    ExperimentView experiment_;
};

}  // namespace tilewise::ui
