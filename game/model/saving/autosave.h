#pragma once

#include "game/model/play/play.h"
#include "game/model/records/records.h"
#include "game/model/saving/store.h"

namespace tilewise {

/// Notices what has changed in the player's data and hands it to the store, and records each finish.
/// What the store finds is merged into the running game, however late it comes.
class Autosave {
public:
    /// The game's clock is saved this often, so that a crash loses less than a second.
    static constexpr double clock_interval = 0.5;

    Autosave(std::shared_ptr<Store> store, Play& play, Course& course, Records& records)
        : store_(std::move(store)), play_(play), course_(course), records_(records) {}

    /// Takes up what the store found. If the launch has asked for a new game, the saved one is only kept.
    void restore(bool resume);
    /// Changes these and no other preference, whether or not the saved ones are read yet. Null changes
    /// nothing.
    void choose_method(const StrategyInfo* strategy, const HeuristicChoice& heuristic);

    /// Keeps a text beside the preferences. Until the store has been read, only those of this launch are
    /// known.
    void remember(const std::string& name, const std::string& text);
    std::string recall(const std::string& name) const;
    bool has_found() const { return has_found_; }

    /// Takes up the system's theme and motion, wherever the player has not chosen their own.
    void follow(SystemLook look);

    /// Nothing until the store has been read.
    std::optional<Found> all_but_records();

    /// How much of a backup was new.
    struct Gains {
        int finished = 0;
        int unfinished = 0;
        int without_room = 0;  ///< unfinished games
        int lessons = 0;
        int settings = 0;
    };
    /// Adds what is not here, and takes nothing away. It does nothing until the store has been read.
    std::optional<Gains> merge(Backup backup);

    void update(WallTime now);
    /// Saves the clock however little it has moved.
    void save_now();
    /// How long update() can wait, if nothing else happens.
    std::optional<double> seconds_to_next_save(bool is_game_on_show) const;

    /// Of the game on the board; null unless that is finished.
    const Record* record() const {
        return finished_ && play_.game().is_finished() ? &finished_->record : nullptr;
    }

private:
    /// What the store has of the game on the board.
    struct SentGame {
        int puzzle_number = 0;
        std::int64_t id = 0;
        int edition = 0;
        GameState state;
        HelpUsed help;
    };

    Preferences preferences() const;
    bool awaits_saved_game() const;
    void take_in_found();
    void merge_lessons(CourseProgress lessons);
    void merge_seen(const std::vector<std::uint64_t>& seen);
    void merge_games(std::vector<SavedGame> games, const Deal& deal);

    void use(const Preferences& wanted);
    int restore_preferences(PreferenceTexts texts);
    int restore_lessons(const CourseProgress& lessons);
    void restore_games(std::vector<SavedGame> games, Gains& gains);

    void note_sleep(WallTime now);
    void note_first_move();
    void note_finish(WallTime now);
    void note_abandoned(WallTime now);
    void welcome();
    void note_preferences();
    void note_lessons();
    void note_open_games();
    void note_game_on_board(double clock_slack);
    void save(double clock_slack);

    std::shared_ptr<Store> store_;
    Play& play_;
    Course& course_;
    Records& records_;
    Changes changes_;

    bool has_found_ = false;
    bool resumes_ = false;
    int first_puzzle_number_ = 0;
    PreferenceTexts chosen_;  ///< what the player has changed: since the launch, and before once that is read
    SystemLook system_look_;

    Preferences sent_preferences_;
    CourseProgress sent_lessons_;
    std::vector<std::int64_t> sent_order_;
    std::optional<SentGame> sent_game_;

    std::vector<std::uint64_t> seen_;
    int puzzle_number_ = 0;
    bool is_puzzle_noted_ = false;
    std::optional<double> clock_zero_;  ///< when the game's clock read 0, by the wall clock, while it runs
    std::optional<FinishedGame> finished_;
};

}  // namespace tilewise
