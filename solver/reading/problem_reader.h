#pragma once

#include <deque>
#include <istream>
#include <optional>

#include "solver/reading/board_reader.h"

namespace tilewise {

using reading::BoardReader;
using reading::Entry;

/// A start, with the goal that its text gives it, if any. A fault in either is the entry's.
struct Posed {
    Entry start;
    std::optional<Board> goal;
};

/// Joins starts to their goals: by their labels, or two by two.
class ProblemReader {
public:
    explicit ProblemReader(std::istream& input, std::optional<Size> flat_size = {}, bool in_pairs = false)
        : boards_(input, flat_size, in_pairs), in_pairs_(in_pairs) {}

    std::optional<Posed> next();

    /// These hold once next() has come to the end.
    int closing_line() const { return boards_.closing_line(); }
    /// Whether there were just two boards, of one size and with no label, which may be a start and its goal.
    bool may_be_a_pair() const {
        return entries_ == 2 && plain_sizes_.size() == 2 && plain_sizes_[0] == plain_sizes_[1];
    }

private:
    std::optional<Posed> next_pair();
    void take(Entry entry);
    void release_starts(const Entry* goal);
    void release_unused_goal();

    BoardReader boards_;
    bool in_pairs_;
    std::deque<Posed> ready_;
    std::vector<Entry> starts_;  ///< that wait for a goal
    std::optional<Entry> goal_;  ///< that came first, and stands for the starts after it
    bool is_goal_used_ = false;
    std::int64_t entries_ = 0;
    std::vector<Size> plain_sizes_;
};

}  // namespace tilewise
