#include "solver/analysis/marking/following.h"

#include <algorithm>
#include <utility>

#include "solver/analysis/classroom/expansions.h"

namespace tilewise {
namespace {

/// All but the order of children.
std::vector<Method> every_set_of_choices(const Method& method) {
    std::vector<Method> sets{method};
    for (const SearchOption& option : search_options()) {
        if (option.group != SearchOption::Group::convention || option.type.choices.empty() ||
            !option.applies_to(*method.strategy))
            continue;
        for (const Method& set : std::exchange(sets, {})) {
            for (const SearchOption::Choice& choice : option.type.choices)
                option.read(sets.emplace_back(set), choice.id);
        }
    }
    for (Method& set : sets) {
        if (set.parameters.repeats == method.strategy->procedure->repeats) set.parameters.repeats.reset();
    }
    return sets;
}

std::pair<bool, std::size_t> remoteness(const Fit& fit, const Method& method) {
    take_turns();
    return {!fit.is_whole, changes_between(method, fit.parameters).size()};
}

}  // namespace

Agreement follow(const Steps& steps, const Method& method, const SearchContext& context) {
    Agreement following;
    following.result =
        watch_expansions(steps.start, steps.goal, method, context, [&](Cells cells, NodeValues values) {
            if (following.steps() < steps.size() &&
                std::ranges::equal(cells, steps.boards[following.steps()]->tiles())) {
                following.values.push_back(values);
                return true;
            }
            following.instead = Board(steps.goal.size(), {cells.begin(), cells.end()});
            return false;
        });
    following.gives_all = following.steps() == steps.size();
    following.is_whole =
        following.gives_all && following.has_ended() && (!following.instead || steps.tells_of_goal);
    return following;
}

Method with_estimate(Method method, std::shared_ptr<const Heuristic> made) {
    HeuristicInfo info = *method.heuristic_in_use();
    info.admissible = false;
    info.make = [made = std::move(made)](const Board&, const TableRequest&) { return made; };
    method.heuristic = HeuristicChoice(std::make_shared<const HeuristicInfo>(std::move(info)));
    return method;
}

std::vector<Fit> fits_of(const Steps& steps, const Method& method, const SearchContext& context) {
    std::vector<Method> trials = every_set_of_choices(method);
    // Every trial would make the same heuristic.
    if (const HeuristicChoice used = method.heuristic_in_use()) {
        HeuristicInfo shared = *used;
        shared.make = [made = used->make(steps.goal, method.table_request(context))](auto&, auto&) {
            return made;
        };
        const HeuristicChoice choice(std::make_shared<const HeuristicInfo>(std::move(shared)));
        for (Method& trial : trials) trial.heuristic = choice;
    }
    const Method usual{.strategy = method.strategy};
    std::vector<std::pair<std::pair<bool, std::size_t>, Fit>> ranked;
    MoveOrder order = all_moves;
    do {
        for (Method& trial : trials) {
            if (must_stop(context.stop)) return {};
            trial.parameters.order = order;
            const Agreement following = follow(steps, trial, context);
            const Fit fit{trial.parameters, following.is_whole};
            if (following.gives_all) ranked.emplace_back(remoteness(fit, usual), fit);
        }
    } while (std::ranges::next_permutation(order).found);
    std::ranges::stable_sort(ranked, {}, [](const auto& each) { return each.first; });
    std::vector<Fit> fits;
    fits.reserve(ranked.size());
    for (const auto& [rank, fit] : ranked) fits.push_back(fit);
    return fits;
}

const Fit* nearest_fit(std::span<const Fit> fits, const Method& method) {
    const Fit* nearest = nullptr;
    std::pair<bool, std::size_t> least;
    for (const Fit& fit : fits) {
        const auto distance = remoteness(fit, method);
        if (nearest != nullptr && distance >= least) continue;
        nearest = &fit;
        least = distance;
    }
    return nearest;
}

std::vector<const SearchOption*> changes_between(Method from, const Parameters& parameters) {
    Method to = from;
    to.parameters = parameters;
    for (Method* method : {&from, &to})
        method->parameters.repeats = method->parameters.repeats.value_or(from.strategy->procedure->repeats);
    std::vector<const SearchOption*> changes;
    for (const SearchOption& option : search_options()) {
        if (option.group == SearchOption::Group::convention && option.applies_to(*from.strategy) &&
            option.text(from) != option.text(to))
            changes.push_back(&option);
    }
    return changes;
}

std::vector<std::string> flags_for(const Method& method, Notation notation) {
    std::vector<std::string> flags;
    for (const SearchOption* option : changes_between({.strategy = method.strategy}, method.parameters))
        flags.insert(flags.end(), {fmt::format("--{}", option->name), option->text(method, notation)});
    return flags;
}

}  // namespace tilewise
