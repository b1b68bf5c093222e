#include "solver/tables/table_store.h"

#include <algorithm>
#include <chrono>
#include <tuple>

#include "solver/support/checkpoint.h"
#include "solver/support/failures.h"
#include "solver/support/system/machine.h"
#include "solver/tables/pattern_builder.h"

namespace tilewise {

TableStore::Table TableStore::obtain(const PatternKey& key, const TableRequest& request) {
    constexpr std::chrono::milliseconds time_between_checkpoints(5);
    while (true) {
        const bool is_stopped = must_stop(request.stop);
        std::unique_lock lock(mutex_);
        if (Table table = find(key)) return table;
        if (is_stopped || !request.may_wait) return nullptr;
        if (std::ranges::find(in_the_making_, key) == in_the_making_.end()) {
            in_the_making_.push_back(key);
            break;
        }
        changed_.wait_for(lock, time_between_checkpoints);
        lock.unlock();
        wait_a_turn();
    }
    Table table;
    try {
        table = load_or_build(key, request);
    } catch (...) {
        end_making(key, nullptr);
        throw;
    }
    end_making(key, table);
    return table;
}

TableStore::Table TableStore::load_or_build(const PatternKey& key, const TableRequest& request) const {
    try {
        const auto table = std::make_shared<PatternTable>(key);
        if (cache_.load(*table)) return table;
        if (!build_table(*table, request)) return nullptr;
        std::ignore = cache_.store(*table);
        return table;
    } catch (const std::bad_alloc&) {
        throw NoMemoryForTables();
    }
}

void TableStore::end_making(const PatternKey& key, const Table& table) {
    const std::scoped_lock lock(mutex_);
    in_the_making_.remove(key);
    changed_.notify_all();
    if (table) keep(table);
}

TableStore::Table TableStore::find(const PatternKey& key) {
    const auto found = std::ranges::find_if(tables_, [&](const Table& table) { return table->key() == key; });
    if (found == tables_.end()) return nullptr;
    tables_.splice(tables_.begin(), tables_, found);
    return tables_.front();
}

void TableStore::keep(Table table) {
    constexpr std::size_t most_bytes_kept = 400'000'000;
    tables_.push_front(std::move(table));
    std::size_t bytes = 0;
    for (const Table& kept : tables_) bytes += kept->words().size_bytes();
    while (bytes > most_bytes_kept) {
        bytes -= tables_.back()->words().size_bytes();
        tables_.pop_back();
    }
}

std::shared_ptr<TableStore> default_table_store() {
    static const auto store = std::make_shared<TableStore>(usual_cache_folder());
    return store;
}

}  // namespace tilewise
