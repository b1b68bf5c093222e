#pragma once

#include <memory>

#include "solver/tables/pattern_table.h"
#include "solver/tables/table_request.h"

namespace tilewise {

/// A table from memory, else from the cache, else newly built. Null if the request was stopped, or may not
/// wait. Any thread may ask; those that want the same table share the work of the first.
std::shared_ptr<const PatternTable> obtain_table(const PatternKey& key, const TableRequest& request);

}  // namespace tilewise
