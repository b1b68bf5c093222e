#include "game/model/links/destination.h"

#include <cassert>

#include "game/model/core/method_choice.h"

namespace tilewise {
namespace {

/// Whether it bears on how a strategy searches, as a limit does not.
bool is_detail(const SearchOption& option) {
    return option.group == SearchOption::Group::parameter || option.group == SearchOption::Group::convention;
}

}  // namespace

NamedOptions options_changed(const Method& method, const Method& usual) {
    NamedOptions named;
    for (const SearchOption& option : search_options()) {
        if (option.group != SearchOption::Group::what && is_players_option(option) &&
            option.text(method) != option.text(usual))
            named.emplace(option.name, option.text(method));
    }
    return named;
}

NamedOptions options_of(const Method& method) {
    NamedOptions named = options_changed(method);
    named["strategy"] = method.strategy->id;
    if (const HeuristicChoice heuristic = method.heuristic_in_use()) named["heuristic"] = heuristic->id;
    return named;
}

Method Destination::changed(Method method, const NamedOptions& named) const {
    const bool names_strategy = named.contains("strategy");
    const bool names_detail =
        std::ranges::any_of(named, [](const auto& each) { return is_detail(*find_option(each.first)); });
    if (names_strategy) method.heuristic = {};
    if (names_strategy || names_detail) method.parameters = {};
    for (const auto& [name, text] : named) {
        [[maybe_unused]] const Expected<void> read = find_option(name)->read(method, text);
        assert(read);
    }
    method.heuristic = as_named(method.heuristic, formulas);
    return method;
}

Lineup Destination::changed(Lineup lineup) const {
    if (!entrants.empty()) {
        lineup.entrants.clear();
        lineup.options.parameters = {};
    }
    for (const Method& entrant : entrants)
        lineup.entrants.emplace_back(entrant.strategy, as_named(entrant.heuristic_in_use(), formulas));
    lineup.options = changed(lineup.options);
    return lineup;
}

}  // namespace tilewise
