#include "solver/analysis/classroom/homework.h"

#include <algorithm>

#include "solver/analysis/classroom/expansions.h"
#include "solver/analysis/trace/narration.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

struct Change {
    std::string flag;
    std::string value;
    std::string rule;
};

std::vector<Change> changes_between(const Method& from, const Parameters& to, Notation notation) {
    std::vector<Change> changes;
    const auto compare = [&](const char* flag, auto before, auto after) {
        if (before != after)
            changes.push_back(
                {flag, std::string(convention_of(after).id), std::string(convention_of(after).rule)});
    };
    const Parameters& before = from.parameters;
    const Repeats usual = from.strategy->procedure->repeats;
    if (from.strategy->uses.ties) compare("--ties", before.ties, to.ties);
    if (from.strategy->uses.conventions) {
        compare("--goal-test", before.goal_test, to.goal_test);
        compare("--repeats", before.repeats.value_or(usual), to.repeats.value_or(usual));
        compare("--cost", before.cost, to.cost);
    }
    if (before.order != to.order) {
        const std::string order = to_text(to.order, notation);
        changes.push_back({"--order", order, "children come in the order " + order});
    }
    return changes;
}

/// Each of these, with each value of one convention.
template <typename Values, typename Member>
void vary(std::vector<Parameters>& sets, const Values& values, Member member) {
    std::vector<Parameters> varied;
    for (Parameters set : sets) {
        for (const auto& convention : values) {
            set.*member = convention.value;
            varied.push_back(set);
        }
    }
    sets = std::move(varied);
}

std::vector<Parameters> every_set_of_conventions(const Method& method) {
    std::vector<Parameters> sets;
    Parameters set = method.parameters;
    set.order = all_moves;
    do {
        sets.push_back(set);
    } while (std::ranges::next_permutation(set.order).found);
    if (method.strategy->uses.ties) vary(sets, tie_conventions, &Parameters::ties);
    if (!method.strategy->uses.conventions) return sets;
    vary(sets, goal_test_conventions, &Parameters::goal_test);
    vary(sets, repeat_conventions, &Parameters::repeats);
    vary(sets, cost_conventions, &Parameters::cost);
    for (Parameters& each : sets) {
        if (each.repeats == method.strategy->procedure->repeats) each.repeats.reset();
    }
    return sets;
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

    Method trial = method;
    for (const Parameters& set : every_set_of_conventions(method)) {
        if (must_stop(context.stop)) break;
        trial.parameters = set;
        const Following following = follow(start, goal, trial, log, context);
        if (following.steps == log.size()) marking.fits.push_back({set, has_ended(following)});
    }
    std::ranges::stable_sort(marking.fits, {}, [&](const Marking::Fit& fit) {
        return std::pair(
            !fit.is_whole,
            changes_between({.strategy = method.strategy}, fit.parameters, Notation::blank).size());
    });
    return marking;
}

std::vector<std::string> flags_for(const Method& method, Notation notation) {
    std::vector<std::string> flags;
    for (const Change& change : changes_between({.strategy = method.strategy}, method.parameters, notation))
        flags.insert(flags.end(), {change.flag, change.value});
    return flags;
}

const Marking::Fit* nearest_fit(const Marking& marking, const Method& method) {
    const auto nearest = std::ranges::min_element(marking.fits, {}, [&](const Marking::Fit& fit) {
        return std::pair(!fit.is_whole, changes_between(method, fit.parameters, Notation::blank).size());
    });
    return nearest == marking.fits.end() ? nullptr : &*nearest;
}

std::string verdict_text(const Marking& marking, const Method& method, Notation notation) {
    const Marking::Fit* const fit = nearest_fit(marking, method);
    std::vector<std::string> rules;
    for (const Change& change :
         fit != nullptr ? changes_between(method, fit->parameters, notation) : std::vector<Change>())
        rules.push_back(change.rule);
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
