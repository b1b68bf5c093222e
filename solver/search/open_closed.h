#pragma once

#include <memory>

#include "solver/search/search.h"

/// The classic strategies: one OPEN/CLOSED loop, with different rules for placing children.
namespace tilewise {

std::unique_ptr<Search> breadth_first(const Problem& problem);
std::unique_ptr<Search> depth_first(const Problem& problem);
std::unique_ptr<Search> bounded_depth_first(const Problem& problem);
std::unique_ptr<Search> best_first(const Problem& problem);
std::unique_ptr<Search> local_best_first(const Problem& problem);
std::unique_ptr<Search> hill_climbing(const Problem& problem);
std::unique_ptr<Search> uniform_cost(const Problem& problem);
std::unique_ptr<Search> a_star(const Problem& problem);
std::unique_ptr<Search> greedy(const Problem& problem);
std::unique_ptr<Search> weighted_a_star(const Problem& problem);

}  // namespace tilewise
