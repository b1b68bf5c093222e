#pragma once

#include <span>
#include <string>

#include <CLI/CLI.hpp>

#include "solver/formulas.h"
#include "solver/puzzle/notation.h"
#include "solver/reading/read.h"
#include "solver/solve.h"
#include "solver/support/numbers.h"
#include "solver/support/words.h"

/// What the command line and the game share in reading their flags.
namespace tilewise {

/// Adds a flag whose text goes through one of our readers, so that its refusal is the usage error.
template <typename Target, typename Read>
CLI::Option* add_read_flag(CLI::App& app, const std::string& name, const std::string& placeholder,
                           Target& target, const Read& read, const std::string& help) {
    const auto store = [&target, read = read, name](const std::string& text) {
        auto value = read(text);
        if (!value) throw CLI::ValidationError(name, value.error());
        target = std::move(*value);
    };
    return app.add_option_function<std::string>(name, store, help)->type_name(placeholder);
}

/// A reader of the ids of one kind of convention.
template <typename Value>
Expected<Value> read_convention(std::string_view id) {
    return row_named(conventions_like(Value()), lower_case(id)).map([](const auto* row) {
        return row->value;
    });
}

/// A reader of one of two words.
template <typename Value>
auto either(std::string_view first_word, Value first, std::string_view second_word, Value second) {
    return [=](std::string_view text) -> Expected<Value> {
        if (text == first_word) return first;
        if (text == second_word) return second;
        return failure("{} is neither {} nor {}", excerpt(text), first_word, second_word);
    };
}

/// `notation` must outlive the reading, and its own flag must come before these.
inline void add_parameter_flags(CLI::App& command, Parameters& parameters, const Notation& notation,
                                const std::string& prefix = "--") {
    constexpr int most = 1'000'000'000;
    add_read_flag(command, prefix + "depth-limit", "N", parameters.depth_limit, number_from(0, most),
                  "For bounded-dfs (10)");
    add_read_flag(command, prefix + "weight", "W", parameters.weight, number_from(1.0, 1e6),
                  "For weighted-astar (2)");
    add_read_flag(command, prefix + "beam-width", "N", parameters.beam_width, number_from(1, most),
                  "For beam (1000)");
    // Flags are stored in the order that they were added, so the notation is known by now.
    add_read_flag(
        command, prefix + "order", "UDLR", parameters.order,
        [&notation](std::string_view text) { return read_order(text, notation); },
        "The order in which children are made (UDLR for the blank)");
    add_read_flag(command, prefix + "ties", "RULE", parameters.ties, read_convention<Ties>,
                  ids_of(conventions_like(Ties())) + ": which of equal rank goes first (least-h)");
    add_read_flag(command, prefix + "goal-test", "WHEN", parameters.goal_test, read_convention<GoalTest>,
                  ids_of(conventions_like(GoalTest())) + " (examined)");
    add_read_flag(command, prefix + "repeats", "RULE", parameters.repeats, read_convention<Repeats>,
                  ids_of(conventions_like(Repeats())) + " (update for ucs and both A*, else drop)");
    add_read_flag(command, prefix + "cost", "WHAT", parameters.cost, read_convention<Cost>,
                  "moves or tile: a move costs 1, or its tile's number (moves)");
}

inline void add_strategy_flags(CLI::App& app, Method& method) {
    add_read_flag(app, "--strategy", "ID", method.strategy, read_strategy, ids_of(strategies()) + " (auto)");
    add_read_flag(app, "--heuristic", "ID", method.heuristic, read_heuristic,
                  ids_of(heuristics()) + "; or a formula, such as sum(dx+dy)");
}

/// Flags are stored in the order that they were added, so the size is known when the goal is read.
inline void add_puzzle_flags(CLI::App& app, std::optional<Size>& size, GoalChoice& goal,
                             Argument kind = Argument::board_or_file) {
    add_read_flag(app, "--size", "WxH", size, read_size, "From 2x2 to 20x20, where no board shows its own");
    add_read_flag(
        app, "--goal", "GOAL", goal,
        [&size, kind](const std::string& text) { return read_goal(text, size, kind); },
        "standard, blank-first, spiral, a board or its file (standard)");
}

inline void add_seed_flag(CLI::App& app, std::optional<std::uint64_t>& seed) {
    add_read_flag(app, "--seed", "N", seed, number_from<std::uint64_t>(0, UINT64_MAX),
                  "The same seed gives the same boards");
}

}  // namespace tilewise
