#pragma once

#include <array>
#include <string_view>

#include "solver/puzzle/board.h"

/// The details of OPEN and CLOSED search on which courses differ. docs/classroom.md defines them.
namespace tilewise {

enum class Ties { least_h, older, newer, board, board_blank_last };
enum class GoalTest { examined, generated };
enum class Repeats { update, drop, closed, late, parent, none };
enum class Cost { moves, tile };

template <typename Value>
struct Convention {
    Value value;
    std::string_view id;
    std::string_view label;
    std::string_view rule;  ///< a clause, such as "ties go to the older board"
};

// clang-format off
inline constexpr std::array tie_conventions{
    Convention<Ties>{Ties::least_h, "least-h", "Least h", "ties go to the least h, then to the older board"},
    Convention<Ties>{Ties::older, "older", "Older", "ties go to the older board"},
    Convention<Ties>{Ties::newer, "newer", "Newer", "ties go to the newer board"},
    Convention<Ties>{Ties::board, "board", "Lesser board",
                     "ties go to the lesser board, with the blank as 0, then to the older"},
    Convention<Ties>{Ties::board_blank_last, "board-blank-last", "Lesser, blank last",
                     "ties go to the lesser board, with the blank as the greatest, then to the older"},
};
inline constexpr std::array goal_test_conventions{
    Convention<GoalTest>{GoalTest::examined, "examined", "When examined", "the goal is noticed when it is taken from OPEN"},
    Convention<GoalTest>{GoalTest::generated, "generated", "When generated", "the goal is noticed when it enters OPEN"},
};
inline constexpr std::array repeat_conventions{
    Convention<Repeats>{Repeats::update, "update", "Update", "a cheaper path to a known board replaces the old one"},
    Convention<Repeats>{Repeats::drop, "drop", "Drop", "a board that was met before is dropped"},
    Convention<Repeats>{Repeats::closed, "closed", "Drop if closed", "a child is dropped only if it is in CLOSED"},
    Convention<Repeats>{Repeats::late, "late", "Skip late", "every child enters OPEN, and closed ones are skipped when taken"},
    Convention<Repeats>{Repeats::parent, "parent", "Drop parent", "only the move back to the parent is dropped"},
    Convention<Repeats>{Repeats::none, "none", "Keep all", "no child is dropped"},
};
inline constexpr std::array cost_conventions{
    Convention<Cost>{Cost::moves, "moves", "1 a move", "a move costs 1"},
    Convention<Cost>{Cost::tile, "tile", "The tile's number", "a move costs its tile's number"},
};
// clang-format on

constexpr bool goes_by_board(Ties ties) {
    return ties == Ties::board || ties == Ties::board_blank_last;
}

/// A tile's weight where ties go to the lesser board.
constexpr int tie_weight(Tile tile, Ties ties) {
    return tile == blank_tile && ties == Ties::board_blank_last ? max_cells : tile;
}

constexpr int cost_of(Tile moved, Cost cost) {
    return cost == Cost::tile ? moved : 1;
}

/// Whether even the child that undoes the last move enters OPEN.
constexpr bool keeps_undoing(Repeats repeats) {
    return repeats == Repeats::late || repeats == Repeats::none;
}

/// Whether OPEN may hold a board that is closed, to be skipped when it is taken.
constexpr bool skips_closed(Repeats repeats) {
    return repeats == Repeats::closed || repeats == Repeats::late;
}

}  // namespace tilewise
