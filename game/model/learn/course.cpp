#include "game/model/learn/course.h"

#include <algorithm>
#include <cassert>

#include "solver/puzzle/notation.h"
#include "solver/support/language/language.h"
#include "solver/support/words.h"

namespace tilewise {

void Course::read_shelf() {
    // Faults are worded as they are found, and the list of lessons shows them.
    const bool has_faults = shelf_ && (!fault_.empty() || !shelf_->faults.empty());
    if (has_faults && lesson_ == nullptr && read_in_ != &language_in_use()) shelf_.reset();
    if (shelf_) return;
    if (!reading_.is_running()) {
        read_in_ = &language_in_use();
        reading_.start([files = files_, folders = folders_](auto&) { return read_lessons(*files, folders); });
    }
    std::optional<Expected<Shelf>> read = reading_.take();
    if (!read) return;
    fault_ = *read ? "" : tr("The lessons could not be read: {cause}.", {{"cause", read->error()}});
    shelf_ = std::move(*read).value_or(Shelf());
    if (const auto request = std::exchange(awaiting_shelf_, std::nullopt)) on(*request);
}

void Course::take_exercise() {
    std::optional<Expected<Exercise>> prepared = preparing_.take();
    if (!prepared) return;
    if (*prepared) {
        attempt_.emplace(std::move(**prepared));
    } else {
        tell(tr("{file}, step {step}: {cause}.",
                {{"file", lesson_->id + ".json"}, {"step", step_ + 1}, {"cause", prepared->error()}}));
        leave_lesson();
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

bool Course::is_step_done(int step) const {
    const LessonProgress progress = progress_in(*lesson_);
    return progress.is_finished || step < progress.next_step || notes_.contains(done_key(step));
}

std::optional<int> Course::step_after() const {
    if (!is_last_step()) return step_ + 1;
    const LessonProgress progress = progress_in(*lesson_);
    return progress.is_finished ? std::nullopt : std::optional(progress.next_step);
}

void Course::note_progress() {
    if (!attempt_->is_done() || std::exchange(attempt_noted_, attempt_number_) == attempt_number_) return;
    const int steps = static_cast<int>(lesson_->steps.size());
    LessonProgress now = progress_in(*lesson_);
    if (!now.is_finished && step_ > now.next_step) note(done_key(step_), "yes");
    if (now.is_finished || step_ == now.next_step) now.next_step = std::max(now.next_step, step_ + 1);
    while (!now.is_finished && notes_.contains(done_key(now.next_step))) ++now.next_step;
    if (now.next_step >= steps) now = {0, true};
    if (progress_[lesson_->id] != now) progress_[lesson_->id] = unsaved_[lesson_->id] = now;
    if (is_last_step() || !lesson_->steps[step_ + 1].is_same_board) return;
    note(board_key(step_ + 1), to_text(attempt_->exercise().board));
}

void Course::note(const std::string& key, const std::string& text) {
    if (notes_[key] != text) notes_[key] = unsaved_notes_[key] = text;
}

void Course::save(Profile& profile) {
    profile.changes().lessons.merge(std::exchange(unsaved_, {}));
    for (const auto& [key, text] : std::exchange(unsaved_notes_, {})) profile.remember(key, text);
}

void Course::restore(const Found& found, bool is_from_backup) {
    notes_.insert(found.preferences.begin(), found.preferences.end());
    for (const auto& [id, theirs] : found.lessons) {
        const auto [ours, is_new] = progress_.try_emplace(id, theirs);
        if (is_from_backup) ours->second = theirs;
        ours->second.is_finished = ours->second.is_finished || theirs.is_finished;
    }
}

Destination Course::place() const {
    if (awaiting_shelf_ && awaiting_shelf_->step)
        return {.screen = std::string(info.id),
                .step = *awaiting_shelf_->step + 1,
                .lesson = awaiting_shelf_->lesson};
    if (lesson_ == nullptr)
        return {.screen = std::string(info.id), .lesson = awaiting_shelf_ ? awaiting_shelf_->lesson : ""};
    return {.screen = std::string(info.id), .step = step_ + 1, .lesson = lesson_->id};
}

void Course::arrange(const Destination& place) {
    leave_lesson();
    if (place.lesson.empty()) return;
    command::learn::Begin begin{place.lesson};
    if (place.step) begin.step = static_cast<int>(std::clamp<std::uint64_t>(*place.step, 1, INT32_MAX)) - 1;
    on(begin);
}

/// The step that deals the board which this one has.
int Course::dealer_of(int step) const {
    while (lesson_->steps[step].is_same_board) --step;
    return step;
}

void Course::prepare(int step, const std::optional<Board>& before) {
    assert(lesson_ != nullptr && step >= 0 && step < std::ssize(lesson_->steps));
    step_ = step;
    attempt_.reset();
    ++attempt_number_;
    preparing_.start([wanted = lesson_->steps[step], dealer = lesson_->steps[dealer_of(step)], before,
                      random = Random(random_.next()), tables = tables_](auto& link) {
        const SearchContext context{.stop = link.stop(), .store = tables};
        if (before || !wanted.is_same_board) return prepare_exercise(wanted, before, random, context);
        return prepare_exercise(dealer, std::nullopt, random, context).and_then([&](const Exercise& dealt) {
            return prepare_exercise(wanted, dealt.board, random, context);
        });
    });
}

void Course::begin(const Lesson& lesson, std::optional<int> step) {
    lesson_ = &lesson;
    int first = step.value_or(progress_in(lesson).next_step);
    if (first < 0 || first >= std::ssize(lesson.steps)) first = 0;
    const Expected<Board> before = read_board(notes_[board_key(first)]);
    const bool takes_it_over =
        lesson.steps[first].is_same_board && before && before->size() == lesson.steps[first].goal.size();
    prepare(first, takes_it_over ? std::optional(*before) : std::nullopt);
}

void Course::leave_lesson() {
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
        tell(tr("There is no lesson called {name}.", {{"name", excerpt(request.lesson)}}));
        return;
    }
    if (request.step >= std::ssize(found->steps))
        tell(tr_count("That lesson has only {n} step.", "That lesson has only {n} steps.",
                      found->steps.size()));
    begin(*found, request.step);
}

void Course::on(const command::learn::Leave& /*request*/) {
    leave_lesson();
}

void Course::on(const command::learn::GoOn& /*request*/) {
    if (!attempt_ || !attempt_->is_done()) return;
    if (!is_last_step()) {
        prepare(step_ + 1, Board(attempt_->exercise().board));
    } else if (const std::optional<int> skipped = step_after()) {
        begin(*lesson_, skipped);
    } else if (const Lesson* next = lesson_after()) {
        begin(*next);
    } else {
        leave_lesson();
    }
}

void Course::on(const command::learn::Repeat& /*request*/) {
    if (lesson_ != nullptr) prepare(dealer_of(step_), std::nullopt);
}

template <typename Act>
void Course::on(const Act& act) {
    if (!attempt_) return;
    attempt_->on(act);
    note_progress();
}

bool Course::apply(const Command& command) {
    return command.visit<LearnCommand>([this](const auto& each) { on(each); });
}

}  // namespace tilewise
