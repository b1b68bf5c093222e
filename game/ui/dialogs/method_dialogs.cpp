#include <fmt/format.h>

#include "game/model/compare/commands.h"
#include "game/ui/dialogs/dialogs.h"
#include "solver/support/numbers.h"

namespace tilewise::ui {
namespace {

Action choose_and_close(const MethodChoice& choice, const Method& method) {
    return Action(command::ChooseMethod{choice.owner, method}).then(command::CloseDialog{});
}

/// With no text, it is left to the strategy.
Action choose_option(MethodChoice choice, const SearchOption& option, std::string_view value) {
    if (!option.read(choice.method, value)) option.copy(Method(), choice.method);
    return Action(command::ChooseMethod{choice.owner, choice.method})
        .then(command::ChangeDialog{dialog::Options{choice}});
}

Element option_row(const std::string& name, const std::string& about, const Element& control) {
    constexpr Span control_width{170, 210};
    return row({column({label(name, Font::label), caption(about)}, {.gap = space::none}).grow(),
                at_least(control, control_width)},
               {.gap = space::medium});
}

Element order_control(const MethodChoice& choice, const SearchOption& option) {
    const std::string order = option.text(choice.method);
    Elements letters;
    for (std::size_t place = 0; place < order.size(); ++place) {
        std::string changed = order;
        std::swap(changed[place], changed[place == 0 ? 1 : place - 1]);
        letters.push_back(button(order.substr(place, 1), choose_option(choice, option, changed)));
    }
    return column({label(std::string(option.label), Font::label),
                   unmirrored(grid(std::move(letters), {.gap = space::tiny})),
                   caption(tr("Where the blank goes. Tap a letter to move it earlier."))},
                  {.gap = space::tiny});
}

Element choice_control(const MethodChoice& choice, const SearchOption& option) {
    Method unchosen = choice.method;
    option.copy(Method(), unchosen);
    // Some are left to each strategy, until they are chosen.
    const std::string usual = option.text(choice.shared.empty() ? unchosen.as_followed() : unchosen);
    const std::string chosen = option.is_default(choice.method) ? usual : option.text(choice.method);
    const std::string name(option.label);
    std::string rule = tr("Each strategy follows its own rule.");
    Elements buttons;
    for (const SearchOption::Choice& each : option.type.choices) {
        const bool is_chosen = each.id == chosen;
        const bool goes_back = each.id == usual || (usual.empty() && is_chosen);
        if (is_chosen) rule = as_sentence(std::string(each.rule));
        buttons.push_back(pressable(
            padded(label(std::string(each.label), Font::caption_bold, {}, Align::centre), {space::tiny, 0}),
            {.role = Role::option, .label = std::string(each.label), .value = name, .is_selected = is_chosen},
            choose_option(choice, option, goes_back ? "" : each.id),
            is_chosen ? Look::primary : Look::plain));
    }
    return column({label(name, Font::label), grid(std::move(buttons), {.gap = space::tiny}), caption(rule)},
                  {.gap = space::tiny});
}

Element number_control(const MethodChoice& choice, const SearchOption& option) {
    Method method = choice.method;
    method.time_limit = method.seconds_for(choice.size);
    const double value = number_from(option.type.least, option.type.most)(option.text(method)).value_or(0);
    const std::string shown = option.amount_text(value);
    const auto choose = [choice, &option](double number) {
        Method trial;
        const std::string written = fmt::to_string(number);
        return only_if(option.read(trial, written).has_value(), choose_option(choice, option, written));
    };
    std::vector<double> stops = option.stops;
    if (stops.empty())
        stops = {option.type.least, std::max(option.type.least, value - 1),
                 std::min(option.type.most, value + 1), option.type.most};
    return option_row(std::string(option.label), std::string(option.help),
                      ladder(std::string(option.label), shown, value, stops, choose));
}

Element option_control(const MethodChoice& choice, const SearchOption& option) {
    const auto takes_it = [&](const StrategyInfo* strategy) { return option.applies_to(*strategy); };
    const bool applies = choice.shared.empty() ? takes_it(choice.method.strategy)
                                               : std::ranges::any_of(choice.shared, takes_it);
    if (!applies || !is_players_option(option)) return {};
    switch (option.type.kind) {
        case SearchOption::Kind::order: return order_control(choice, option);
        case SearchOption::Kind::choice: return choice_control(choice, option);
        case SearchOption::Kind::number: return number_control(choice, option);
        default: return {};  // the strategy and the heuristic have lists of their own
    }
}

Element lineup_toggle(const dialog::ChooseLineup& state, const StrategyInfo& strategy,
                      const HeuristicChoice& heuristic) {
    const bool is_in = state.lineup.has(strategy, heuristic);
    const bool can_join =
        state.lineup.entrants.size() < most_compared && (!heuristic || heuristic->fits(state.size));
    const auto toggle = [&state, &strategy, heuristic](Frame& frame) {
        dialog::ChooseLineup changed = state;
        changed.lineup.toggle(strategy, heuristic);
        frame.send(command::compare::ChooseLineup{changed.owner, changed.lineup});
        frame.send(command::ChangeDialog{std::move(changed)});
    };
    const std::string name = heuristic ? heuristic->label.text() : std::string(strategy.label);
    // The tick has its room even when it is not there, so that no button moves.
    const Element words =
        steady_label((is_in ? "✓ " : "") + name, "✓ " + name, Font::caption_bold, {}, Align::centre);
    const std::string full_name =
        heuristic ? tr("{strategy} with {heuristic}", {{"strategy", strategy.label}, {"heuristic", name}})
                  : name;
    return pressable(padded(words, {space::tiny, space::none}),
                     {.role = Role::option, .label = full_name, .is_selected = is_in},
                     only_if(is_in || can_join, toggle), is_in ? Look::primary : Look::plain);
}

std::vector<HeuristicChoice> every_heuristic(const Settings& settings) {
    std::vector<HeuristicChoice> all;
    for (const HeuristicInfo& row : heuristics()) all.emplace_back(&row);
    for (const SavedFormula& formula : settings.formulas) all.push_back(formula.heuristic);
    return all;
}

constexpr std::array purposes{
    // Translators: these five head the groups of strategies, by what each is for.
    phrase("To get an answer"), phrase("For the shortest way, guided by an estimate"),
    phrase("For the shortest way, by trying everything"), phrase("For speed, guided by an estimate"),
    phrase("To see a blind search go deep")};

/// A place in `purposes`.
std::size_t purpose_of(const StrategyInfo& strategy) {
    if (strategy.procedure == nullptr) return 0;
    if (strategy.guarantee == Guarantee::shortest_if_admissible) return 1;
    if (strategy.guarantee == Guarantee::shortest) return 2;
    return strategy.is_informed() ? 3 : 4;
}

}  // namespace

DialogView view_of(const dialog::Strategy& state, const Session& /*session*/) {
    constexpr float width = 1060;
    const MethodChoice& choice = state.choice;
    std::array<Elements, purposes.size()> cards;
    for (const StrategyInfo& info : strategies()) {
        if (choice.needs_tree() && info.procedure == nullptr) continue;
        const Method method = copy_with(choice.method, &Method::strategy, &info);
        cards.at(purpose_of(info))
            .push_back(choice_card({std::string(info.label), std::string(info.about),
                                    std::string(method.guarantee()), &info == choice.method.strategy},
                                   choose_and_close(choice, method)));
    }
    Elements groups;
    for (std::size_t purpose = 0; purpose < purposes.size(); ++purpose) {
        if (cards.at(purpose).empty()) continue;
        groups.push_back(
            column({text(purposes.at(purpose), Font::label, Ink::muted),
                    grid(std::move(cards.at(purpose)), {.least_width = 240, .most_columns = 4})}));
    }
    return {tr("Choose a strategy"), width, column(std::move(groups), {.gap = space::medium})};
}

DialogView view_of(const dialog::Heuristic& state, const Session& session) {
    constexpr float width = 640;
    const MethodChoice& choice = state.choice;
    Elements cards{caption(
        // Translators: "one" is a heuristic.
        tr("One that never overestimates is called admissible. With it, A* finds a shortest solution."))};
    for (const HeuristicChoice& info : every_heuristic(play_in(session).settings())) {
        const bool fits = info->fits(choice.size);
        cards.push_back(choice_card(
            {info->label.text(), info->about.text(),
             fits ? std::string(info->is_formula ? Phrase() : info->guarantee())
                  : tr("Not offered at this size"),
             info == choice.method.heuristic_in_use()},
            only_if(fits, choose_and_close(choice, copy_with(choice.method, &Method::heuristic, info)))));
    }
    return {tr("Choose a heuristic: the estimate h of the moves left"), width, column(std::move(cards)),
            // Translators: a heuristic.
            button(tr("Write your own…"), command::OpenDialog{dialog::WriteFormula{choice}})};
}

DialogView view_of(const dialog::Options& state, const Session& /*session*/) {
    constexpr float width = 620;
    const MethodChoice& choice = state.choice;
    Elements rows;
    for (const SearchOption& option : search_options()) rows.push_back(option_control(choice, option));
    return {!choice.shared.empty()
                // Translators: all of the strategies that are compared.
                ? tr("Options for all of them")
                : tr("Options for {strategy}", {{"strategy", choice.method.strategy->label}}),
            width, column(std::move(rows), {.gap = space::medium})};
}

/// Picks the strategies and heuristics to compare.
DialogView view_of(const dialog::ChooseLineup& state, const Session& session) {
    constexpr float width = 920;
    Elements uninformed;
    Elements sections;
    for (const StrategyInfo& strategy : strategies()) {
        if (!strategy.is_informed()) {
            uninformed.push_back(lineup_toggle(state, strategy, nullptr));
            continue;
        }
        Elements toggles;
        for (const HeuristicChoice& heuristic : every_heuristic(play_in(session).settings()))
            toggles.push_back(lineup_toggle(state, strategy, heuristic));
        // Translators: heads the heuristics that a strategy can be run with.
        const std::string heading = tr("{strategy}, with", {{"strategy", strategy.label}});
        sections.push_back(field(heading, grid(std::move(toggles), {.gap = space::tiny})));
    }
    sections.insert(sections.begin(), field(tr("With no heuristic to choose"),
                                            grid(std::move(uninformed), {.gap = space::tiny})));
    return {tr("Choose what to compare: {chosen} of at most {most}",
               {{"chosen", state.lineup.entrants.size()}, {"most", most_compared}}),
            width, column(std::move(sections), {.gap = space::tiny})};
}

}  // namespace tilewise::ui
