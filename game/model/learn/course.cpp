#include "game/model/learn/course.h"

#include <algorithm>

#include "solver/support/words.h"

namespace tilewise {

void Course::read_shelf() {
    if (shelf_) return;
    if (!reading_.is_running())
        reading_.start([files = files_, folders = folders_](auto&) { return read_lessons(*files, folders); });
    std::optional<Expected<Shelf>> read = reading_.take();
    if (!read) return;
    if (!*read) fault_ = fmt::format("The lessons could not be read: {}.", read->error());
    shelf_ = std::move(*read).value_or(Shelf());
    if (const auto request = std::exchange(awaiting_shelf_, std::nullopt)) on(*request);
}

void Course::take_exercise() {
    std::optional<Expected<Exercise>> prepared = preparing_.take();
    if (!prepared) return;
    if (*prepared) {
        attempt_.emplace(std::move(**prepared));
    } else {
        complaint_ = fmt::format("{}.json, step {}: {}.", lesson_->id, step_ + 1, prepared->error());
        leave();
    }
}

void Course::update(double seconds) {
    read_shelf();
    if (attempt_) {
        attempt_->pass_time(seconds);
        note_progress();
    }
    take_exercise();
}

LessonProgress Course::progress_in(const Lesson& lesson) const {
    const auto found = progress_.find(lesson.id);
    return found == progress_.end() ? LessonProgress() : found->second;
}

void Course::note_progress() {
    if (!attempt_->is_done()) return;
    LessonProgress& progress = progress_[lesson_->id];
    progress = {is_last_step() ? 0 : std::max(progress.next_step, step_ + 1),
                progress.is_finished || is_last_step()};
}

void Course::prepare(int step, const std::optional<Board>& before) {
    // A step on the same board as the last can only be reached through it.
    while (!before && lesson_->steps[step].is_same_board) --step;
    step_ = step;
    attempt_.reset();
    ++attempt_number_;
    preparing_.start([wanted = lesson_->steps[step], before, random = Random(random_.next()),
                      tables = tables_](auto& link) {
        return prepare_exercise(wanted, before, random, {.stop = link.stop(), .store = tables});
    });
}

void Course::begin(const Lesson& lesson, std::optional<int> step) {
    lesson_ = &lesson;
    const int first = step.value_or(progress_in(lesson).next_step);
    prepare(first >= 0 && first < std::ssize(lesson.steps) ? first : 0, std::nullopt);
}

void Course::leave() {
    awaiting_shelf_.reset();
    preparing_.cancel();
    attempt_.reset();
    lesson_ = nullptr;
}

const Lesson* Course::lesson_after() const {
    if (lesson_ == &shelf_->lessons.back()) return nullptr;
    const Lesson* const next = std::next(lesson_);
    return next->track == lesson_->track ? next : nullptr;
}

void Course::on(const command::learn::Begin& request) {
    if (!shelf_) {
        awaiting_shelf_ = request;
        return;
    }
    const auto found = std::ranges::find(shelf_->lessons, request.lesson, &Lesson::id);
    if (found == shelf_->lessons.end()) {
        complaint_ = fmt::format("There is no lesson called {}.", excerpt(request.lesson));
        return;
    }
    if (request.step >= std::ssize(found->steps))
        complaint_ = fmt::format("That lesson has only {}.", count_of(found->steps.size(), "step"));
    begin(*found, request.step);
}

void Course::on(const command::learn::Leave& /*request*/) {
    leave();
}

void Course::on(const command::learn::GoOn& /*request*/) {
    if (!attempt_ || !attempt_->is_done()) return;
    if (!is_last_step()) {
        prepare(step_ + 1, Board(attempt_->exercise().board));
    } else if (const Lesson* next = lesson_after()) {
        begin(*next);
    } else {
        leave();
    }
}

void Course::on(const command::learn::Repeat& /*request*/) {
    if (lesson_ != nullptr) prepare(step_, std::nullopt);
}

template <typename Act>
void Course::on(const Act& act) {
    if (!attempt_) return;
    attempt_->on(act);
    note_progress();
}

void Course::apply(const LearnCommand& command) {
    std::visit([this](const auto& each) { on(each); }, command);
}

}  // namespace tilewise
