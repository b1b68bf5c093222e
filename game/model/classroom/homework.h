#pragma once

#include <memory>

#include "game/model/core/answer.h"
#include "game/model/core/files.h"
#include "game/model/core/puzzle.h"
#include "game/model/core/solvers.h"
#include "solver/analysis/marking/class_marks.h"

namespace tilewise {

/// A student's log, and how it stands against a search. A log of boards keeps the goal that was in hand when
/// it was given, so that no later choice of a board changes its verdict. Moves alone have no start of their
/// own, and are played on whichever puzzle is in hand.
class Homework {
public:
    /// A longer log is neither kept between launches nor, if it came from a file, shown.
    static constexpr std::size_t longest_kept = 2'000'000;

    Homework(Solvers solvers, std::shared_ptr<const Files> files)
        : solvers_(std::move(solvers)),
          files_(std::move(files)),
          reading_(solvers_.executor),
          marking_(solvers_.executor) {}

    void take_text(std::string text, const Board& goal);
    void take_file(const std::filesystem::path& file, const Board& goal);
    /// Whatever the log says.
    void choose_goal(const NamedGoal& goal);
    void choose_group(int group) { group_ = group; }
    /// Returns whether a file's text has just come.
    bool update(const Method& method, const Puzzle& in_hand);

    const std::string& text() const { return text_; }
    /// Empty unless the log came from a file.
    const std::string& file_name() const { return file_name_; }
    bool is_empty() const { return !reading_.is_running() && !bytes_; }
    /// That was in hand. There is one unless it is empty.
    const std::optional<Board>& goal() const { return goal_; }
    /// Null until it has been marked.
    const Expected<MarkedLog>* marked() const { return marking_.outcome(); }

private:
    struct File {
        std::string bytes;
        std::string text;
    };

    void begin_anew(const Board& goal);

    Solvers solvers_;
    std::shared_ptr<const Files> files_;
    std::string text_;
    std::string file_name_;
    std::optional<Board> goal_;
    std::optional<GoalChoice> chosen_goal_;
    std::optional<int> group_;
    Job<File> reading_;
    std::shared_ptr<const Expected<std::string>> bytes_;
    Answer<std::pair<Assignment, Puzzle>, MarkedLog> marking_;
};

}  // namespace tilewise
