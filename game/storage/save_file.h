#pragma once

#include <chrono>
#include <deque>
#include <filesystem>
#include <functional>
#include <memory>

#include "game/storage/backlog.h"

namespace tilewise {

class SaveReader;
class SaveWriter;

/// The player's file and the handling of its faults, one step at a time, with no thread and no clock.
/// Nothing is written until the file has been read and found sound, or has been repaired.
class SaveFile {
public:
    using Patience = std::chrono::milliseconds;  ///< for another program's lock

    /// What the steps have brought to light.
    struct News {
        std::optional<Found> found;
        std::optional<Expected<std::vector<Record>>> records;
        std::deque<std::string> notices;
    };

    explicit SaveFile(const std::filesystem::path& folder);
    ~SaveFile();

    /// Reads what a launch needs, if that can be done at once.
    void glance();
    void add(const Changes& changes) { backlog_.add(changes); }
    /// Reads what is unread, repairs what is damaged, and writes the backlog. After a fault, call it again.
    void catch_up(Patience patience);
    /// Makes the one file a whole backup.
    void fold_log(Patience patience);
    /// With the games of this run, whether or not they are written.
    Expected<std::vector<FinishedGame>> read_games(std::optional<std::int64_t> id, Patience patience);

    bool is_saving() const { return fault_.empty(); }
    bool has_backlog() const { return !backlog_.is_empty(); }
    bool has_unfolded_log() const { return has_unfolded_log_; }
    News take_news() { return std::exchange(news_, {}); }

private:
    /// Gives the cause of any fault, in the player's words.
    Expected<void> attempt(const std::function<void()>& work);
    void read(Patience patience, const std::function<void(SaveReader&)>& work);
    void read_opening(Patience patience);
    void read_records(Patience patience);
    void read_what_is_unread(Patience patience);
    void repair_file(Patience patience);
    void write(Patience patience);
    SaveWriter& writer(Patience patience);
    void note_new_file();
    void note_fault(std::string notice);

    std::filesystem::path file_;
    std::uint64_t run_;
    std::unique_ptr<SaveWriter> writer_;
    Backlog backlog_;
    News news_;

    bool has_opening_ = false;
    bool has_records_ = false;
    std::optional<std::string> damage_;  ///< what it costs, until it is repaired
    bool is_just_repaired_ = false;
    bool has_unfolded_log_ = false;
    std::string fault_;  ///< as it was last told
};

}  // namespace tilewise
