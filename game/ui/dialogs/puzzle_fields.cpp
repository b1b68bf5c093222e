#include "game/ui/dialogs/puzzle_fields.h"

#include "game/model/play/captions.h"
#include "game/ui/kit/board_art.h"
#include "game/ui/kit/widgets.h"

namespace tilewise::ui {

Size size_steppers(Frame& frame, Rect row, Size size) {
    const auto side = [&](int index, std::string_view word, int& value) {
        value += stepper(frame, row.column(index, 2, 8), word, fmt::format("{} {}", value, word),
                         value > min_side, max_side > value);
    };
    side(0, "wide", size.width);
    side(1, "high", size.height);
    return size;
}

const NamedGoal* goal_buttons(Frame& frame, Rect row, const GoalChoice& current) {
    std::vector<std::string_view> labels;
    int selected = -1;
    for (const NamedGoal& named : named_goals) {
        if (current == GoalChoice(named)) selected = static_cast<int>(labels.size());
        labels.push_back(named.label);
    }
    const auto clicked = segmented(frame, row, labels, selected);
    return clicked ? &named_goals[*clicked] : nullptr;
}

void daily_card(Frame& frame, Rect rect, Session& session) {
    const Streak& streak = session.records.streak();
    const float picture = std::min(rect.h, 104.0F);
    const std::string about =
        streak.has_today ? "Solved. There is a new one tomorrow." : "One 4×4 a day, the same for everyone.";
    if (choice_card(frame, rect,
                    {.title = "Daily puzzle",
                     .about = about,
                     .footnote = streak_text(streak),
                     .picture_width = picture})) {
        frame.defer([&session] { session.play_daily(); });
        frame.close_dialog = true;
    }
    Rect leaf = rect.cut_left(picture).centred(picture - 20, picture - 20);
    frame.paint.fill(leaf, frame.theme.tile.face, 8);
    frame.paint.fill(leaf.cut_top(leaf.h * 0.24F), streak.has_today ? frame.theme.good : frame.theme.accent,
                     6);
    const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(session.today()))};
    frame.paint.number(leaf.centre(), static_cast<int>(unsigned{date.day()}), leaf.h * 0.7F,
                       frame.theme.tile.number);
}

void preset_card(Frame& frame, Rect rect, const Preset& preset) {
    const float picture = std::min(rect.h, 104.0F);
    if (choice_card(frame, rect,
                    {.title = preset.puzzle.origin, .about = preset.about, .picture_width = picture})) {
        frame.send(command::Open{preset.puzzle});
        frame.close_dialog = true;
    }
    draw_still_board(frame, rect.cut_left(picture).inset(10), preset.puzzle.start, preset.puzzle.goal);
}

}  // namespace tilewise::ui
