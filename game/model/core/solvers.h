#pragma once

#include <memory>

#include "game/model/core/executor.h"
#include "solver/tables/table_request.h"

namespace tilewise {

/// What searching in the background takes: somewhere to run, and the pattern tables.
struct Solvers {
    Executor& executor;
    std::shared_ptr<TableStore> tables;
};

}  // namespace tilewise
