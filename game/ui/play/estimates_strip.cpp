#include "game/model/play/captions.h"
#include "game/ui/play/cards.h"
#include "game/ui/play/estimates.h"
#include "solver/support/words.h"

namespace tilewise::ui {
namespace {

Element strip_cell(const std::string& name, Ink ink, Element value) {
    return column(
               {first_that_fits({label(name, Font::caption, ink, Align::centre),
                                 label(name.substr(0, name.find(' ')), Font::caption, ink, Align::centre)}),
                std::move(value)},
               {.gap = space::none})
        .grow();
}

Element strip_value(std::string value) {
    return label(std::move(value), Font::caption_bold, &Theme::text, Align::centre);
}

Element strip_truth(const Play& play) {
    if (!play.game().is_solvable()) return strip_value("∞");
    if (play.analysis().estimators().empty()) return strip_value("…");
    const Bounds distance = play.analysis().now().distance;
    if (distance.is_exact()) return strip_value(bounds_text(distance));
    return first_that_fits(
        {strip_value(bounds_text(distance)), strip_value(fmt::format("≥{}", distance.least))});
}

/// The two that a newcomer can check by eye, or one of them and the player's own.
Element strip_values(const Frame& frame, const Play& play) {
    const Analysis& analysis = play.analysis();
    std::vector<HeuristicChoice> shown = play.heuristics();
    const auto own =
        std::ranges::find_if(shown, [](const HeuristicChoice& each) { return each->is_formula; });
    shown = own == shown.end() ? std::vector{shown[0], shown[1]} : std::vector{shown[1], *own};
    Elements cells;
    for (const HeuristicChoice& info : shown) {
        const std::optional<std::size_t> index = estimator_index(analysis, info);
        const std::string name =
            info->is_formula ? "Yours" : std::string(info->label.substr(0, info->label.find(' ')));
        cells.push_back(strip_cell(name, frame.theme.series_colour(series_of(*info)),
                                   strip_value(index ? value_text(analysis.now().estimates[*index]) : "…")));
    }
    cells.push_back(strip_cell("True distance", Ink::good, strip_truth(play)));
    return row(std::move(cells), {.gap = space::tiny});
}

Element fold_sign(bool is_unfolded) {
    return canvas(CanvasSize::exactly(space::medium, space::medium), [is_unfolded](Frame& frame, Rect rect) {
        frame.paint.chevron(rect.centre(), {0, is_unfolded ? -1.0F : 1.0F}, 4.5F, frame.theme.muted, 1.8F);
    });
}

}  // namespace

Element estimates_strip(const Frame& frame, const Play& play, const std::optional<ShownWorking>& working) {
    constexpr int lines = 2;
    Element content = strip_values(frame, play);
    if (play.is_paused()) {
        content = in_place_of(content, caption("The estimates are hidden too.", Align::centre));
    } else if (!play.analysis().fault().empty()) {
        content = abridged(play.analysis().fault(), lines, Font::caption, Ink::bad);
    } else if (working) {
        content = in_place_of(content, abridged(working->working.sum, lines, Font::caption));
    }
    const bool is_unfolded = play.are_estimates_unfolded();
    const Element inside =
        row({with_width(content, {}).grow(), fold_sign(is_unfolded)}, {.gap = space::tiny / 2});
    return pressable(padded(inside, {space::tiny, 0}), {.label = "Estimates", .is_selected = is_unfolded},
                     command::UnfoldEstimates{!is_unfolded});
}

}  // namespace tilewise::ui
