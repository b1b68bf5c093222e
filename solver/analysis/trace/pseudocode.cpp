#include <cassert>

#include "solver/analysis/trace/narration.h"
#include "solver/options.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

constexpr std::string_view goal_rule = "If it is the goal, stop: read the path back.";

std::string without_full_stop(std::string_view sentence) {
    return std::string(sentence.substr(0, sentence.size() - 1));
}

std::string taking_rule(const Method& method) {
    const std::string_view takes = method.strategy->procedure->takes;
    const std::string ties = find_option("ties")->stated(method.as_followed());
    return ties.empty() ? std::string(takes) : fmt::format("{}; {}.", without_full_stop(takes), ties);
}

/// The strategy's own rule speaks of its new children.
std::string placing_rule(const Procedure& procedure, Repeats repeats) {
    std::string rule(procedure.places);
    if (repeats == Repeats::drop || repeats == Repeats::update) return rule;
    rule.erase(rule.find("new "), std::string_view("new ").size());
    if (repeats == Repeats::closed) return without_full_stop(rule) + ", except any in CLOSED.";
    if (repeats == Repeats::parent) return without_full_stop(rule) + ", except its parent.";
    return without_full_stop(rule) + ", repeats too.";
}

std::vector<Rule> open_list_rules(const Method& method) {
    const Procedure& procedure = *method.strategy->procedure;
    const Parameters followed = method.as_followed().parameters;
    std::vector<Rule> rules{{Phase::start, "Put the start in OPEN."},
                            {Phase::empty, "If OPEN is empty, stop: no way found."},
                            {Phase::take, taking_rule(method)}};
    if (skips_closed(*followed.repeats)) rules.push_back({Phase::skip, "If it was there already, go to 2."});
    if (followed.goal_test == GoalTest::examined) rules.push_back({Phase::goal, std::string(goal_rule)});
    if (method.strategy->uses.depth_limit) {
        rules.push_back({Phase::limit, fmt::format("At depth {}, make no children; go to 2.",
                                                   method.parameters.depth_limit)});
    }
    rules.push_back({Phase::place, placing_rule(procedure, *followed.repeats)});
    if (followed.cost == Cost::tile) rules.back().text += " Each adds its tile's number to g.";
    if (followed.repeats == Repeats::update)
        rules.push_back({Phase::reroute, "Take any better path to a known board."});
    if (followed.goal_test == GoalTest::generated) {
        rules.push_back({Phase::goal, "If a child is the goal, stop there; else go to 2."});
    } else {
        rules.back().text = without_full_stop(rules.back().text) + "; go to 2.";
    }
    return rules;
}

std::vector<Rule> deepening_rules(const Procedure& procedure) {
    const Rule take{Phase::take, std::string(procedure.takes)};
    const Rule limit{Phase::limit, std::string(procedure.places)};
    const Rule goal{Phase::goal, std::string(goal_rule)};
    if (procedure.score == Procedure::Score::depth) {
        return {{Phase::start, "Set the bound to depth 0."},
                take,
                goal,
                limit,
                {Phase::turn, "At the end, raise it by 1 and begin again."}};
    }
    return {{Phase::start, "Set the bound to the start's h."},
            limit,
            take,
            goal,
            {Phase::turn, "With none left, raise the bound to the least f cut off."}};
}

using Details = std::vector<std::string_view>;

constexpr std::string_view new_means = "A child is new unless its board has been met before.";

Details open_list_details(const Method& method) {
    const Procedure& procedure = *method.strategy->procedure;
    const Parameters followed = method.as_followed().parameters;
    Details details{"Children are made one by one, and each that enters OPEN counts as generated."};
    if (procedure.is_sorted)
        details.emplace_back("Of two boards, the older is the one that entered OPEN first.");
    if (procedure.is_sorted && goes_by_board(followed.ties))
        details.emplace_back(
            "Of two boards read row by row, the lesser has the lesser number where they first differ.");
    if (!procedure.is_sorted && procedure.score == Procedure::Score::sum)
        details.emplace_back(
            "They go there as one block, with the least f in front, and equals as they were made.");
    if (followed.repeats == Repeats::drop || followed.repeats == Repeats::update)
        details.push_back(new_means);
    if (followed.repeats == Repeats::update) {
        details.emplace_back("A path is better only if its g is less.");
        details.emplace_back(
            "A board in OPEN takes a better path but keeps its age, and is not counted again.");
        details.emplace_back(
            "A board in CLOSED goes back to OPEN as a new board, and those made from it keep their own "
            "paths.");
    }
    if (skips_closed(*followed.repeats))
        details.emplace_back("A board that is skipped gets no row, and does not count as examined.");
    if (followed.goal_test == GoalTest::generated)
        details.emplace_back("No child is made after the goal, which is not examined.");
    return details;
}

}  // namespace

std::string values_meaning(const Method& method) {
    const std::string_view g = method.cost() == Cost::moves ? "g counts the moves to a board"
                                                            : "g adds up the tiles moved to reach a board";
    if (!method.strategy->is_informed()) return fmt::format("{}.", g);
    const std::string f =
        method.strategy->uses.weight ? fmt::format("g + {} × h", method.parameters.weight) : "their sum";
    return fmt::format("{}, h estimates the rest of the way, and f is {}.", g, f);
}

std::vector<std::string_view> details_of(const Method& method) {
    switch (method.strategy->procedure->keeps) {
        case Procedure::Keeps::path:
            return {
                "Each round begins by examining the start, and every board that it goes down to is examined.",
                "A child is made only when its turn comes, and never by undoing the last move.",
                "Other repeats are kept. Where no child is left, it backs up, which takes no row.",
                "Every board made counts as generated, even if it is cut off, and so does the start in each "
                "round."};
        case Procedure::Keeps::two_frontiers:
            return {"A turn examines, oldest first, all that one frontier held when the turn began.",
                    "If the frontiers are equal in size, the start's has the turn.",
                    "From the goal, g counts the moves from there.",
                    new_means,
                    "It stops at the first child that the other side has met.",
                    "The start, the goal and each new child count as generated."};
        case Procedure::Keeps::layers:
            return {
                "A layer is examined with the least h first, and equals as they were made, which also says "
                "which are kept.",
                "A child is new unless its board has been met before; one that was not kept may be new "
                "again.",
                "Each new child counts as generated, whether it is kept or not."};
        case Procedure::Keeps::open_list: break;
    }
    return open_list_details(method);
}

std::vector<Rule> rules_of(const Method& method) {
    assert(method.strategy->procedure != nullptr);
    const Procedure& procedure = *method.strategy->procedure;
    const Rule take{Phase::take, std::string(procedure.takes)};
    const Rule place{Phase::place, std::string(procedure.places)};
    switch (procedure.keeps) {
        case Procedure::Keeps::path: return deepening_rules(procedure);
        case Procedure::Keeps::two_frontiers:
            return {{Phase::start, "Begin a frontier at the start, and at the goal."},
                    {Phase::empty, "If one is empty, stop: no solution."},
                    take,
                    place,
                    {Phase::goal, "If a child is the other side's, join the paths."}};
        case Procedure::Keeps::layers:
            return {{Phase::start, "Make the start the first layer."},
                    {Phase::empty, "If the layer is empty, stop: no way found."},
                    take,
                    {Phase::goal, std::string(goal_rule)},
                    place,
                    {Phase::turn, fmt::format("Between layers, keep the {} of least h.",
                                              with_commas(method.parameters.beam_width))}};
        case Procedure::Keeps::open_list: break;
    }
    return open_list_rules(method);
}

}  // namespace tilewise
