#pragma once

#include "solver/solve.h"

namespace tilewise {

/// The result of a search whose job failed.
inline Result failed_search(const std::string& cause) {
    return {.status = Status::limit, .message = "The search could not go on: " + cause + "."};
}

}  // namespace tilewise
