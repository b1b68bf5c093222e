#pragma once

#include "solver/tables/table_request.h"

namespace tilewise {

struct Settings {
    TableSize tables = TableSize::small;
    bool arrows_move_blank = false;
};

}  // namespace tilewise
