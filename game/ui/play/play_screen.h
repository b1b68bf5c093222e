#pragma once

#include "game/model/play/play_model.h"
#include "game/ui/board/board_view.h"
#include "game/ui/kit/screen.h"
#include "game/ui/pickers/pickers.h"

namespace tilewise::ui {

std::unique_ptr<Screen> make_play_screen(const Session& session);

// What stands round the board, where there is room for cards.

/// One row, whose least width and whose height are the same whatever the game does.
Element game_buttons(const Frame& frame, const Play& play);
Element status_card(const Frame& frame, const PlayModel& model);
/// Advice, the coach, or the finish.
Element guidance_card(const Frame& frame, const PlayModel& model, const Records& records);
/// A speed-solver's averages, and the splits of a finished game.
Element speed_card(const Play& play, const Records& records, const Splitter& splitter);
/// Nothing, unless a solution is on show.
Element playback_card(const Frame& frame, const Play& play);
Element chart_card(const Frame& frame, const Play& play, const HeuristicChoice& highlighted);

// The same on a phone.

/// The game's name, its moves and its clock, the goal, and the way to all else.
Element phone_heading(const Frame& frame, const PlayModel& model, const Records& records);
/// One piece of advice, the coach, the auto-solve's controls, or the finish.
Element phone_guidance(const Frame& frame, const PlayModel& model, const Records& records);
Element phone_actions(const Frame& frame, const PlayModel& model, const Records& records);
/// In place of the strip of estimates.
Element speed_strip(const Records& records);

// What the two share.

/// It is also the button that pauses.
Element clock_figure(const Frame& frame, const PlayModel& model, Font font);
Element goal_button(const Play& play, float side, bool is_named);
/// Back, play or pause, and forward.
Element transport_buttons(const Playback& playback);
Element position_slider(const Playback& playback);

/// Where a heuristic's value is in a reading; absent until its tables have come.
std::optional<std::size_t> estimator_index(const Analysis& analysis, const HeuristicChoice& info);
/// Every heuristic beside the true distance. Pointing at a row, or tapping it, asks for its working.
/// `pointed` is set as that row is drawn.
Element estimates_card(const Frame& frame, const Play& play, float width,
                       const std::optional<ShownWorking>& working, HeuristicChoice& pointed);
/// All the values in one line, which unfolds the card. While a working is on the board it has the sum
/// instead.
Element estimates_strip(const Frame& frame, const Play& play, const std::optional<ShownWorking>& working);

/// They would only argue with the coach, and would lift a blindfold.
inline bool shows_estimates(const Play& play) {
    return play.help() != HelpLevel::off && play.coach() == nullptr && !play.game().kind().traits.is_by_heart;
}

inline bool counts_slides(const Play& play) {
    return play.game().metric() == Metric::slides;
}

inline Element count_figure(const PlayModel& model, Font font) {
    const Play& play = model.play();
    const int count = play.game().is_finished() ? model.record().count() : count_so_far(play.game());
    return figure(counts_slides(play) ? tr("Slides") : tr("Moves"), with_commas(count), font);
}

/// Which of a button's names is the widest depends on the language.
inline std::string widest_of(const Frame& frame, const std::vector<std::string>& names, Font font) {
    return std::ranges::max(names, {},
                            [&](const std::string& name) { return frame.paint.width_of(name, font); });
}

inline bool is_for_fingers(const Frame& frame) {
    return frame.metrics.small_control >= finger_width;
}

}  // namespace tilewise::ui
