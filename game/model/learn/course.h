#pragma once

#include <map>

#include "game/model/core/job.h"
#include "game/model/learn/attempt.h"
#include "game/model/learn/commands.h"
#include "game/model/screen/screen_model.h"

namespace tilewise {

struct Language;

/// The lessons, and the one that is being followed.
class Course final : public ScreenModel {
public:
    static constexpr ScreenInfo info{.id = "learn", .tab = phrase_in("a tab", "Learn"), .key = 2};

    explicit Course(World& world)
        : Course(world.solvers, world.files,
                 {world.folders.assets / "lessons", world.folders.data / "lessons"},
                 Random(world.random.next())) {}
    Course(const Solvers& solvers, std::shared_ptr<const Files> files,
           std::vector<std::filesystem::path> folders, Random random)
        : tables_(solvers.tables),
          files_(std::move(files)),
          folders_(std::move(folders)),
          random_(random),
          reading_(solvers.executor),
          preparing_(solvers.executor) {}

    bool apply(const Command& command) override;
    /// Reads the lessons in the background, the first time.
    void update(double seconds) override;
    bool can_go_back() const override { return lesson_ != nullptr; }
    void go_back() override { leave_lesson(); }
    Destination place() const override;
    void arrange(const Destination& place) override;
    void save(Profile& profile) override;
    void restore(const Found& found, bool is_from_backup) override;

    /// Null until they are read.
    const Shelf* shelf() const { return shelf_ ? &*shelf_ : nullptr; }
    /// Why none could be read, in a sentence; empty if there is no such fault.
    const std::string& fault() const { return fault_; }

    const CourseProgress& progress() const { return progress_; }
    LessonProgress progress_in(const Lesson& lesson) const;

    /// Null at the list of lessons.
    const Lesson* lesson() const { return lesson_; }
    int step_number() const { return step_; }
    bool is_last_step() const { return step_ + 1 == std::ssize(lesson_->steps); }
    /// Of the lesson in hand. One that was skipped is not.
    bool is_step_done(int step) const;
    /// The next, or after the last the first that was skipped.
    std::optional<int> step_after() const;
    const Lesson* lesson_after() const;
    /// Null while its board is being made.
    const Attempt* attempt() const { return attempt_ ? &*attempt_ : nullptr; }
    /// Rises with each board that is dealt.
    int attempt_number() const { return attempt_number_; }
    std::optional<double> seconds_to_next_change() const override {
        return attempt_ ? attempt_->seconds_to_next_change() : std::nullopt;
    }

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
    int dealer_of(int step) const;
    void note_progress();
    void begin(const Lesson& lesson, std::optional<int> step = std::nullopt);
    void leave_lesson();
    std::string board_key(int step) const { return fmt::format("board before {} {}", lesson_->id, step); }
    std::string done_key(int step) const { return fmt::format("step done {} {}", lesson_->id, step); }
    void note(const std::string& key, const std::string& text);
    void prepare(int step, const std::optional<Board>& before);

    std::shared_ptr<TableStore> tables_;
    std::shared_ptr<const Files> files_;
    std::vector<std::filesystem::path> folders_;
    Random random_;
    Job<Shelf> reading_;
    std::optional<Shelf> shelf_;
    std::string fault_;
    const Language* read_in_ = nullptr;
    CourseProgress progress_;
    CourseProgress unsaved_;
    /// By board_key(), the boards that steps take over from the step before. By done_key(), the steps that
    /// were done out of turn.
    PreferenceTexts notes_;
    PreferenceTexts unsaved_notes_;
    std::optional<command::learn::Begin> awaiting_shelf_;

    const Lesson* lesson_ = nullptr;
    int step_ = 0;
    Job<Exercise> preparing_;
    std::optional<Attempt> attempt_;
    int attempt_number_ = 0;
    int attempt_noted_ = 0;  ///< the last that was counted as done
};

}  // namespace tilewise
