#include "solver/analysis/trace/pseudocode.h"

#include "solver/support/words.h"

namespace tilewise {
namespace {

constexpr std::string_view goal_rule = "If it is the goal, stop: read the path back.";

std::string without_full_stop(std::string_view sentence) {
    return std::string(sentence.substr(0, sentence.size() - 1));
}

std::string taking_rule(const Procedure& procedure, Ties ties) {
    if (!procedure.is_sorted) return std::string(procedure.takes);
    return fmt::format("{}; {}.", without_full_stop(procedure.takes), convention_of(ties).rule);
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
    const Parameters followed = method.conventions();
    std::vector<Rule> rules{{Phase::start, "Put the start in OPEN."},
                            {Phase::empty, "If OPEN is empty, stop: no way found."},
                            {Phase::take, taking_rule(procedure, followed.ties)}};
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

}  // namespace

std::vector<Rule> rules_of(const Method& method) {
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
