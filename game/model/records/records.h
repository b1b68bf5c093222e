#pragma once

#include "game/model/core/exporter.h"
#include "game/model/core/job.h"
#include "game/model/records/archive.h"
#include "game/model/records/commands.h"
#include "game/model/records/standings.h"
#include "game/model/records/trend.h"

namespace tilewise {

/// Every finished game, and the standings of one category of them.
class Records {
public:
    /// A game with all that its purpose needs.
    struct Fetched {
        Puzzle puzzle;
        Moves moves;
        std::vector<double> pauses;
        Purpose purpose;
    };

    Records(Executor& executor, std::shared_ptr<Archive> archive)
        : archive_(std::move(archive)), fetching_(executor) {}

    void apply(const RecordsCommand& command);
    void update(int today);
    /// Until it is, only the games of this launch are here.
    bool is_read() const { return is_read_; }
    /// Why the earlier games cannot be read, in a sentence; empty if there is no such fault.
    const std::string& fault() const { return fault_; }
    /// Adds a game, or corrects the last one.
    void put(const Record& record);
    /// Adds games that are not here yet, each in its place by date.
    void add_restored(std::span<const Record> restored);

    std::span<const Record> all() const { return records_; }
    std::span<const Record> abandoned() const { return abandoned_; }
    const BestStars& daily_stars() const { return daily_stars_; }
    const BestStars& rung_stars() const { return rung_stars_; }
    /// Keeps the standings of the kind of game that is in play.
    void follow(Category in_play);
    const Standings& standings_in_play() const { return in_play_; }
    bool has_other_modes() const { return has_other_modes_; }
    /// The sizes that have games, and that of the standings; smallest first.
    std::vector<Size> sizes() const;
    /// Of the last game's category, until another is chosen.
    const Standings& standings() const { return standings_; }
    /// The id of a game of the standings: the last, until another is picked.
    std::optional<std::int64_t> picked() const { return picked_; }
    const Trend& trend() const { return trend_; }
    RecordsPart part() const { return part_; }
    /// In days since 1970.
    int today() const { return today_; }
    const Streak& streak() const { return streak_; }
    /// Rises whenever the standings change.
    int edition() const { return edition_; }
    /// What the last game put has beaten: "Best time yet"; empty if nothing.
    const std::string& feat() const { return feat_; }

    /// A game's board and moves, once Fetch has read them in the background.
    std::optional<Expected<Fetched>> take_fetched() { return fetching_.take(); }
    /// The CSV of all games. It fails rather than leave out games that it cannot read.
    Export csv_export() const;

private:
    void on(const command::records::Choose& request);
    void on(const command::records::Pick& request);
    void on(const command::records::Chart& request);
    void on(const command::records::Show& request) { part_ = request.part; }
    void on(const command::records::Fetch& request);

    void choose(Category category);
    void fetch(std::int64_t id, Purpose purpose);
    void take_in(std::vector<Record> saved);
    void recount();

    std::shared_ptr<Archive> archive_;
    Job<Fetched> fetching_;
    bool is_read_ = false;
    std::string fault_;
    std::vector<Record> of_this_launch_;
    std::vector<Record> restored_;
    std::vector<Record> records_;
    std::vector<Record> abandoned_;
    BestStars daily_stars_;
    BestStars rung_stars_;
    bool has_other_modes_ = false;
    Standings in_play_{{}, {}};
    std::optional<Category> followed_;  ///< until the records change
    std::vector<Size> sizes_;
    Standings standings_{{}, {}};
    std::optional<std::int64_t> picked_;
    Trend trend_;
    RecordsPart part_ = RecordsPart::summary;
    int today_ = 0;
    Streak streak_{{}, 0};
    int edition_ = 0;
    std::string feat_;
};

}  // namespace tilewise
