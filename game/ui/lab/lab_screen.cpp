#include "game/ui/lab/lab_screen.h"

#include "game/ui/kit/cards.h"
#include "game/ui/kit/scrolling.h"
#include "game/ui/lab/lab_cards.h"
#include "game/ui/lab/lab_controls.h"
#include "game/ui/pickers/pickers.h"
#include "game/ui/tree/tree_art.h"

namespace tilewise::ui {
namespace {

Element lab_method_picker(const Lab& lab, bool has_captions) {
    return method_picker({MethodOwner::lab, lab.method(), lab.puzzle().goal.size()}, has_captions);
}

Element lab_toolbar(const Frame& frame, const Lab& lab) {
    constexpr float roomy_picker = 380;
    const Element method = at_least(lab_method_picker(lab, false), {0, roomy_picker});
    return row({unbroken(board_picker(lab.puzzle())), method, tools_button(), spacer(),
                step_buttons(frame, stepping_of(lab))});
}

Elements list_cards(const Frame& frame, const Lab& lab) {
    // A second row of the first list is worth more than a roomier second list.
    constexpr float share_of_first = 5;
    Elements cards;
    for (std::size_t list = 0; lab.moment() != nullptr && list < lab.moment()->lists().size(); ++list)
        cards.push_back(card(node_list(frame, lab, list)).grow(list == 0 ? share_of_first : 1));
    return cards;
}

/// What a phone has unfolded, if there is anything in it yet.
Element phone_panel(const Frame& frame, const Lab& lab) {
    const bool is_recorded = lab.stage() == Lab::Stage::recorded;
    Elements parts;
    switch (lab.panel()) {
        case LabPanel::none: break;
        case LabPanel::setup:
            parts = {row({board_picker(lab.puzzle()).grow(), tools_button()}), lab_method_picker(lab, true)};
            break;
        case LabPanel::rules:
            parts = {lab_rules(lab), is_recorded ? tree_legend(*lab.trace()) : Element()};
            break;
        case LabPanel::lists:
            for (std::size_t list = 0; is_recorded && list < lab.moment()->lists().size(); ++list)
                parts.push_back(node_list(frame, lab, list));
            break;
        case LabPanel::timeline:
            if (is_recorded) parts = {lab_timeline(frame, lab)};
            break;
    }
    return card(scrolling(column(std::move(parts)), static_cast<int>(lab.panel())));
}

/// A child that takes its natural height up to a limit, and leaves the rest of its column to the tree.
Element held_to(const Frame& frame, const Element& child, float width, float most) {
    if (!child) return {};
    const Span wanted = child.height(frame, width);
    const float height = std::max(wanted.least, std::min(most, wanted.natural));
    return canvas({.height = Span::exactly(height)},
                  [child](Frame& now, Rect rect) { child.draw(now, rect); });
}

}  // namespace

Response LabScreen::take_key(const SDL_KeyboardEvent& event, bool keyboard_in_panels) {
    return keyboard_in_panels ? Response() : step_by_key(event, stepping_of(lab_));
}

Response LabScreen::take_pointer(const Pointer& pointer) {
    tree_.take_pointer(pointer);
    return {};
}

Element LabScreen::desktop_view(const Frame& frame, Point room) {
    constexpr int narration_lines = 5;
    constexpr float side_in_ems = 28.6F;
    constexpr float most_share_of_side = 0.38F;
    constexpr float least_width_beside_timeline = 700;
    const float gap = frame.metrics.gap();
    const float enlargement = frame.paint.em_of(Font::caption) / Font::caption.em;

    Element tree;
    Element timeline;
    if (lab_.stage() == Lab::Stage::recorded) {
        const Element note = tree_note(lab_);
        tree = column({tree_.view(frame, TreeCard::Heading::full,
                                  note ? note : column({lab_terms(lab_), tree_legend(*lab_.trace())})),
                       lab_.picked() != no_node ? picked_card(frame, lab_) : Element()},
                      {.gap = gap})
                   .grow();
        timeline = lab_timeline(frame, lab_);
    } else {
        tree = waiting_card(frame, lab_);
    }
    const Element rules =
        card(column({scrolling(lab_rules(lab_)).grow(0), lab_narration(frame, lab_, narration_lines)}));
    Elements lists = list_cards(frame, lab_);

    if (room.y > room.x) {
        const Element below = grid(
            {with_width(rules, {}), with_width(column(std::move(lists), {.gap = gap}), {})}, {.gap = gap});
        return column({lab_toolbar(frame, lab_), tree, timeline,
                       held_to(frame, below, room.x, room.y * most_share_of_side)},
                      {.gap = gap});
    }
    const float side_width =
        std::min(side_in_ems * frame.paint.em_of(Font::caption), room.x * most_share_of_side);
    lists.insert(lists.begin(), rules);
    const Element side =
        with_width(scrolling(column(std::move(lists), {.gap = gap})).grow(0), Span::exactly(side_width));
    const bool is_roomy = room.x - side_width >= least_width_beside_timeline * enlargement;
    const Element main = column({tree, is_roomy ? timeline : Element()}, {.gap = gap});
    const Element middle = row({with_width(main, {}).grow(), side}, {.gap = gap, .down = Place::stretch});
    return column({lab_toolbar(frame, lab_), middle.grow(), is_roomy ? Element() : timeline}, {.gap = gap});
}

Element LabScreen::upright_phone_view(const Frame& frame, Point room) {
    constexpr int narration_lines = 3;
    constexpr float most_share_of_panel = 0.4F;
    const bool has_picked = lab_.picked() != no_node;
    const Element panel = has_picked ? picked_card(frame, lab_) : phone_panel(frame, lab_);
    Element tree;
    if (lab_.stage() == Lab::Stage::recorded) {
        const Element told = column({panel ? Element() : tree_note(lab_), panel ? Element() : lab_terms(lab_),
                                     lab_narration(frame, lab_, narration_lines)},
                                    {.gap = space::tiny});
        tree = tree_.view(frame, panel ? TreeCard::Heading::brief : TreeCard::Heading::full,
                          has_picked ? Element() : told);
    } else {
        tree = waiting_card(frame, lab_);
    }
    return column({tree, held_to(frame, panel, room.x, room.y * most_share_of_panel), panel_switch(lab_),
                   step_buttons(frame, stepping_of(lab_))});
}

Element LabScreen::sideways_phone_view(const Frame& frame, Point room) {
    const bool is_recorded = lab_.stage() == Lab::Stage::recorded;
    Element panel = lab_.picked() != no_node ? picked_card(frame, lab_) : phone_panel(frame, lab_);
    Element under_tree;
    if (!panel) {
        const Element told = is_recorded ? column({lab_narration(frame, lab_, 0), lab_terms(lab_),
                                                   tree_note(lab_), tree_legend(*lab_.trace())})
                                         : lab_rules(lab_);
        panel = card(scrolling(told));
    } else if (lab_.picked() == no_node) {
        under_tree = lab_narration(frame, lab_, 0);
    }
    const auto heading = under_tree ? TreeCard::Heading::brief : TreeCard::Heading::full;
    const Element tree = is_recorded ? tree_.view(frame, heading, under_tree) : waiting_card(frame, lab_);
    const Element controls = column({panel_switch(lab_), step_buttons(frame, stepping_of(lab_))});
    constexpr float most_side_width = 320;
    const float side_width = std::max(controls.width(frame).least, std::min(room.x / 2, most_side_width));
    const Element side = with_width(column({panel.grow(), controls}), Span::exactly(side_width));
    return row({with_width(tree, {}), side}, {.down = Place::stretch});
}

Element LabScreen::projector_view(const Frame& frame) {
    constexpr int narration_lines = 2;
    const Element title = with_width(abridged(method_text(lab_.method()), 1, Font::title), {}).grow();
    const Element tree =
        lab_.stage() == Lab::Stage::recorded
            ? tree_.view(frame, TreeCard::Heading::projected, lab_narration(frame, lab_, narration_lines))
            : waiting_card(frame, lab_);
    return column({row({title, projector_buttons(stepping_of(lab_))}), tree}, {.gap = space::tiny});
}

Element LabScreen::view(const Frame& frame, Point room) {
    if (session_.is_projecting()) return projector_view(frame);
    if (!frame.metrics.is_phone) return desktop_view(frame, room);
    return room.x > room.y ? sideways_phone_view(frame, room) : upright_phone_view(frame, room);
}

}  // namespace tilewise::ui
