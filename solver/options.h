#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "solver/puzzle/notation.h"
#include "solver/solve.h"

namespace tilewise {

/// One thing that can be chosen of a Method. Flags, links, saved settings, controls and the line that states
/// the conventions all come from these rows. The default is what Method{} holds.
struct SearchOption {
    enum class Group {
        what,        ///< the strategy and the heuristic
        parameter,   ///< a number that one strategy takes
        convention,  ///< a detail on which courses differ
        resource,    ///< what a search may use of the machine
    };
    enum class Kind { strategy, heuristic, order, number, choice };

    struct Choice {
        std::string_view id;
        Phrase label;
        Phrase rule;  ///< a clause, such as "ties go to the older board"
    };

    struct Type {
        Kind kind;
        std::string_view placeholder;  ///< for its value, in --help
        std::function<Expected<void>(Method&, std::string_view, Notation)> read;
        std::function<std::string(const Method&, Notation)> write;
        std::function<void(const Method& from, Method& to)> copy;
        std::vector<Choice> choices;
        double least = 0;
        double most = 0;
    };

    std::string_view name;  ///< of its flag, its key in a link, and its saved setting
    Phrase label;
    Phrase help;  ///< a sentence
    Group group;
    Type type;
    bool (*applies_to)(const StrategyInfo&);
    /// How a report states it, with its {value}. Empty if its choices' rules do that, or it has no bearing on
    /// the counts.
    Phrase clause;
    /// For one that is stated for other methods than those that it applies to.
    bool (*is_stated_for)(const Method& followed) = nullptr;
    std::vector<double> stops;  ///< the numbers that a control offers; without any, each whole one
    Phrase with_unit;           ///< "{number} s"; empty for a bare number

    /// Leaves the method alone if it fails.
    Expected<void> read(Method& method, std::string_view text, Notation notation = Notation::blank) const {
        return type.read(method, text, notation);
    }
    /// What read() takes back. Empty if the method leaves it to the strategy or the board's size.
    std::string text(const Method& method, Notation notation = Notation::blank) const {
        return type.write(method, notation);
    }
    /// The clause for a method that as_followed() gave; empty if it is not stated for that.
    std::string stated(const Method& followed, Notation notation = Notation::blank) const;
    bool is_ever_stated() const { return !clause.empty() || !type.choices.empty(); }
    /// "2.5 s"
    std::string amount_text(double number) const;
    bool is_default(const Method& method) const { return text(method) == text(Method()); }
    /// From Method(), this restores the default.
    void copy(const Method& from, Method& to) const { type.copy(from, to); }
};

std::span<const SearchOption> search_options();

/// Null for an unknown name.
const SearchOption* find_option(std::string_view name);

/// `method`, with every convention as `source` has it.
Method with_conventions_of(const Method& source, Method method);

/// For --help: what it is, what it may be, and what it is in `usual`.
std::string flag_help(const SearchOption& option, const Method& usual = {});

/// All that bears on a search's counts, in a sentence; empty for a strategy that has nothing to state.
std::string conventions_text(const Method& method, Notation notation = Notation::blank);
/// The same as flags: "--order UDLR --ties older …".
std::vector<std::string> convention_flags(const Method& method, Notation notation = Notation::blank);

}  // namespace tilewise
