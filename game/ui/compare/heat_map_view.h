#pragma once

#include "game/model/session.h"
#include "game/ui/kit/frame.h"

namespace tilewise::ui {

/// A heuristic against the true distance, with an example board for the picked cell.
class HeatMapView {
public:
    explicit HeatMapView(Session& session) : session_(session), heat_map_run_(session.survey) {}

    void draw(Frame& frame, Rect area);

private:
    void draw_toolbar(Frame& frame, Rect row);
    void draw_map(Frame& frame, Rect rect, const HeatMap& map);
    void draw_example(Frame& frame, Rect rect, const HeatMap& map);
    /// Picks the cell with boards that is nearest to a place, at its distance.
    void pick(const HeatMap& map, HeatMap::Place wanted);

    Session& session_;
    HeatMapRun& heat_map_run_;
    HeatMap::Place picked_{22, 14};
};

}  // namespace tilewise::ui
