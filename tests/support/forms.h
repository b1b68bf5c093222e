#pragma once

#include <functional>
#include <string>
#include <vector>

#include "solver/puzzle/board.h"
#include "solver/support/random.h"

namespace tilewise {

/// One of the ways in which people write a board.
struct Form {
    std::string name;
    std::function<bool(Size)> fits;
    std::function<std::string(const Board&, Random&)> write;
};

std::vector<Form> written_forms();

}  // namespace tilewise
