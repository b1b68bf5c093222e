#pragma once

#include "game/model/play/play.h"
#include "game/ui/kit/buttons.h"
#include "game/ui/kit/cards.h"

namespace tilewise {
class Records;
class Splitter;
}  // namespace tilewise

/// What stands round the board, one file each.
namespace tilewise::ui {

/// One row, whose least width and whose height are the same whatever the game does.
Element game_buttons(const Frame& frame, const Play& play);
/// The least at which the goal of a 4×4 shows its numbers.
inline constexpr float phone_status_height = 48;
/// On a phone it is bare, and leaves the distance to the strip of estimates.
Element status_card(const Frame& frame, const Play& play);
Element advice_card(const Frame& frame, const Play& play);
/// The height that advice takes as a rule, which is kept for it so that nothing jumps as hints come and go.
float usual_advice_height(const Frame& frame, const Play& play);
Element coach_card(const Frame& frame, const Play& play);
/// How far the coach's method has come.
Element method_card(const Coach& coach);
/// A speed-solver's averages, and the splits of a finished game.
Element speed_card(const Play& play, const Records& records, const Splitter& splitter);
/// On a phone, in place of the strip of estimates.
Element speed_strip(const Records& records);
Element finish_card(const Frame& frame, const Play& play, const Record& record, const Records& records);
/// Other games to play, in the room that the numbers leave when help is off.
Element more_card(const Play& play, const Records& records);
Element playback_card(const Frame& frame, const Playback& playback);
Element chart_card(const Frame& frame, const Play& play, const HeuristicChoice& highlighted);

/// They would only argue with the coach, and would lift a blindfold.
inline bool shows_estimates(const Play& play) {
    return play.help() != HelpLevel::off && play.coach() == nullptr && !play.game().kind().traits.is_by_heart;
}

/// The action that changes one setting.
template <typename Value>
Action setting_to(const Play& play, Value Settings::* part, Value value) {
    return command::SetSettings{play.settings().with(part, std::move(value))};
}

inline bool is_for_fingers(const Frame& frame) {
    return frame.metrics.small_control >= finger_width;
}

/// That of a card's first line.
inline Font headline_font(const Frame& frame) {
    return frame.metrics.is_phone ? Font::title : Font::headline;
}

}  // namespace tilewise::ui
