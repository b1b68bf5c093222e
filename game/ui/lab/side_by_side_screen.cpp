#include "game/ui/lab/side_by_side_screen.h"

#include "game/ui/kit/buttons.h"
#include "game/ui/kit/cards.h"
#include "game/ui/lab/lab_cards.h"
#include "game/ui/lab/lab_controls.h"
#include "game/ui/pickers/pickers.h"
#include "solver/analysis/compare/comparison.h"

namespace tilewise::ui {
namespace {

Element side_outcome(const SideBySide& sides, std::size_t side) {
    const Lab& lab = sides.side(side);
    if (sides.is_record_full(side))
        return announced(
            text("Not finished: the record is full. The Lab can count on.", Font::label, Ink::bad));
    const Report* const report = lab.report();
    if (report == nullptr) return {};
    if (!report->result.solved())
        return text(std::string(outcome_text(report->result)), Font::label, Ink::bad);
    return announced(
        text(fmt::format("{}: {}", lab.method().strategy->label, count_of(report->result.length(), "move")),
             Font::label, Ink::good));
}

}  // namespace

Response SideBySideScreen::take_key(const SDL_KeyboardEvent& event, bool keyboard_in_panels) {
    return keyboard_in_panels ? Response() : step_by_key(event, stepping_of(sides_));
}

Response SideBySideScreen::take_pointer(const Pointer& pointer) {
    for (TreeCard& tree : trees_) tree.take_pointer(pointer);
    return {};
}

Element SideBySideScreen::side_view(const Frame& frame, std::size_t side) {
    constexpr int narration_lines = 3;
    const Lab& lab = sides_.side(side);
    const bool is_plain = frame.metrics.is_phone || session_.is_projecting();
    const MethodChoice choice{side == 0 ? MethodOwner::left_side : MethodOwner::right_side, lab.method(),
                              lab.puzzle().goal.size()};
    const Element top = session_.is_projecting() ? abridged(method_text(lab.method()), 1, Font::title)
                                                 : method_picker(choice, false);
    const Element told = column(
        {side_outcome(sides_, side), is_plain ? Element() : lab_narration(frame, lab, narration_lines)},
        {.gap = space::tiny});
    TreeCard::Heading heading = is_plain ? TreeCard::Heading::brief : TreeCard::Heading::full;
    if (session_.is_projecting()) heading = TreeCard::Heading::projected;
    const Element tree = lab.stage() == Lab::Stage::recorded ? trees_[side].view(frame, heading, told)
                                                             : waiting_card(frame, lab);
    return with_width(column({top, tree}, {.gap = space::tiny}), {}).grow();
}

Element SideBySideScreen::view(const Frame& frame, Point room) {
    Element trees;
    if (sides_.side(0).stage() == Lab::Stage::needs_consent) {
        trees = waiting_card(frame, sides_.side(0));
    } else if (room.x > room.y) {
        trees = row({side_view(frame, 0), side_view(frame, 1)},
                    {.gap = frame.metrics.gap(), .down = Place::stretch})
                    .grow();
    } else {
        trees = column({side_view(frame, 0), side_view(frame, 1)}, {.gap = space::tiny}).grow();
    }
    if (session_.is_projecting()) {
        const Element step =
            label(fmt::format("Step {}", with_commas(sides_.step())), Font::title.counting());
        return column({row({step.grow(), projector_buttons(stepping_of(sides_))}), trees},
                      {.gap = space::tiny});
    }
    const Element steps = step_buttons(frame, stepping_of(sides_));
    const Element board = board_picker(sides_.side(0).puzzle());
    const Element leave = icon_button(Icon::close, "Back to one search", command::ShowScreen{"lab"});
    if (!frame.metrics.is_phone) {
        return column({row({unbroken(board), button("Projector", command::SetProjecting{true}), spacer(),
                            steps, leave}),
                       trees},
                      {.gap = frame.metrics.gap()});
    }
    if (room.x > room.y)
        return column({row({unbroken(board), steps.grow(), leave}, {.gap = space::tiny}), trees},
                      {.gap = space::tiny});
    return column({row({board.grow(), leave}), trees, steps}, {.gap = space::tiny});
}

}  // namespace tilewise::ui
