#pragma once

#include <deque>

#include "game/model/classroom/formula_editor.h"
#include "game/model/classroom/homework.h"
#include "game/model/classroom/worksheets.h"
#include "game/model/commands.h"
#include "game/model/compare/comparisons.h"
#include "game/model/core/presets.h"
#include "game/model/core/solvers.h"
#include "game/model/dialogs/dialogs.h"
#include "game/model/lab/lab.h"
#include "game/model/lab/side_by_side.h"
#include "game/model/learn/course.h"
#include "game/model/pictures/album.h"
#include "game/model/play/play.h"
#include "game/model/play/splits.h"
#include "game/model/records/ladder.h"
#include "game/model/review/reviewer.h"
#include "game/model/saving/backups.h"

namespace tilewise {

/// All that the game is, without its window. It hands each command to the part that it is for, and knows
/// which screen is on show. Nothing else can change a part.
class Session {
public:
    struct Folders {
        std::filesystem::path assets;
        std::filesystem::path data;
        std::filesystem::path pictures;
        std::filesystem::path exports;
    };

    struct Clipboard {
        std::function<std::string()> read;
        std::function<void(const std::string&)> write;
        /// Puts a picture that is there into a file. For the background; null if the host cannot.
        std::function<std::optional<std::filesystem::path>()> fetch_picture;
    };

    /// What some hosts do in the game's place. Each returns whether it will, and answers later by a command.
    struct Offers {
        std::function<bool()> paste = [] { return false; };
        std::function<bool(FileKind)> choose_file = [](FileKind) { return false; };
        std::function<bool(const std::string&)> share = [](const std::string&) { return false; };
    };

    struct Links {
        std::function<Expected<Destination>(const std::string& link)> read;
        std::string address;  ///< where the game is running, if that is a site
    };

    /// What the model is given of the world.
    struct Surroundings {
        Solvers solvers;
        std::shared_ptr<const Files> files;
        Folders folders;
        std::shared_ptr<Store> store;
        Clipboard clipboard;
        WallClock clock = system_time;
        /// One that does not wake the window, since a save needs no frame; null to use the solvers'.
        Executor* saving_executor = nullptr;
        Links links;
        Offers offers;
    };

    /// With `resume`, a saved game takes the place of the puzzle.
    Session(const Surroundings& world, Puzzle puzzle, bool resume, Random random);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    void apply(const Command& command);
    /// For the launch's flags: changes these alone, and keeps the saved limits. Null changes nothing.
    void choose_method(const StrategyInfo* strategy, const HeuristicChoice& heuristic) {
        autosave_.choose_method(strategy, heuristic);
    }

    /// Lets time pass for the screen on show, and takes in background work.
    void update(double seconds);
    /// How long update() can wait, if nothing else happens.
    std::optional<double> seconds_to_next_change() const;
    /// The same for saving, which needs no frame.
    std::optional<double> seconds_to_next_save() const;
    /// Something to tell the player, once.
    std::optional<std::string> take_notice();

    ScreenId screen() const { return screen_; }
    ScreenId tab() const;
    const bool& is_projecting() const { return is_projecting_; }

    const Play& play() const { return play_; }
    const Course& course() const { return course_; }
    /// Null unless a review is on show.
    const Reviewer* reviewer() const { return reviewer_ ? &*reviewer_ : nullptr; }
    /// Rises with each review that is opened.
    int review_number() const { return review_number_; }
    const Lab& lab() const { return lab_; }
    const SideBySide& side_by_side() const { return side_by_side_; }
    const FormulaEditor& formula_editor() const { return formula_editor_; }
    const Homework& homework() const { return homework_; }
    const Worksheets& worksheets() const { return worksheets_; }
    const Comparisons& comparisons() const { return comparisons_; }
    const Records& records() const { return records_; }
    const Ladder& ladder() const { return ladder_; }
    const Splitter& splitter() const { return splitter_; }
    const Album& album() const { return album_; }
    const Dialogs& dialogs() const { return dialogs_; }
    const Autosave& autosave() const { return autosave_; }

    bool is_saving() const { return store_->is_saving() && storage_fault_.empty(); }
    /// How many times GoBack has somewhere to go.
    int depth() const;
    /// To what is on show.
    std::string link() const;
    /// To the finished game: for a friend to beat, or to watch.
    std::string challenge_link() const;
    std::string replay_link() const;
    bool is_at_a_site() const { return !links_.address.empty(); }
    const std::vector<Preset>& presets() const { return presets_; }
    /// The board and the goal that the screen on show is about.
    Puzzle puzzle_on_show() const;
    bool has_list_of_boards() const { return last_list_ != nullptr; }
    /// The picture that is to be taken up if it can be read; empty if none.
    const std::string& picture_on_trial() const { return picture_on_trial_; }

private:
    /// Returns whether the command is among those of the variant.
    template <typename Variant>
    bool route(const Command& command);
    void on(const SessionCommand& command);
    void on(const PlayCommand& command);
    void on(const LearnCommand& command) { course_.apply(command); }
    void on(const ReviewCommand& command);
    void on(const LabCommand& command);
    void on(const ClassroomCommand& command);
    void on(const CompareCommand& command) { comparisons_.apply(command); }
    void on(const RecordsCommand& command) { records_.apply(command); }

