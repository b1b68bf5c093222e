#include "game/ui/method_picker.h"

#include "game/ui/kit/widgets.h"

namespace tilewise::ui {

void draw_method_picker(Frame& frame, Rect rect, const MethodChoice& choice) {
    const Rect options = rect.cut_right(40, 8);
    if (rect.h >= method_picker_height) {
        const Rect captions = rect.cut_top(20, 2);
        frame.paint.text(captions.column(0, 2, 8), "Strategy", Font::caption, frame.theme.muted);
        frame.paint.text(captions.column(1, 2, 8), "Heuristic", Font::caption, frame.theme.muted);
    }
    const HeuristicInfo* heuristic = choice.method.heuristic_in_use();
    if (dropdown(frame, rect.column(0, 2, 8), "strategy", choice.method.strategy->label))
        frame.open<StrategyDialog>(choice);
    if (dropdown(frame, rect.column(1, 2, 8), "heuristic",
                 heuristic != nullptr ? heuristic->label : "None to choose", heuristic != nullptr)) {
        frame.open<HeuristicDialog>(choice);
    }
    if (icon_button(frame, {options.x, rect.y, options.w, rect.h}, Icon::options))
        frame.open<OptionsDialog>(choice);
}

}  // namespace tilewise::ui
