#pragma once

#include "game/model/compare/race.h"
#include "game/ui/kit/plot.h"
#include "game/ui/kit/text.h"

/// What both forms of a race show: the table with its chart, and the list.
namespace tilewise::ui {

/// "A* · Manhattan"
std::string lane_name(const Method& method);

/// "↑Examined", if the race is sorted by it.
std::string measure_heading(const Race& race, const Measure& measure);

Element outcome_label(const Race& race, std::size_t row, Align align = Align::left);
Element measure_label(const Race& race, std::size_t row, const Measure& measure, Font font, Align align);

/// Lies under a row, and does something when that is pressed.
Element row_control(const Race& race, std::size_t row, Action action);

/// The log scale of the charted measure.
Axis race_axis(const Race& race);
/// "1,234", with a plus if the search was cut short; empty if the row has no bar.
std::string bar_text(const Race& race, std::size_t row);
/// Returns the bar's right end.
float draw_race_bar(const Frame& frame, Rect track, const Race& race, std::size_t row, const Axis& axis);

/// Why its search ended, or else what its strategy does.
std::string row_about(const Race& race, std::size_t row);
/// Open it in the Lab, or play it.
Element row_buttons(const Race& race, std::size_t row);

}  // namespace tilewise::ui
