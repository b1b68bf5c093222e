#include "game/ui/dialogs/method_dialogs.h"

#include "game/model/commands.h"
#include "game/ui/kit/buttons.h"
#include "game/ui/kit/cards.h"
#include "game/ui/kit/sliders.h"

namespace tilewise::ui {
namespace {

constexpr float least_card_width = 280;

Action choose_and_close(const MethodChoice& choice, const Method& method) {
    return Action(command::ChooseMethod{choice.owner, method}).then(command::CloseDialog{});
}

Action choose_options(MethodChoice choice, const Method& method) {
    choice.method = method;
    return Action(command::ChooseMethod{choice.owner, method})
        .then(command::ChangeDialog{dialog::Options{choice}});
}

/// Gives, for a value of one parameter, the action that chooses it.
template <typename Value>
auto choosing(const MethodChoice& choice, Value Parameters::* parameter) {
    return [&choice, parameter](Value value) {
        Method method = choice.method;
        method.parameters.*parameter = value;
        return choose_options(choice, method);
    };
}

Element option_row(const std::string& name, const std::string& about, const Element& control) {
    constexpr Span control_width{170, 210};
    return row({column({label(name, Font::label), caption(about)}, {.gap = space::none}).grow(),
                at_least(control, control_width)},
               {.gap = space::medium});
}

Element order_buttons(const MethodChoice& choice) {
    const MoveOrder& order = choice.method.parameters.order;
    Elements letters;
    for (std::size_t place = 0; place < order.size(); ++place) {
        MoveOrder changed = order;
        std::swap(changed[place], changed[place == 0 ? 1 : place - 1]);
        letters.push_back(
            button(std::string(1, letter_of(order[place])), choosing(choice, &Parameters::order)(changed)));
    }
    return grid(std::move(letters), {.gap = space::tiny});
}

/// With none chosen, each strategy follows its own.
template <typename Value, typename Choose>
Element convention_field(const std::string& name, std::optional<Value> chosen, Choose choose) {
    Elements options;
    for (const Convention<Value>& convention : conventions_like(Value())) {
        const bool is_chosen = convention.value == chosen;
        options.push_back(
            pressable(padded(label(std::string(convention.label), Font::caption_bold, {}, Align::centre),
                             {space::tiny, 0}),
                      {.role = Role::option,
                       .label = std::string(convention.label),
                       .value = name,
                       .is_selected = is_chosen},
                      choose(convention.value), is_chosen ? Look::primary : Look::plain));
    }
    const std::string rule = chosen ? as_sentence(std::string(convention_of(*chosen).rule))
                                    : "Each strategy follows its own rule.";
    return column({label(name, Font::label), grid(std::move(options), {.gap = space::tiny}), caption(rule)},
                  {.gap = space::tiny});
}

Elements parameter_rows(const MethodChoice& choice) {
    constexpr int deepest = 1000;
    const Parameters& parameters = choice.method.parameters;
    const Uses uses = choice.shared.value_or(choice.method.strategy->uses);
    Elements rows;
    if (uses.depth_limit) {
        rows.push_back(option_row(
            "Depth limit", "A board this many moves deep gets no children.",
            whole_stepper("depth limit", std::to_string(parameters.depth_limit), parameters.depth_limit, 0,
                          deepest, choosing(choice, &Parameters::depth_limit))));
    }
    if (uses.weight) {
        rows.push_back(
            option_row("Weight", "More weight is faster, and the way may be longer.",
                       ladder("weight", fmt::format("{:g}", parameters.weight), parameters.weight,
                              {1, 1.1, 1.25, 1.5, 2, 3, 5, 10, 20}, choosing(choice, &Parameters::weight))));
    }
    if (uses.beam_width) {
        rows.push_back(
            option_row("Beam width", "The boards kept in each layer.",
                       ladder("beam width", with_commas(parameters.beam_width), parameters.beam_width,
                              {1, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10'000, 100'000},
                              choosing(choice, &Parameters::beam_width))));
    }
    if (uses.order)
        rows.push_back(option_row("Order of children",
                                  "Where the blank goes. Tap a letter to move it earlier.",
                                  order_buttons(choice)));
    if (uses.ties)
        rows.push_back(
            convention_field("Ties", std::optional(parameters.ties), choosing(choice, &Parameters::ties)));
    if (!uses.conventions) return rows;
    const std::optional<Repeats> usual =
        choice.shared ? std::nullopt : std::optional(choice.method.strategy->procedure->repeats);
    const auto choose_repeats = [&choice, usual, chosen = parameters.repeats](Repeats repeats) {
        const bool is_usual = repeats == usual || (!usual && repeats == chosen);
        return choosing(choice, &Parameters::repeats)(is_usual ? std::nullopt : std::optional(repeats));
    };
    rows.push_back(
        convention_field("Repeated boards", parameters.repeats ? parameters.repeats : usual, choose_repeats));
    rows.push_back(convention_field("Goal test", std::optional(parameters.goal_test),
                                    choosing(choice, &Parameters::goal_test)));
    rows.push_back(convention_field("Cost of a move", std::optional(parameters.cost),
                                    choosing(choice, &Parameters::cost)));
    return rows;
}

Element lineup_toggle(const dialog::ChooseLineup& state, const StrategyInfo& strategy,
                      const HeuristicChoice& heuristic) {
    const bool is_in = state.lineup.has(strategy, heuristic);
    const bool can_join =
        state.lineup.entrants.size() < most_compared && (!heuristic || heuristic->fits(state.size));
    const auto toggle = [&state, &strategy, heuristic](Frame& frame) {
        dialog::ChooseLineup changed = state;
        changed.lineup.toggle(strategy, heuristic);
        frame.send(command::ChooseLineup{changed.owner, changed.lineup});
        frame.send(command::ChangeDialog{std::move(changed)});
    };
    const std::string name(heuristic ? heuristic->label : strategy.label);
    // The tick has its room even when it is not there, so that no button moves.
    const Element words = layers({room_for("✓ " + name, Font::caption_bold),
                                  label((is_in ? "✓ " : "") + name, Font::caption_bold, {}, Align::centre)});
    const std::string full_name = heuristic ? fmt::format("{} with {}", strategy.label, name) : name;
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

}  // namespace

DialogView strategy_dialog(const MethodChoice& choice) {
    constexpr float width = 1020;
    Elements cards;
    for (const StrategyInfo& info : strategies()) {
        const bool is_offered = !choice.needs_tree() || info.procedure != nullptr;
        Method method = choice.method;
        method.strategy = &info;
        cards.push_back(
            choice_card({std::string(info.label), std::string(info.about),
                         std::string(is_offered ? guarantee_text(info.guarantee) : "It has no tree to show"),
                         &info == choice.method.strategy},
                        only_if(is_offered, choose_and_close(choice, method))));
    }
    return {"Choose a strategy", width,
            grid(std::move(cards), {.least_width = least_card_width, .most_columns = 3})};
}

DialogView heuristic_dialog(const MethodChoice& choice, const Settings& settings) {
    constexpr float width = 640;
    Elements cards{
        caption("One that never overestimates is called admissible. With it, A* finds a shortest solution.")};
    for (const HeuristicChoice& info : every_heuristic(settings)) {
        const bool fits = info->fits(choice.size);
        Method method = choice.method;
        method.heuristic = info;
        cards.push_back(choice_card(
            {std::string(info->label), std::string(info->about),
             fits ? std::string(info->is_formula ? "" : info->guarantee()) : "Not offered at this size",
             info == choice.method.heuristic_in_use()},
            only_if(fits, choose_and_close(choice, method))));
    }
    return {"Choose a heuristic: the estimate h of the moves left", width, column(std::move(cards)),
            button("Write your own…", command::OpenDialog{dialog::WriteFormula{choice}})};
}

DialogView options_dialog(const MethodChoice& choice) {
    constexpr float width = 620;
    const auto choose_seconds = [&](double seconds) {
        Method method = choice.method;
        method.time_limit = seconds;
        return choose_options(choice, method);
    };
    const auto choose_memory = [&](int megabytes) {
        Method method = choice.method;
        method.memory_limit_mb = megabytes;
        return choose_options(choice, method);
    };
    const double seconds = choice.method.seconds_for(choice.size);
    const int megabytes = choice.method.memory_limit_mb;
    Elements rows = parameter_rows(choice);
    rows.push_back(option_row("Time limit", "For each search.",
                              ladder("time limit", fmt::format("{:g} s", seconds), seconds,
                                     {0.1, 0.3, 1, 3, 10, 30, 60, 180, 600}, choose_seconds)));
    rows.push_back(option_row("Memory limit", "For each search.",
                              ladder("memory limit", with_commas(megabytes) + " MB", megabytes,
                                     {16, 64, 256, 512, 1024, 2048, 4096, 8192}, choose_memory)));
    return {choice.shared ? "Options for all of them"
                          : fmt::format("Options for {}", choice.method.strategy->label),
            width, column(std::move(rows), {.gap = space::medium})};
}

DialogView lineup_dialog(const dialog::ChooseLineup& state, const Settings& settings) {
    constexpr float width = 920;
    Elements uninformed;
    Elements sections;
    for (const StrategyInfo& strategy : strategies()) {
        if (!strategy.is_informed()) {
            uninformed.push_back(lineup_toggle(state, strategy, nullptr));
            continue;
        }
        Elements toggles;
        for (const HeuristicChoice& heuristic : every_heuristic(settings))
            toggles.push_back(lineup_toggle(state, strategy, heuristic));
        sections.push_back(
            field(fmt::format("{}, with", strategy.label), grid(std::move(toggles), {.gap = space::tiny})));
    }
    sections.insert(sections.begin(),
                    field("With no heuristic to choose", grid(std::move(uninformed), {.gap = space::tiny})));
    return {
        fmt::format("Choose what to compare: {} of at most {}", state.lineup.entrants.size(), most_compared),
        width, column(std::move(sections), {.gap = space::tiny})};
}

}  // namespace tilewise::ui
