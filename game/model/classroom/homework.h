#pragma once

#include <memory>

#include "game/model/core/answer.h"
#include "game/model/core/files.h"
#include "game/model/core/puzzle.h"
#include "game/model/core/solvers.h"
#include "solver/analysis/classroom/homework.h"

namespace tilewise {

/// A student's log, and how it stands against the search in the Lab.
class Homework {
public:
    Homework(Solvers solvers, std::shared_ptr<const Files> files)
        : solvers_(std::move(solvers)),
          files_(std::move(files)),
          reading_(solvers_.executor),
          marking_(solvers_.executor) {}

    /// `size` is the shape for flat lists.
    void take_text(std::string text, Size size);
    void take_file(const std::filesystem::path& file, Size size);

    /// Once, when a log has been read that begins on another board than this: the puzzle that it is of.
    std::optional<Puzzle> take_log(const Puzzle& in_hand);
    void update(const Puzzle& puzzle, const Method& method);

    /// Empty if the log came from a file.
    const std::string& text() const { return text_; }
    bool is_empty() const { return !reading_.is_running() && !log_; }
    /// Null while it is being read, and if there is none.
    const Expected<std::shared_ptr<const Log>>* log() const { return log_ ? &*log_ : nullptr; }
    /// Null until a good log has been marked.
    const Expected<Marking>* marking() const { return marking_.outcome(); }

private:
    void clear();

    Solvers solvers_;
    std::shared_ptr<const Files> files_;
    std::string text_;
    Job<std::shared_ptr<const Log>> reading_;
    std::optional<Expected<std::shared_ptr<const Log>>> log_;
    Answer<std::pair<Puzzle, Method>, Marking> marking_;
};

}  // namespace tilewise
