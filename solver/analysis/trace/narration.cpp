#include "solver/analysis/trace/narration.h"

#include <algorithm>

#include "solver/support/words.h"

namespace tilewise {
namespace {

using Keeps = Procedure::Keeps;
using Score = Procedure::Score;
using Happening = TraceEvent::Kind;

std::string score_of(const Trace& trace, NodeId id) {
    const TraceNode& node = trace[id];
    switch (trace.procedure().score) {
        case Score::depth: return with_commas(node.g);
        case Score::estimate: return with_commas(node.h);
        case Score::sum: return with_commas(node.g + node.h);
        case Score::weighted_sum: break;
    }
    return fmt::format("{:.10g}", node.g + trace.method().parameters.weight * node.h);
}

class Narrator {
public:
    Narrator(const Trace& trace, Step step, Notation notation)
        : trace_(trace), step_(step), notation_(notation), keeps_(trace.procedure().keeps) {}

    Narration tell() {
        if (step_ == 0) {
            say(rules_of(trace_.method()).front().text);
        } else if (keeps_ == Keeps::path) {
            tell_descent();
        } else {
            tell_expansion();
        }
        if (step_ == trace_.last_step() && trace_.result()) tell_ending(*trace_.result());
        return told_;
    }

private:
    void say(const std::string& sentence) {
        told_.sentence += (told_.sentence.empty() ? "" : " ") + sentence;
    }

    std::size_t count(Happening kind) const {
        return std::ranges::count(trace_.events_at(step_), kind, &TraceEvent::kind);
    }

    std::string chosen() const {
        return fmt::format("#{} {}", with_commas(step_), why_chosen(trace_, step_));
    }

    std::string name_of(NodeId id) const {
        const bool is_plain = keeps_ == Keeps::open_list;
        if (trace_[id].examined < step_)
            return fmt::format("#{}{}", with_commas(trace_[id].examined), is_plain ? " in CLOSED" : "");
        return is_plain ? "a board in OPEN" : "a board that is waiting";
    }

    void tell_descent() {
        const TraceNode& node = trace_[trace_.current_at(step_)];
        const std::string bound = with_commas(trace_.bound_at(step_));
        told_.phase = Phase::take;
        std::vector<std::string> scores;
        for (const TraceEvent& event : trace_.events_at(step_)) {
            if (event.kind == Happening::cut) scores.push_back(score_of(trace_, event.node));
        }
        if (!scores.empty()) {
            told_.phase = Phase::limit;
            say(fmt::format(
                "{} cut off, past the bound of {}{}.",
                scores.size() == 1 ? "A child was" : with_commas(scores.size()) + " children were",
                trace_.bound_at(step_ - 1), scores.size() > 4 ? "" : " (f = " + listed(scores) + ")"));
        }
        if (count(Happening::new_round) > 0) {
            told_.phase = step_ == 1 ? Phase::start : Phase::turn;
            say(fmt::format("{} round begins at the start, with a bound of {}.",
                            step_ == 1 ? "The first" : "Nothing was left to try, so a new", bound));
        } else {
            const Step parent = trace_[node.parent].examined;
            say(fmt::format("It {} #{} by {}.",
                            parent + 1 == step_ ? "went down from" : "backed up, and went on from",
                            with_commas(parent), letter_of(node.move, notation_)));
        }
        if (count(Happening::depth_limit) == 0) return say(fmt::format("{}, within the bound.", chosen()));
        if (told_.phase == Phase::take) told_.phase = Phase::limit;
        say(fmt::format("{}, the limit, so it gets no children.", chosen()));
    }

    void tell_children() {
        std::vector<std::string> letters;
        for (NodeId id = trace_.nodes_at(step_ - 1); id < trace_.nodes_at(step_); ++id) {
            const auto is_rerouting = [&](const TraceEvent& event) {
                return event.kind == Happening::rerouted && event.move == trace_[id].move;
            };
            if (std::ranges::none_of(trace_.events_at(step_), is_rerouting))
                letters.emplace_back(1, letter_of(trace_[id].move, notation_));
        }
        const std::string gave = letters.empty()
                                     ? "no new board"
                                     : count_of(letters.size(), "new board") + " (" + listed(letters) + ")";
        const TraceNode& node = trace_[trace_.current_at(step_)];
        say(fmt::format("It gave {}{}.", gave,
                        node.g == 0 ? ""
                                    : fmt::format("; {} only undoes the last move",
                                                  letter_of(opposite(node.move), notation_))));
    }

    void tell_meeting(const TraceEvent& event) {
        const char letter = letter_of(event.move, notation_);
        const TraceNode& earlier = trace_[event.node];
        if (event.kind == Happening::duplicate) {
            say(fmt::format("{} repeats {}: a duplicate, dropped.", letter, name_of(event.node)));
        } else if (event.kind == Happening::joined) {
            say(fmt::format("{} reaches a board of the other frontier.", letter));
        } else if (earlier.was_cut) {
            say(fmt::format("{} reaches a board that was cut before, which gets another chance.", letter));
        } else {
            told_.phase = Phase::reroute;
            say(fmt::format("{} is a better path to {} (g {} → {}), so it is {}.", letter,
                            name_of(event.node), earlier.g, trace_[earlier.replacement].g,
                            earlier.examined < step_ ? "reopened" : "updated"));
        }
    }

