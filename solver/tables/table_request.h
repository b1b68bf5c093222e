#pragma once

#include <functional>
#include <memory>
#include <stop_token>

namespace tilewise {

class TableStore;

enum class TableSize { small, large };

/// How to come by pattern tables that are not yet in memory.
struct TableRequest {
    TableSize size = TableSize::small;
    bool may_wait = true;  ///< if not, only tables that are already in memory are given
    int threads = 1;
    std::stop_token stop;
    std::function<void(double done)> on_progress;  ///< from 0 to 1, while tables are built
    std::shared_ptr<TableStore> store;
};

}  // namespace tilewise
