#pragma once

#include "game/model/compare/comparisons.h"
#include "game/ui/kit/plot.h"
#include "game/ui/pickers/pickers.h"

namespace tilewise::ui {

Element compare_view(const Frame& frame, const Comparisons& comparisons, Point room);

/// The room that a part of the Compare screen is laid out in.
struct PartRoom {
    enum class Shape { wide, tall, upright_phone, sideways_phone };

    Shape shape;
    float width;
    Element exports;  ///< on a phone, where they go at the end of what scrolls
};

inline constexpr Span start_button_width{0, 110};

/// A race as a sortable table, and one of its columns as bars on a log scale.
Element race_view(const Frame& frame, const Comparisons& comparisons, const PartRoom& room);
/// An experiment's setup, and its findings as a chart with a key.
Element experiment_view(const Frame& frame, const Comparisons& comparisons, const PartRoom& room);
/// A heuristic against the true distance, with an example board for the picked cell.
Element heat_map_view(const Frame& frame, const HeatMapRun& run, const PartRoom& room);

}  // namespace tilewise::ui
