#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "solver/support/system/turns.h"

namespace tilewise {

/// Keeps one shared, immutable value for each key, for any thread. For small tables with few keys.
/// Work that takes turns in `make` is not held off by the lock, so a value may then be made twice.
template <typename Key, typename Value>
class Memo {
public:
    template <typename Make>
    std::shared_ptr<const Value> get(const Key& key, Make make) {
        const std::scoped_lock lock(mutex_);
        auto& value = values_[key];
        if (!value) value = std::make_shared<const Value>(make());
        return value;
    }

private:
    std::mutex mutex_;
    std::map<Key, std::shared_ptr<const Value>> values_;
};

}  // namespace tilewise
