#include "solver/analysis/classroom/homework.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "solver/analysis/classroom/expansions.h"
#include "solver/analysis/trace/narration.h"
#include "solver/options.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

Method with_parameters(Method method, const Parameters& parameters) {
    method.parameters = parameters;
    return method;
}

/// The conventions that other parameters would change in a method.
std::vector<const SearchOption*> changes_between(Method from, const Parameters& parameters) {
    Method to = with_parameters(from, parameters);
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

std::vector<Method> every_set_of_conventions(Method method) {
    std::vector<Method> sets;
    method.parameters.order = all_moves;
    do {
        sets.push_back(method);
    } while (std::ranges::next_permutation(method.parameters.order).found);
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

/// Whole ones come first, and then those that are fewest changes from a method.
std::pair<bool, std::size_t> remoteness(const Marking::Fit& fit, const Method& method) {
    return {!fit.is_whole, changes_between(method, fit.parameters).size()};
}

/// How far a search follows a log.
struct Following {
    std::size_t steps = 0;
    std::optional<Board> instead;
    std::optional<Result> result;
};

Following follow(const Board& start, const Board& goal, const Method& method, const Log& log,
                 const SearchContext& context) {
    Following following;
    following.result =
        watch_expansions(start, goal, method, context, [&](Cells cells, NodeValues /*values*/) {
            if (std::ranges::equal(cells, log[following.steps].tiles()))
                return ++following.steps < log.size();
            following.instead = Board(goal.size(), {cells.begin(), cells.end()});
            return false;
        });
    return following;
}

bool has_ended(const Following& following) {
    return following.result && (following.result->solved() || following.result->status == Status::exhausted);
}

/// Of the nodes that were made before a step, the one for a board that says most: the first in OPEN, or else
/// the last made.
NodeId node_of(const Trace& trace, Step step, const Board& board) {
    NodeId found = no_node;
    const auto waits = [&](NodeId id) { return trace[id].state_at(step - 1) == NodeState::open; };
    for (NodeId id = 0; id < trace.nodes_at(step - 1); ++id) {
        take_turns();
        if (trace.board_of(id) != board) continue;
        if (found == no_node || !waits(found) || (waits(id) && trace.score_of(id) < trace.score_of(found)))
            found = id;
    }
    return found;
}

std::string why_not_next(const Trace& trace, Step step, NodeId taken) {
    const NodeId expected = trace.current_at(step);
    if (step == 1) return "Step 1 is not the start.";
    if (!trace.method().keeps_open_list())
        return fmt::format("Step {} took another board than the one that {}.", step, why_chosen(trace, step));
    if (taken == no_node)
        return fmt::format("Step {} took a board that is not in OPEN: no step before it made that board.",
                           step);
    if (trace[taken].examined < step || trace[taken].was_cut) {
        return fmt::format(
            "Step {} took a board that is in CLOSED{}.", step,
            trace[taken].examined < step ? fmt::format(": step {} examined it", trace[taken].examined) : "");
    }
    if (!trace.procedure().is_sorted) {
        return fmt::format("Step {} took a board that step {} made, while another {}.", step,
                           trace[taken].made, why_chosen(trace, step));
    }
    if (trace.score_of(taken) != trace.score_of(expected)) {
        return fmt::format("Step {} took a board with {} while one with {} was waiting.", step,
                           score_text(trace, taken), score_text(trace, expected));
    }
    return fmt::format("Step {} took a board that ties with another at {}. The other goes first, because {}.",
                       step, score_text(trace, taken), why_tie_won(trace, expected, taken));
}

Marking::Difference difference_at(const Board& start, const Board& goal, const Method& method,
                                  const Following& own, const Board& found, const SearchContext& context) {
    const auto step = static_cast<Step>(own.steps + 1);
    Marking::Difference difference{static_cast<int>(step), own.instead, found};
    if (!own.instead) {
        difference.why = fmt::format("The search ends at step {}, but the log goes on.", own.steps);
    } else if (const Trace trace(start, goal, method, {.steps = step}, context); trace.last_step() == step) {
        difference.found_node = node_of(trace, step, found);
        difference.why = why_not_next(trace, step, difference.found_node);
    } else {
        difference.why = fmt::format("Step {} took another board than the search does.", step);
    }
    return difference;
}

}  // namespace

Expected<Marking> mark_log(const Board& start, const Board& goal, const Method& method, const Log& log,
                           const SearchContext& context) {
    assert(!log.empty() && method.strategy->procedure != nullptr);
    if (log.front().size() != start.size())
        return failure("the log's boards are {}, but the start is {}", to_text(log.front().size()),
                       to_text(start.size()));
    if (const std::optional<Result> refused = refusal(start, goal, method);
        refused && refused->status == Status::invalid)
        return tl::unexpected(refused->message);
    const Following own = follow(start, goal, method, log, context);
    Marking marking{.steps = static_cast<int>(log.size())};
    if (own.steps == log.size()) {
        marking.is_whole = has_ended(own);
    } else if (own.instead || has_ended(own)) {
        marking.difference = difference_at(start, goal, method, own, log[own.steps], context);
    } else {
        return tl::unexpected(own.result->message);
    }

    for (const Method& trial : every_set_of_conventions(method)) {
        if (must_stop(context.stop)) break;
        const Following following = follow(start, goal, trial, log, context);
        if (following.steps == log.size()) marking.fits.push_back({trial.parameters, has_ended(following)});
    }
    const Method usual{.strategy = method.strategy};
    std::ranges::stable_sort(marking.fits, {}, [&](const Marking::Fit& fit) {
        take_turns();
        return remoteness(fit, usual);
    });
    return marking;
}

std::vector<std::string> flags_for(const Method& method, Notation notation) {
    std::vector<std::string> flags;
    for (const SearchOption* option : changes_between({.strategy = method.strategy}, method.parameters))
        flags.insert(flags.end(), {fmt::format("--{}", option->name), option->text(method, notation)});
    return flags;
}

const Marking::Fit* nearest_fit(const Marking& marking, const Method& method) {
    const auto nearest = std::ranges::min_element(
        marking.fits, {}, [&](const Marking::Fit& fit) { return remoteness(fit, method); });
    return nearest == marking.fits.end() ? nullptr : &*nearest;
}

std::string verdict_text(const Marking& marking, const Method& method, Notation notation) {
    const Marking::Fit* const fit = nearest_fit(marking, method);
    std::vector<std::string> rules;
    if (fit != nullptr) {
        for (const SearchOption* option : changes_between(method, fit->parameters))
            rules.push_back(option->stated(with_parameters(method, fit->parameters).as_followed(), notation));
    }
    if (!marking.difference && marking.is_whole)
        return fmt::format("Right, in all {}.", count_of(marking.steps, "step"));
    if (!marking.difference) {
        return fmt::format("Right as far as it goes, which is {}. The search goes on{}.",
                           count_of(marking.steps, "step"),
                           fit != nullptr && fit->is_whole ? ", unless " + listed(rules) : "");
    }
    if (fit == nullptr) return marking.difference->why + " No other conventions give this log.";
    return fmt::format("Right{}, if {}. As the conventions stand, it is not. {}",
                       fit->is_whole ? "" : " as far as it goes", listed(rules), marking.difference->why);
}

}  // namespace tilewise
