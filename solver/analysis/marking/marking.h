#pragma once

#include <optional>
#include <string>
#include <vector>

#include "solver/analysis/marking/following.h"
#include "solver/analysis/marking/log.h"

namespace tilewise {

/// What was set.
struct Assignment {
    Method method;               ///< its strategy must have a procedure
    std::optional<Board> start;  ///< without one, the log's own
    GoalChoice goal;             ///< for a log that tells of none
    bool is_goal_fixed = false;  ///< whatever the log says
    Notation notation = Notation::blank;
    std::optional<int> group;  ///< a place in Marking::groups, if a person has chosen one

    bool operator==(const Assignment&) const = default;
};

/// A log, judged.
struct Marking {
    enum class Kind { expansions, path, unclear };

    /// Lines that could be taken for the search. They count from 1.
    struct Group {
        int first_line = 0;
        int last_line = 0;
        int boards = 0;
        std::string sample;  ///< how one of them is introduced
    };
    struct Difference {
        int step;                       ///< from 1
        std::optional<Board> expected;  ///< none if the search had ended
        Board found;
        std::string why;              ///< in sentences
        NodeId found_node = no_node;  ///< in a trace of the search, if that had made the board
    };
    /// What is left of a difference if the program may break ties as it likes.
    struct OwnTies {
        std::string fault;  ///< in sentences; empty if ties are all that differs
    };
    struct Path {
        int length = 0;
        std::optional<int> illegal_move;  ///< the first, from 1
        bool is_solved = false;
        std::optional<bool> is_shortest;  ///< unknown if that could not be proven either way
        std::optional<int> shortest;      ///< the length of one
    };
    struct WrongValue {
        int step;
        std::string_view name;  ///< g, h, f or length
        double found;
        double expected;
    };
    /// A board on which a mistake shows.
    struct Evidence {
        int step;
        Board board;
        std::vector<std::string> working;  ///< lines
    };
    struct Diagnosis {
        Phrase id;         ///< programs get its English
        std::string text;  ///< a sentence
        std::optional<Evidence> evidence;
        const HeuristicInfo* heuristic = nullptr;  ///< if the mistake is only to use that one
    };
    /// The moves that are listed after a search.
    enum class ListedMoves { none, right, backwards, wrong };

    Kind kind = Kind::unclear;
    std::string message;  ///< why it is unclear
    std::optional<Board> start;
    std::optional<Board> goal;
    std::vector<Group> groups;
    int group = 0;           ///< the one that was judged, if there are any
    std::vector<int> lines;  ///< on which its boards begin

    int steps = 0;
    bool is_whole = false;
    std::optional<Difference> difference;
    std::optional<Path> path;
    std::vector<Fit> fits;
    std::optional<Fit> nearest;       ///< of those, to what was set
    std::optional<OwnTies> own_ties;  ///< tried only if no conventions and no classic mistake give the log
    std::vector<WrongValue> wrong_values;
    std::vector<Diagnosis> diagnoses;
    std::vector<std::string_view> values_checked;  ///< named as in WrongValue
    ListedMoves listed_moves = ListedMoves::none;

    static Marking unclear(std::string cause) { return {.message = std::move(cause)}; }

    /// Whether it is what was set, as far as it goes.
    bool matches() const {
        return kind == Kind::expansions && !difference && wrong_values.empty() && !has_wrong_moves();
    }
    bool differs_only_in_ties() const { return own_ties && own_ties->fault.empty(); }
    bool has_wrong_moves() const {
        return listed_moves == ListedMoves::backwards || listed_moves == ListedMoves::wrong;
    }
    /// Of the search, or for a path the move.
    std::optional<int> first_wrong_step() const;
};

/// With `is_brief`, a log that is right is not tried under other conventions.
Marking mark_log(const Log& log, const Assignment& assignment, const SearchContext& context,
                 bool is_brief = false);

}  // namespace tilewise