    void carry_out(const command::ShowScreen& request);
    void carry_out(const command::UsePuzzle& request);
    void carry_out(const command::PlayPuzzle& request);
    void carry_out(const command::StudyPuzzle& request);
    void carry_out(const command::PlayDaily& request);
    void carry_out(const command::PlayRung& request);
    void carry_out(const command::Share& request);
    void carry_out(const command::KeepPicture& request);
    void carry_out(const command::RemovePicture& request);
    void carry_out(const command::CloseReview& request);
    void carry_out(const command::SetProjecting& request);
    void carry_out(const command::SaveFormula& request);
    void carry_out(const command::ShowDifference& request);
    void carry_out(const command::classroom::TypeFormula& request) { formula_editor_.type(request.text); }
    void carry_out(const command::classroom::CompleteName& request) {
        formula_editor_.complete(request.name);
    }
    void carry_out(const command::classroom::NameFormula& request) { formula_editor_.set_name(request.name); }
    void carry_out(const command::classroom::TypeLog& request) {
        homework_.take_text(request.text, lab_.puzzle().goal.size());
    }
    void carry_out(const command::classroom::PlanWorksheets& request) { worksheets_.set_plan(request.plan); }
    void carry_out(const command::OpenDialog& request);
    void carry_out(const command::ChangeDialog& request);
    void carry_out(const command::CloseDialog& request);
    void carry_out(const command::ChooseMethod& request);
    void carry_out(const command::ChooseLineup& request);
    void carry_out(const command::Copy& request);
    void carry_out(const command::CopyBoard& request);
    void carry_out(const command::Paste& request);
    void carry_out(const command::OpenFile& request);
    void carry_out(const command::ReopenList& request);
    void carry_out(const command::TryPicture& request);
    void carry_out(const command::PictureTried& request);
    void carry_out(const command::Save& request);
    void carry_out(const command::Notify& request);
    void carry_out(const command::GoBack& request);
    void carry_out(const command::GoTo& request);
    void carry_out(const command::OpenLink& request);
    void carry_out(const command::TakeText& request);
    void carry_out(const command::ChooseFile& request);
    void carry_out(const command::SaveBackup& request);
    void carry_out(const command::LeaveWindow& request);
    void carry_out(const command::FollowSystem& request);
    void carry_out(const command::NoteStorage& request);

    /// An asset that cannot be read is told of, and left empty.
    template <typename Asset>
    Asset or_empty(Expected<Asset> asset);
    /// The first preset: the classic exercise.
    Puzzle exercise() const { return presets_.empty() ? play_.game().puzzle() : presets_.front().puzzle; }
    /// Also closes the dialogs, which were about what was on show before.
    void show(ScreenId screen);
    void review(Puzzle puzzle, const Moves& moves);
    void open_fetched_game();
    GoalChoice goal_for_new_boards() const;
    void open_import(Import import);
    void update_pictures();
    void use_picture(std::string name);
    std::string with_address(const Destination& place) const;
    void update_classroom();
    void note_help_elsewhere();
    bool is_in_a_lesson() const { return screen_ == ScreenId::learn && course_.lesson() != nullptr; }
    /// Takes up the puzzle where it was left, if it was begun and not finished.
    void take_up(const Puzzle& puzzle);

    /// The screen on show, as links name it.
    const NamedScreen& named_screen() const;
    Destination destination_of(const NamedScreen& screen) const;
    /// Sets up a screen that is not on show.
    void arrange(const Destination& place);
    void arrange_comparison(const Destination& place);
    void keep_places();
    void go_to_play(const Destination& place);
    void go_to_lab(const Destination& place);
    void go_to_lesson(const Destination& place);
    void go_to_review(const Destination& place);

    Solvers solvers_;
    Executor& saving_executor_;
    std::shared_ptr<Store> store_;
    Folders folders_;
    Clipboard clipboard_;
    Links links_;
    Offers offers_;
    std::string storage_fault_;
    WallClock clock_;
    ScreenId screen_ = ScreenId::play;
    ScreenId before_review_ = ScreenId::play;
    std::deque<std::string> notices_;
    std::vector<Preset> presets_;
    Ladder ladder_;

    Play play_;
    Splitter splitter_;
    Course course_;
    std::optional<Reviewer> reviewer_;
    int review_number_ = 0;
    Lab lab_;
    SideBySide side_by_side_;
    bool is_projecting_ = false;
    FormulaEditor formula_editor_;
    Homework homework_;
    Worksheets worksheets_;
    Comparisons comparisons_;
    bool has_recalled_places_ = false;
    bool has_moved_on_ = false;  ///< since the places were last kept
    Records records_;
    Dialogs dialogs_;
    Importer importer_;
    std::shared_ptr<const BoardList> last_list_;
    std::string picture_on_trial_;
    bool is_picture_to_be_cut_ = false;
    Album album_;
    Job<std::optional<std::filesystem::path>> pasting_picture_;
    Exporter exporter_;
    Autosave autosave_;
    Backups backups_;
};

}  // namespace tilewise
