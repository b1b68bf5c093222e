#include "game/ui/lab/lab_screens.h"

#include "game/ui/kit/text_field.h"
#include "game/ui/lab/stepping.h"
#include "solver/analysis/compare/comparison.h"
#include "solver/support/language/typed_number.h"

namespace tilewise::ui {
namespace {

Stepping stepping_of(const Lab& lab) {
    const bool has_search = lab.stage() == Lab::Stage::recording || lab.stage() == Lab::Stage::recorded;
    return {has_search, lab.counts().examined > 0, lab.is_at_end(), lab.is_moving(), lab.is_at_end()};
}

Action go_to_typed(const std::string& typed) {
    constexpr double beyond_any_search = 1e18;
    const std::optional<double> step = typed_number(typed);
    if (!step) return {};
    return command::lab::GoTo{static_cast<std::uint64_t>(std::min(*step, beyond_any_search))};
}

Element tools_buttons() {
    return unbroken(row({button(tr("Compare"), command::ShowScreen{"compare"}).grow(),
                         button(tr("Tools"), command::OpenDialog{dialog::LabTools{}}).grow()}));
}

/// The step as a number and as a slider, the speed, and Export.
Element lab_timeline(const Frame& frame, const Lab& lab) {
    constexpr double least_key_step = 0.01;
    if (lab.stage() != Lab::Stage::recorded) return {};
    const std::uint64_t step = lab.counts().examined;
    const std::uint64_t known =
        lab.last_step().value_or(std::max<std::uint64_t>(step, lab.trace()->last_step()));
    const double span = std::max(1.0, static_cast<double>(known));

    const Element number =
        row({label(tr_in("a noun", "Step"), Font::body, Ink::muted),
             text_field(tr("Step number"), with_commas(step), go_to_typed, {.width_in_ems = 6}),
             // Translators: it follows "Step" and a number.
             label(tr("of {total}", {{"total", with_commas(known) + (lab.last_step() ? "" : "+")}}),
                   Font::body.counting(), Ink::muted)});
    const auto go_to = [span](double share) {
        return command::lab::GoTo{static_cast<std::uint64_t>(std::llround(share * span))};
    };
    const Element position =
        unmirrored(slider(tr("Position"), with_commas(step), static_cast<double>(step) / span,
                          std::max(least_key_step, 1 / span), go_to));
    const Element speed =
        speed_slider(lab.speed(), Lab::slowest, Lab::fastest, sending<command::lab::SetSpeed>);
    const Element save = button(tr("Export…"), command::OpenDialog{dialog::ExportTree{}});
    if (frame.metrics.is_phone)
        return column({number, position.grow(0), row({speed, save})}, {.gap = space::none});
    return row({number, position, speed.grow(0), save}, {.gap = space::medium});
}

/// Chooses the panel that is unfolded. Choosing it again folds it.
Element panel_switch(const Lab& lab) {
    return switch_between<LabPanel>(
        tr("Panel"),
        // Translators: four tabs share a phone's width.
        {{tr("Setup"), LabPanel::setup},
         {tr("Rules"), LabPanel::rules},
         {tr("Lists"), LabPanel::lists},
         {tr("More"), LabPanel::timeline}},
        lab.panel(),
        [&](LabPanel panel) { return command::lab::Unfold{panel == lab.panel() ? LabPanel::none : panel}; });
}

/// What the tree lacks, if it lacks anything.
Element tree_note(const Lab& lab) {
    if (lab.is_tree_cut())
        return text(tr("The machine has no memory to draw the newest nodes. The counts go on."),
                    Font::caption_bold, Ink::bad);
    if (!lab.is_past_record()) return {};
    return text(tr_count("The tree and lists stop at step {step}, with {n} node. The counts go on.",
                         "The tree and lists stop at step {step}, with {n} nodes. The counts go on.",
                         lab.moment()->node_count(), {{"step", with_commas(lab.moment()->step())}}),
                Font::caption_bold, Ink::accent);
}

Element lab_legend(const Lab& lab) {
    return lab.stage() == Lab::Stage::recorded ? tree_legend(*lab.trace()) : Element();
}

Element lab_method_picker(const Lab& lab, bool has_captions) {
    return method_picker({MethodOwner::lab, lab.method(), lab.puzzle().goal.size()}, has_captions);
}

Element lab_toolbar(const Frame& frame, const Lab& lab, const Element& tools) {
    constexpr float roomy_picker = 380;
    const Element method = at_least(lab_method_picker(lab, false), {0, roomy_picker});
    return row({unbroken(board_picker(lab.puzzle())), method, tools, spacer(),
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

/// The node that is picked, or else what a phone has unfolded, if there is anything in it yet.
Element phone_panel(const Frame& frame, const Lab& lab) {
    if (lab.picked() != no_node) return picked_card(frame, lab);
    const bool is_recorded = lab.stage() == Lab::Stage::recorded;
    Elements parts;
    switch (lab.panel()) {
        case LabPanel::none: break;
        case LabPanel::setup:
            parts = {row({board_picker(lab.puzzle()).grow(), tools_buttons()}), lab_method_picker(lab, true)};
            break;
        case LabPanel::rules: parts = {lab_rules(lab), lab_legend(lab)}; break;
        case LabPanel::lists:
            for (std::size_t list = 0; is_recorded && list < lab.moment()->lists().size(); ++list)
                parts.push_back(node_list(frame, lab, list));
            break;
        case LabPanel::timeline: parts = {lab_timeline(frame, lab)}; break;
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

Element desktop_view(const Frame& frame, const Lab& lab, TreeCard& tree_card, Point room,
                     const Element& tools) {
    constexpr int narration_lines = 5;
    constexpr float side_in_ems = 28.6F;
    constexpr float most_share_of_side = 0.38F;
    constexpr float least_width_beside_timeline = 700;
    const float gap = frame.metrics.gap();
    const float enlargement = frame.paint.em_of(Font::caption) / Font::caption.em;

    const Element note = tree_note(lab);
    const Element footer = note ? note : column({lab_terms(lab), lab_legend(lab)});
    const Element tree =
        column({tree_card.view(frame, TreeCard::Heading::full, footer), picked_card(frame, lab)},
               {.gap = gap})
            .grow();
    const Element timeline = lab_timeline(frame, lab);
    const Element rules =
        card(column({scrolling(lab_rules(lab)).grow(0), lab_narration(frame, lab, narration_lines)}));
    Elements lists = list_cards(frame, lab);

    if (room.y > room.x) {
        const Element below = grid(
            {with_width(rules, {}), with_width(column(std::move(lists), {.gap = gap}), {})}, {.gap = gap});
        return column({lab_toolbar(frame, lab, tools), tree, timeline,
                       held_to(frame, below, room.x, room.y * most_share_of_side)},
                      {.gap = gap});
    }
    const float side_width =
        std::min(side_in_ems * frame.paint.em_of(Font::caption), room.x * most_share_of_side);
    lists.insert(lists.begin(), rules);
    const bool is_roomy = room.x - side_width >= least_width_beside_timeline * enlargement;
    const Element main = column({tree, is_roomy ? timeline : Element()}, {.gap = gap});
    const Element middle = beside(main, scrolling(column(std::move(lists), {.gap = gap})), side_width, gap);
    return column({lab_toolbar(frame, lab, tools), middle.grow(), is_roomy ? Element() : timeline},
                  {.gap = gap});
}

Element back_button(const LabModel& model) {
    if (!model.can_go_back()) return {};
    // Translators: from the tree, to a heuristic or to the verdict on a student's log. Room is tight.
    return button(model.is_trying_formula() ? tr("Back to the formula") : tr("Back to the verdict"),
                  command::GoBack{});
}

Element upright_phone_view(const Frame& frame, const Lab& lab, TreeCard& tree_card, Point room,
                           const Element& back) {
    constexpr float most_share_of_panel = 0.4F;
    const Element panel = phone_panel(frame, lab);
    const int narration_lines = panel ? 2 : 3;
    const Element told = column({panel ? Element() : tree_note(lab), panel ? Element() : lab_terms(lab),
                                 lab_narration(frame, lab, narration_lines)},
                                {.gap = space::tiny});
    const Element tree = tree_card.view(frame, panel ? TreeCard::Heading::brief : TreeCard::Heading::full,
                                        lab.picked() != no_node ? Element() : told);
    return column({back, tree, held_to(frame, panel, room.x, room.y * most_share_of_panel), panel_switch(lab),
                   step_buttons(frame, stepping_of(lab))});
}

Element sideways_phone_view(const Frame& frame, const Lab& lab, TreeCard& tree_card, Point room,
                            const Element& back) {
    const bool is_recorded = lab.stage() == Lab::Stage::recorded;
    Element panel = phone_panel(frame, lab);
    Element under_tree;
    if (!panel) {
        const Element told =
            is_recorded
                ? column({lab_narration(frame, lab, 0), lab_terms(lab), tree_note(lab), lab_legend(lab)})
                : lab_rules(lab);
        panel = card(scrolling(told));
    } else if (lab.picked() == no_node) {
        under_tree = lab_narration(frame, lab, 0);
    }
    const auto heading = under_tree ? TreeCard::Heading::brief : TreeCard::Heading::full;
    const Element controls = column({panel_switch(lab), step_buttons(frame, stepping_of(lab))});
    constexpr float most_side_width = 320;
    const float side_width = std::max(controls.width(frame).least, std::min(room.x / 2, most_side_width));
    return beside(column({back, tree_card.view(frame, heading, under_tree)}),
                  column({panel.grow(), controls}), side_width);
}

Element projector_view(const Frame& frame, const Lab& lab, TreeCard& tree_card) {
    constexpr int narration_lines = 2;
    const Element title = flexible(abridged(method_text(lab.method()), 1, Font::title));
    const Element tree =
        tree_card.view(frame, TreeCard::Heading::projected, lab_narration(frame, lab, narration_lines));
    return column({row({title, projector_buttons(stepping_of(lab))}), tree}, {.gap = space::tiny});
}

class LabScreen final : public Screen {
public:
    explicit LabScreen(const Session& session) : session_(session) {}

    Element view(const Frame& frame, Point room) override {
        if (session_.is_projecting()) return projector_view(frame, lab_, tree_);
        const Element back = back_button(session_.get<LabModel>());
        if (!frame.metrics.is_phone)
            return desktop_view(frame, lab_, tree_, room, back ? unbroken(back) : tools_buttons());
        return room.x > room.y ? sideways_phone_view(frame, lab_, tree_, room, back)
                               : upright_phone_view(frame, lab_, tree_, room, back);
    }

    Response take_key(const SDL_KeyboardEvent& event, bool keyboard_in_panels) override {
        return keyboard_in_panels ? Response() : step_by_key(event, stepping_of(lab_));
    }

    Response take_pointer(const Pointer& pointer) override {
        tree_.take_pointer(pointer);
        return {};
    }

private:
    const Session& session_;
    const Lab& lab_ = session_.get<LabModel>().lab();
    TreeCard tree_{lab_};
};

}  // namespace

std::unique_ptr<Screen> make_lab_screen(const Session& session) {
    return std::make_unique<LabScreen>(session);
}

}  // namespace tilewise::ui
