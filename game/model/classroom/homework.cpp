#include "game/model/classroom/homework.h"

#include "solver/support/text.h"

namespace tilewise {

void Homework::begin_anew(const Board& goal) {
    reading_.cancel();
    text_.clear();
    file_name_.clear();
    goal_ = goal;
    chosen_goal_.reset();
    group_.reset();
    bytes_.reset();
    marking_.forget();
}

void Homework::take_text(std::string text, const Board& goal) {
    begin_anew(goal);
    text_ = std::move(text);
    if (!trimmed(text_).empty()) bytes_ = std::make_shared<const Expected<std::string>>(text_);
}

void Homework::take_file(const std::filesystem::path& file, const Board& goal) {
    begin_anew(goal);
    file_name_ = printable(file.filename().string());
    reading_.start([files = files_, file](auto&) {
        return files->open(file).and_then(bytes_of_log).map([](std::string bytes) {
            std::string text = bytes.size() <= longest_kept ? decode_text(bytes) : "";
            if (text.find('\0') != std::string::npos) text.clear();
            return File{std::move(bytes), std::move(text)};
        });
    });
}

void Homework::choose_goal(const NamedGoal& goal) {
    chosen_goal_ = GoalChoice(goal);
    group_.reset();
}

bool Homework::update(const Method& method, const Puzzle& in_hand) {
    std::optional<Expected<File>> read = reading_.take();
    if (read) {
        if (*read) text_ = std::move((*read)->text);
        bytes_ = std::make_shared<const Expected<std::string>>(
            read->map([](File& file) { return std::move(file.bytes); }));
    }
    if (!bytes_) return false;
    const Assignment wanted{.method = method,
                            .goal = chosen_goal_.value_or(choice_of(*goal_)),
                            .is_goal_fixed = chosen_goal_.has_value(),
                            .group = group_};
    marking_.ask({wanted, in_hand}, [bytes = bytes_, size = goal_->size(), tables = solvers_.tables](
                                        const auto& question, const std::stop_token& stop) {
        const auto& [assignment, puzzle] = question;
        const SearchContext context{.stop = stop, .store = tables};
        MarkingScheme scheme{.assignment = assignment, .likely_size = size, .is_brief = true};
        MarkedLog marked = mark_file("", *bytes, scheme, context);
        if (marked.marking.start) return marked;
        scheme.assignment.start = puzzle.start;
        if (!assignment.is_goal_fixed) scheme.assignment.goal = choice_of(puzzle.goal);
        MarkedLog as_moves = mark_file("", *bytes, scheme, context);
        return as_moves.marking.path ? as_moves : marked;
    });
    return read.has_value();
}

}  // namespace tilewise
