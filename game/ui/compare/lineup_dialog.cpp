#include "game/ui/compare/lineup_dialog.h"

#include "game/ui/dialogs/method_dialogs.h"
#include "game/ui/kit/widgets.h"

namespace tilewise::ui {

void LineupDialog::draw_toggle(Frame& frame, Rect rect, const StrategyInfo& strategy,
                               const HeuristicInfo* heuristic) {
    const IdScope scope(strategy.id);
    const bool is_in = lineup_.has(strategy, heuristic);
    const bool can_join =
        lineup_.entrants.size() < most_compared && (heuristic == nullptr || heuristic->fits(size_));
    const std::string label = fmt::format("{}{}", is_in ? "✓ " : "",
                                          heuristic == nullptr ? strategy.label
                                          : is_in              ? ""
                                                               : "+");
    if (!button(frame, rect, trimmed(label),
                {is_in ? Look::primary : Look::plain, is_in || can_join,
                 heuristic != nullptr ? heuristic->id : "alone"}))
        return;
    lineup_.toggle(strategy, heuristic);
    frame.defer([apply = apply_, lineup = lineup_] { apply(lineup); });
}

void LineupDialog::draw(Frame& frame, Rect content) {
    constexpr float name_width = 130;
    std::vector<const StrategyInfo*> plain;
    std::vector<const StrategyInfo*> informed;
    for (const StrategyInfo& strategy : strategies())
        (strategy.is_informed() ? informed : plain).push_back(&strategy);

    const int rows = static_cast<int>(plain.size() + 3) / 4;
    const Rect top = field(frame, content, "With no heuristic to choose", 42 * real(rows));
    for (int index = 0; index < std::ssize(plain); ++index)
        draw_toggle(frame, top.row(index / 4, rows, 6).column(index % 4, 4, 6), *plain[index], nullptr);

    const int columns = static_cast<int>(heuristics().size());
    Rect headings = content.cut_top(24, 2);
    headings.cut_left(name_width);
    for (int column = 0; column < columns; ++column)
        frame.paint.text(headings.column(column, columns, 6), heuristics()[column].label, Font::caption,
                         frame.theme.muted, Align::centre);
    for (int index = 0; index < std::ssize(informed); ++index) {
        Rect row = content.row(index, static_cast<int>(informed.size()), 6);
        frame.paint.text(row.cut_left(name_width), informed[index]->label, Font::label, frame.theme.text);
        for (int column = 0; column < columns; ++column)
            draw_toggle(frame, row.column(column, columns, 6), *informed[index], &heuristics()[column]);
    }
}

void lineup_buttons(Frame& frame, Rect& row, const Lineup& lineup, Size size,
                    const LineupDialog::Apply& apply) {
    const std::size_t count = lineup.methods(size).size();
    if (dropdown(frame, row.cut_left(136, 8), "lineup",
                 fmt::format("{} strateg{}", count, count == 1 ? "y" : "ies")))
        frame.open<LineupDialog>(lineup, size, apply);
    if (!icon_button(frame, row.cut_left(40, 8), Icon::options)) return;
    Uses uses;
    for (const Method& method : lineup.methods(size)) {
        for (const auto use : {&Uses::depth_limit, &Uses::weight, &Uses::beam_width, &Uses::ties})
            uses.*use = uses.*use || method.strategy->uses.*use;
    }
    const auto set_options = [lineup, apply](Frame& later, const Method& options) {
        Lineup changed = lineup;
        changed.options = options;
        later.defer([apply, changed] { apply(changed); });
    };
    frame.open<OptionsDialog>(
        MethodChoice{.method = lineup.options, .size = size, .apply = set_options, .shared = uses});
}

}  // namespace tilewise::ui
