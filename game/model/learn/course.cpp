#include "game/model/learn/course.h"

namespace tilewise {

void Course::update(double seconds) {
    if (!shelf_ && !reading_.is_running())
        reading_.start([files = files_, folders = folders_](auto&) { return read_lessons(*files, folders); });
    if (auto read = reading_.take()) shelf_ = *read ? std::move(**read) : Shelf{.faults = {read->error()}};
    if (attempt_) attempt_->pass_time(seconds);
    if (attempt_ && attempt_->is_done()) {
        LessonProgress& progress = progress_[lesson_->id];
        progress = {is_last_step() ? 0 : step_ + 1, progress.is_finished || is_last_step()};
    }
    std::optional<Expected<Exercise>> prepared = preparing_.take();
    if (!prepared) return;
    if (*prepared) {
        attempt_.emplace(std::move(**prepared));
    } else {
        complaint_ = fmt::format("{}.json, step {}: {}.", lesson_->id, step_ + 1, prepared->error());
        leave();
    }
}

LessonProgress Course::progress_in(const Lesson& lesson) const {
    const auto found = progress_.find(lesson.id);
    return found == progress_.end() ? LessonProgress() : found->second;
}

void Course::prepare(int step, const std::optional<Board>& before) {
    // A step on the same board as the last can only be reached through it.
    while (!before && lesson_->steps[step].is_same_board) --step;
    step_ = step;
    attempt_.reset();
    preparing_.start([wanted = lesson_->steps[step], before, random = Random(random_.next())](auto& link) {
        return prepare_exercise(wanted, before, random, link.stop());
    });
}

void Course::begin(const Lesson& lesson) {
    lesson_ = &lesson;
    const int step = progress_in(lesson).next_step;
    prepare(step >= 0 && step < std::ssize(lesson.steps) ? step : 0, std::nullopt);
}

void Course::leave() {
    preparing_.cancel();
    attempt_.reset();
    lesson_ = nullptr;
}

const Lesson* Course::lesson_after() const {
    return lesson_ != &shelf_->lessons.back() && (lesson_ + 1)->track == lesson_->track ? lesson_ + 1
                                                                                        : nullptr;
}

void Course::go_on() {
    if (!attempt_ || !attempt_->is_done()) return;
    update(0);
    if (!is_last_step()) return prepare(step_ + 1, Board(attempt_->exercise().board));
    lesson_after() != nullptr ? begin(*lesson_after()) : leave();
}

void Course::repeat() {
    if (lesson_ != nullptr) prepare(step_, std::nullopt);
}

void Course::apply(const LearnCommand& command) {
    std::visit([this](const auto& each) { on(each); }, command);
}

void Course::on(const command::learn::Leave& /*request*/) {
    leave();
}

}  // namespace tilewise
