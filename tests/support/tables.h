#pragma once

#include "solver/solve.h"
#include "solver/tables/table_store.h"

namespace tilewise {

/// Tests share one store, so that each table is built only once.
inline SearchContext test_context() {
    return {.store = default_table_store()};
}

inline TableRequest test_tables() {
    return {.store = default_table_store()};
}

}  // namespace tilewise
