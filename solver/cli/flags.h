#pragma once

#include <span>
#include <string>

#include <CLI/CLI.hpp>

#include "solver/formulas.h"
#include "solver/options.h"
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

/// A reader of one of two words.
template <typename Value>
auto either(std::string_view first_word, Value first, std::string_view second_word, Value second) {
    return [=](std::string_view text) -> Expected<Value> {
        if (text == first_word) return first;
        if (text == second_word) return second;
        return failure("{} is neither {} nor {}", excerpt(text), first_word, second_word);
    };
}

/// `notation` must outlive the reading, and its own flag must come before this one.
inline CLI::Option* add_option_flag(CLI::App& app, const SearchOption& option, Method& method,
                                    const Notation& notation, const std::string& prefix = "--") {
    const std::string name = prefix + std::string(option.name);
    const auto store = [&option, &method, &notation, name](const std::string& text) {
        if (const Expected<void> read = option.read(method, text, notation); !read)
            throw CLI::ValidationError(name, read.error());
    };
    return app.add_option_function<std::string>(name, store, flag_help(option, method))
        ->type_name(std::string(option.type.placeholder));
}

inline void add_parameter_flags(CLI::App& command, Parameters& parameters, const Notation& notation,
                                const std::string& prefix = "--") {
    for (const SearchOption& option : search_options()) {
        if (option.group != SearchOption::Group::parameter && option.group != SearchOption::Group::convention)
            continue;
        const std::string name = prefix + std::string(option.name);
        const auto store = [&option, &parameters, &notation, name](const std::string& text) {
            Method method{.parameters = parameters};
            if (const Expected<void> read = option.read(method, text, notation); !read)
                throw CLI::ValidationError(name, read.error());
            parameters = method.parameters;
        };
        command.add_option_function<std::string>(name, store, std::string(option.help));
    }
}

inline void add_strategy_flags(CLI::App& app, Method& method) {
    static constexpr Notation notation = Notation::blank;
    for (const char* name : {"strategy", "heuristic"})
        add_option_flag(app, *find_option(name), method, notation);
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

inline CLI::Option* add_seed_flag(CLI::App& app, std::optional<std::uint64_t>& seed) {
    return add_read_flag(app, "--seed", "N", seed, number_from<std::uint64_t>(0, UINT64_MAX),
                         "The same seed gives the same boards");
}

}  // namespace tilewise
