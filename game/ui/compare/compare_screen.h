#pragma once

#include "game/ui/compare/heat_map_view.h"
#include "game/ui/compare/race_view.h"
#include "game/ui/kit/screen.h"

namespace tilewise::ui {

/// The three ways to compare, and the export of whichever is on show.
class CompareScreen final : public Screen {
public:
    explicit CompareScreen(Session& session) : session_(session), race_(session), heat_map_(session) {}

    void draw(Frame& frame, Rect area) override;

private:
    enum class Part { race, experiment, heat_map };

    bool has_figures() const;
    void save(bool as_csv) const;

    Session& session_;
    Part part_ = Part::race;
    RaceView race_;
    HeatMapView heat_map_;
};

}  // namespace tilewise::ui
