#include "game/ui/dialogs/puzzle_fields.h"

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
