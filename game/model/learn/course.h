#pragma once

#include <map>

#include "game/model/core/job.h"
#include "game/model/core/solvers.h"
#include "game/model/learn/attempt.h"
#include "game/model/learn/commands.h"

namespace tilewise {

/// How far a learner has come in one lesson.
struct LessonProgress {
    int next_step = 0;
    bool is_finished = false;  ///< at least once

    bool operator==(const LessonProgress&) const = default;
};

using CourseProgress = std::map<std::string, LessonProgress>;

/// The lessons, and the one that is being followed.
class Course {
public:
    Course(const Solvers& solvers, std::shared_ptr<const Files> files,
           std::vector<std::filesystem::path> folders, Random random)
        : tables_(solvers.tables),
          files_(std::move(files)),
          folders_(std::move(folders)),
          random_(random),
          reading_(solvers.executor),
          preparing_(solvers.executor) {}

    void apply(const LearnCommand& command);
    /// Reads the lessons in the background, the first time.
    void update(double seconds);

    /// Null until they are read.
    const Shelf* shelf() const { return shelf_ ? &*shelf_ : nullptr; }
    /// Why none could be read, in a sentence; empty if there is no such fault.
    const std::string& fault() const { return fault_; }

    const CourseProgress& progress() const { return progress_; }
    void restore(CourseProgress progress) { progress_ = std::move(progress); }
    LessonProgress progress_in(const Lesson& lesson) const;

    /// Null at the list of lessons.
    const Lesson* lesson() const { return lesson_; }
    int step_number() const { return step_; }
    bool is_last_step() const { return step_ + 1 == std::ssize(lesson_->steps); }
    const Lesson* lesson_after() const;
    /// Null while its board is being made.
    const Attempt* attempt() const { return attempt_ ? &*attempt_ : nullptr; }
    /// Rises with each board that is dealt.
    int attempt_number() const { return attempt_number_; }
    std::optional<double> seconds_to_next_change() const {
        return attempt_ ? attempt_->seconds_to_next_change() : std::nullopt;
    }

    /// Why a step could not be prepared, once.
    std::optional<std::string> take_complaint() { return std::exchange(complaint_, std::nullopt); }

private:
    void on(const command::learn::Begin& request);
    void on(const command::learn::Leave& request);
    void on(const command::learn::GoOn& request);
    void on(const command::learn::Repeat& request);
    /// Every other command is the attempt's.
    template <typename Act>
    void on(const Act& act);

    void read_shelf();
    void take_exercise();
    void note_progress();
    void begin(const Lesson& lesson, std::optional<int> step = std::nullopt);
    void leave();
    void prepare(int step, const std::optional<Board>& before);

    std::shared_ptr<TableStore> tables_;
    std::shared_ptr<const Files> files_;
    std::vector<std::filesystem::path> folders_;
    Random random_;
    Job<Shelf> reading_;
    std::optional<Shelf> shelf_;
    std::string fault_;
    CourseProgress progress_;
    std::optional<command::learn::Begin> awaiting_shelf_;

    const Lesson* lesson_ = nullptr;
    int step_ = 0;
    Job<Exercise> preparing_;
    std::optional<Attempt> attempt_;
    int attempt_number_ = 0;
    std::optional<std::string> complaint_;
};

}  // namespace tilewise
