#include "game/ui/dialogs/method_dialogs.h"

#include <algorithm>

#include "game/ui/kit/widgets.h"
#include "solver/puzzle/notation.h"
#include "solver/support/words.h"

namespace tilewise::ui {
namespace {

constexpr float option_height = 56;

/// Cuts off a row with a name and a sentence on its left, and returns the room for its control.
Rect option(const Frame& frame, Rect& area, std::string_view name, std::string_view about) {
    Rect row = area.cut_top(option_height).inset(0, 8);
    const Rect control = row.cut_right(210, gap);
    frame.paint.text(row.cut_top(21), name, Font::label, frame.theme.text);
    frame.paint.text(row, about, Font::caption, frame.theme.muted);
    return control;
}

void order_control(Frame& frame, Rect rect, MoveOrder& order) {
    for (int i = 0; i < std::ssize(order); ++i) {
        if (button(frame, rect.column(i, 4, 6), std::string(1, letter_of(order[i])))) {
            std::swap(order[i], order[i == 0 ? 1 : i - 1]);
            return;
        }
    }
}

}  // namespace

void StrategyDialog::draw(Frame& frame, Rect content) {
    constexpr int columns = 3;
    const int rows = (static_cast<int>(strategies().size()) + columns - 1) / columns;
    int index = 0;
    for (const StrategyInfo& info : strategies()) {
        const Rect place = content.row(index / columns, rows, 8).column(index % columns, columns, 8);
        ++index;
        const bool is_offered = !choice_.needs_tree || info.procedure != nullptr;
        if (!choice_card(frame, place,
                         {info.label, info.about,
                          is_offered ? guarantee_text(info.guarantee) : "It has no tree to show",
                          &info == choice_.method.strategy, is_offered}))
            continue;
        choice_.method.strategy = &info;
        choice_.apply(frame, choice_.method);
        frame.close_dialog = true;
    }
}

Point HeuristicDialog::size() const {
    return {640, 84 * real(heuristics().size())};
}

void HeuristicDialog::draw(Frame& frame, Rect content) {
    int index = 0;
    for (const HeuristicInfo& info : heuristics()) {
        const bool fits = info.fits(choice_.size);
        const Choice choice{info.label, info.about, fits ? info.guarantee() : "Not offered at this size",
                            &info == choice_.method.heuristic_in_use(), fits};
        if (!choice_card(frame, content.row(index++, static_cast<int>(heuristics().size()), 8), choice))
            continue;
        choice_.method.heuristic = &info;
        choice_.apply(frame, choice_.method);
        frame.close_dialog = true;
    }
}

Point OptionsDialog::size() const {
    const Uses uses = choice_.shared.value_or(choice_.method.strategy->uses);
    return {620, option_height *
                     real(2 + uses.order + uses.depth_limit + uses.weight + uses.beam_width + uses.ties)};
}

void OptionsDialog::draw(Frame& frame, Rect content) {
    Method method = choice_.method;
    Parameters& parameters = method.parameters;
    const Uses uses = choice_.shared.value_or(method.strategy->uses);
    if (uses.depth_limit) {
        whole_stepper(frame,
                      option(frame, content, "Depth limit", "A board this many moves deep gets no children."),
                      "depth", parameters.depth_limit, 0, 1000);
    }
    if (uses.weight) {
        parameters.weight = ladder(
            frame, option(frame, content, "Weight", "More weight is faster, and the way may be longer."),
            "weight", fmt::format("{:g}", parameters.weight), parameters.weight,
            {1, 1.1, 1.25, 1.5, 2, 3, 5, 10, 20});
    }
    if (uses.beam_width) {
        parameters.beam_width =
            ladder(frame, option(frame, content, "Beam width", "The boards kept in each layer."), "beam",
                   with_commas(parameters.beam_width), parameters.beam_width,
                   {1, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10'000, 100'000});
    }
    if (uses.ties) {
        const auto chosen =
            segmented(frame, option(frame, content, "Ties", "Which board goes first among those of equal f."),
                      {"Least h", "Older"}, static_cast<int>(parameters.ties));
        if (chosen) parameters.ties = static_cast<Ties>(*chosen);
    }
    if (uses.order)
        order_control(frame,
                      option(frame, content, "Order of children",
                             "Where the blank goes. Tap a letter to move it earlier."),
                      parameters.order);
    const double seconds = method.seconds_for(choice_.size);
    const double new_seconds =
        ladder(frame, option(frame, content, "Time limit", "For each search."), "time",
               fmt::format("{:g} s", seconds), seconds, {0.1, 0.3, 1, 3, 10, 30, 60, 180, 600});
    if (new_seconds != seconds) method.time_limit = new_seconds;
    method.memory_limit_mb = ladder(frame, option(frame, content, "Memory limit", "For each search."),
                                    "memory", with_commas(method.memory_limit_mb) + " MB",
                                    method.memory_limit_mb, {16, 64, 256, 512, 1024, 2048, 4096, 8192});
    if (method != choice_.method) choice_.apply(frame, choice_.method = method);
}

}  // namespace tilewise::ui
