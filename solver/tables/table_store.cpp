#include "solver/tables/table_store.h"

#include <algorithm>
#include <condition_variable>
#include <list>
#include <mutex>
#include <tuple>

#include "solver/tables/pattern_builder.h"
#include "solver/tables/table_cache.h"

namespace tilewise {
namespace {

using SharedTable = std::shared_ptr<const PatternTable>;

SharedTable load_or_build(const PatternKey& key, const TableRequest& request) {
    const auto table = std::make_shared<PatternTable>(key);
    const TableCache cache;
    if (cache.load(*table)) return table;
    if (!build_table(*table, request)) return nullptr;
    std::ignore = cache.store(*table);
    return table;
}

class Store {
public:
    SharedTable obtain(const PatternKey& key, const TableRequest& request) {
        std::unique_lock lock(mutex_);
        SharedTable table = find(key);
        if (table || !request.may_wait) return table;
        changed_.wait(lock, request.stop,
                      [&] { return (table = find(key)) || !std::ranges::count(in_the_making_, key); });
        if (table || request.stop.stop_requested()) return table;

        in_the_making_.push_back(key);
        lock.unlock();
        try {
            table = load_or_build(key, request);
        } catch (...) {
            finish(key, nullptr);
            throw;
        }
        finish(key, table);
        return table;
    }

private:
    SharedTable find(const PatternKey& key) {
        const auto found =
            std::ranges::find_if(tables_, [&](const SharedTable& table) { return table->key() == key; });
        if (found == tables_.end()) return nullptr;
        tables_.splice(tables_.begin(), tables_, found);
        return tables_.front();
    }

    void finish(const PatternKey& key, const SharedTable& table) {
        constexpr std::size_t most_bytes_kept = 400'000'000;
        const std::scoped_lock lock(mutex_);
        in_the_making_.remove(key);
        if (table) tables_.push_front(table);
        std::size_t bytes = 0;
        tables_.remove_if(
            [&](const SharedTable& kept) { return (bytes += kept->words().size_bytes()) > most_bytes_kept; });
        changed_.notify_all();
    }

    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::list<SharedTable> tables_;  ///< most recently used first
    std::list<PatternKey> in_the_making_;
};

}  // namespace

std::shared_ptr<const PatternTable> obtain_table(const PatternKey& key, const TableRequest& request) {
    static Store store;
    return store.obtain(key, request);
}

}  // namespace tilewise
