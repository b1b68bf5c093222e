#include "game/model/records/records.h"

#include <algorithm>

namespace tilewise {

Records::Records(Executor& executor, std::shared_ptr<Store> store)
    : store_(std::move(store)), loading_(executor), fetching_(executor) {
    loading_.start([store = store_](auto&) { return store->read_records(); });
}

void Records::update(int today) {
    if (auto outcome = loading_.take(); outcome && *outcome) {
        std::vector<Record>* const loaded = &**outcome;
        for (const Record& newer : records_) {
            std::erase_if(*loaded, [&](const Record& record) { return record.id == newer.id; });
            loaded->push_back(newer);
        }
        records_ = std::move(*loaded);
        recount();
    }
    if (std::exchange(today_, today) != today) streak_ = Streak(records_, today_);
}

void Records::recount() {
    sizes_.clear();
    for (const Record& record : records_) {
        if (std::ranges::find(sizes_, record.size) == sizes_.end()) sizes_.push_back(record.size);
    }
    streak_ = Streak(records_, today_);
    choose(records_.empty() ? standings_.category : Category::of(records_.back()));
}

void Records::choose(Category category) {
    standings_ = Standings(records_, category);
    ++edition_;
}

void Records::put(const Record& record) {
    if (!records_.empty() && records_.back().id == record.id) records_.pop_back();
    const Standings before(records_, Category::of(record));
    const bool counts = !record.help.any() && record.level != Level::other;
    const bool is_fastest = !record.was_seen && record.seconds < before.best_seconds.value_or(0);
    const bool is_fewest = record.moves_made < before.fewest_moves.value_or(0);
    feat_ = !counts ? "" : is_fastest ? "Best time yet" : is_fewest ? "Fewest moves yet" : "";
    records_.push_back(record);
    recount();
}

std::vector<Size> Records::sizes() const {
    std::vector<Size> sizes = sizes_;
    if (std::ranges::find(sizes, standings_.category.size) == sizes.end())
        sizes.push_back(standings_.category.size);
    std::ranges::sort(sizes, {}, [](Size size) { return std::pair(size.cells(), size.width); });
    return sizes;
}

void Records::fetch(std::int64_t id, Purpose purpose) {
    fetching_.start([store = store_, id, purpose](auto&) {
        const std::vector<FinishedGame> games = store->read_games(id);
        return std::pair(games.empty() ? std::nullopt : std::optional(games.front()), purpose);
    });
}

std::function<std::string()> Records::csv_maker() const {
    return [store = store_] { return to_csv(store->read_games(std::nullopt)); };
}

}  // namespace tilewise