    void tell_expansion() {
        const TraceNode& node = trace_[trace_.current_at(step_)];
        const char* const side = node.from_goal ? " from the goal" : " from the start";
        say(fmt::format("{}{}.", chosen(), keeps_ == Keeps::two_frontiers ? side : ""));
        if (trace_.board_of(trace_.current_at(step_)) == trace_.goal() && !node.from_goal) return;
        if (count(Happening::depth_limit) > 0) {
            told_.phase = Phase::limit;
            return say(fmt::format("It is at the depth limit of {}, so it gets no children.", node.g));
        }
        told_.phase = Phase::place;
        tell_children();
        for (const TraceEvent& event : trace_.events_at(step_)) {
            if (event.kind != Happening::cut) tell_meeting(event);
        }
        if (const std::size_t cut = count(Happening::cut); cut > 0) {
            told_.phase = Phase::turn;
            say(fmt::format("That ends the layer. The next keeps its best {}, and loses {}.",
                            with_commas(trace_.method().parameters.beam_width), count_of(cut, "board")));
        }
    }

    void tell_ending(const Result& result) {
        if (result.status == Status::exhausted) told_.phase = Phase::empty;
        if (!result.solved()) return say(result.message);
        told_.phase = Phase::goal;
        say(fmt::format("{} {}.",
                        count(Happening::joined) > 0 ? "The two paths join into"
                                                     : "It is the goal: the path read back has",
                        count_of(result.length(), "move")));
    }

    const Trace& trace_;
    Step step_;
    Notation notation_;
    Keeps keeps_;
    Narration told_;
};

struct StateNames {
    std::string_view open;
    std::string_view closed;
    std::string_view cut;
};

StateNames state_names(Procedure::Keeps keeps) {
    switch (keeps) {
        case Procedure::Keeps::open_list: return {.open = "In OPEN", .closed = "In CLOSED"};
        case Procedure::Keeps::path: return {.closed = "Visited", .cut = "Cut off"};
        case Procedure::Keeps::two_frontiers: return {.open = "In a frontier", .closed = "Examined"};
        case Procedure::Keeps::layers: break;
    }
    return {.open = "In a layer", .closed = "Examined", .cut = "Cut off"};
}

}  // namespace

std::vector<Rule> rules_of(const Method& method) {
    const Procedure& procedure = *method.strategy->procedure;
    const Rule take{Phase::take, std::string(procedure.takes)};
    const Rule goal{Phase::goal, "If it is the goal, stop: read the path back."};
    const Rule place{Phase::place, std::string(procedure.places)};
    switch (procedure.keeps) {
        case Keeps::path: {
            const bool on_f = procedure.score == Score::sum;
            return {{Phase::start, on_f ? "Set the bound to the start's h." : "Set the bound to depth 0."},
                    take,
                    goal,
                    {Phase::limit, place.text},
                    {Phase::turn, on_f ? "At the end, raise it to the least f cut off."
                                       : "At the end, raise it by 1 and begin again."}};
        }
        case Keeps::two_frontiers:
            return {{Phase::start, "Begin a frontier at the start, and at the goal."},
                    {Phase::empty, "If one is empty, stop: no solution."},
                    take,
                    place,
                    {Phase::goal, "If a child is the other side's, join the paths."}};
        case Keeps::layers:
            return {{Phase::start, "Make the start the first layer."},
                    {Phase::empty, "If the layer is empty, stop: no way found."},
                    take,
                    goal,
                    place,
                    {Phase::turn, fmt::format("Between layers, keep the {} of least h.",
                                              with_commas(method.parameters.beam_width))}};
        case Keeps::open_list: break;
    }
    std::vector<Rule> rules{{Phase::start, "Put the start in OPEN."},
                            {Phase::empty, "If OPEN is empty, stop: no way found."},
                            take,
                            goal};
    if (method.strategy->uses.depth_limit)
        rules.push_back({Phase::limit, fmt::format("At depth {}, make no children; go to 2.",
                                                   method.parameters.depth_limit)});
    rules.push_back(place);
    if (procedure.takes_better_paths)
        rules.push_back({Phase::reroute, "Take any better path to a known board."});
    rules.back().text.insert(rules.back().text.size() - 1, "; go to 2");
    return rules;
}

Narration narrate(const Trace& trace, Step step, Notation notation) {
    return Narrator(trace, step, notation).tell();
}

std::string why_chosen(const Trace& trace, Step step) {
    return fmt::format(fmt::runtime(trace.procedure().chosen), score_of(trace, trace.current_at(step)));
}

std::string score_text(const Trace& trace, NodeId id) {
    char letter = 'f';
    if (trace.procedure().score == Score::depth) letter = 'g';
    if (trace.procedure().score == Score::estimate) letter = 'h';
    return fmt::format("{} = {}", letter, score_of(trace, id));
}

std::string values_text(const Trace& trace, NodeId id) {
    const Score score = trace.procedure().score;
    if (score == Score::depth || score == Score::estimate) return score_text(trace, id);
    const std::string weight =
        score == Score::sum ? "" : fmt::format("{:g}×", trace.method().parameters.weight);
    return fmt::format("{} + {}{} = {}", trace[id].g, weight, trace[id].h, score_of(trace, id));
}

std::string values_legend(const Trace& trace) {
    switch (trace.procedure().score) {
        case Score::depth: return "g: moves made";
        case Score::estimate: return "h: moves estimated";
        case Score::sum: return "g + h = f";
        case Score::weighted_sum: break;
    }
    return "g + weight×h = f";
}

std::string_view state_text(const Procedure& procedure, NodeState state) {
    const StateNames names = state_names(procedure.keeps);
    switch (state) {
        case NodeState::current: return "Being examined";
        case NodeState::open: return names.open;
        case NodeState::closed: return names.closed;
        case NodeState::cut: return procedure.score == Score::depth ? "" : names.cut;
        case NodeState::replaced: break;
    }
    return procedure.takes_better_paths ? "Replaced" : "";
}

}  // namespace tilewise
