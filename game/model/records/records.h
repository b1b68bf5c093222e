#pragma once

#include "game/model/core/job.h"
#include "game/model/records/standings.h"
#include "game/model/saving/store.h"

namespace tilewise {

/// Every finished game, and the standings of one category of them.
class Records {
public:
    enum class Purpose { replay, review, try_again };

    /// Reads the earlier games in the background.
    Records(Executor& executor, std::shared_ptr<Store> store);

    void update(int today);
    bool is_loading() const { return loading_.is_running(); }
    /// Adds a game, or corrects the last one.
    void put(const Record& record);

    std::span<const Record> all() const { return records_; }
    /// The sizes that have games, and that of the standings; smallest first.
    std::vector<Size> sizes() const;
    /// Of the last game's category, until another is chosen.
    const Standings& standings() const { return standings_; }
    void choose(Category category);
    const Streak& streak() const { return streak_; }
    /// Rises whenever the standings change.
    int edition() const { return edition_; }
    /// What the last game put has beaten: "Best time yet"; empty if nothing.
    const std::string& feat() const { return feat_; }

    /// Reads a game's board and moves in the background.
    void fetch(std::int64_t id, Purpose purpose);
    /// The game is absent if it could not be read.
    std::optional<std::pair<std::optional<FinishedGame>, Purpose>> take_fetched() {
        const auto fetched = fetching_.take();
        if (!fetched) return std::nullopt;
        return fetched->value_or(std::pair(std::nullopt, Purpose::review));
    }
    /// Makes the CSV of all games, on any thread.
    std::function<std::string()> csv_maker() const;

private:
    void recount();

    std::shared_ptr<Store> store_;
    Job<std::vector<Record>> loading_;
    Job<std::pair<std::optional<FinishedGame>, Purpose>> fetching_;
    std::vector<Record> records_;
    std::vector<Size> sizes_;
    Standings standings_{{}, {}};
    int today_ = 0;
    Streak streak_{{}, 0};
    int edition_ = 0;
    std::string feat_;
};

}  // namespace tilewise
