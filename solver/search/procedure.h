#pragma once

#include <string_view>

#include "solver/search/conventions.h"

namespace tilewise {

/// What a learner is told of a strategy that grows a tree: what it keeps, and the rules that set it apart.
struct Procedure {
    enum class Keeps { open_list, path, two_frontiers, layers };
    /// The number by which it tells nodes apart.
    enum class Score { depth, estimate, sum, weighted_sum };

    Keeps keeps = Keeps::open_list;
    Score score = Score::depth;
    std::string_view takes;           ///< the rule for the next node
    std::string_view places;          ///< the rule for its children
    std::string_view chosen;          ///< why a node was next; {} stands for its score
    Repeats repeats = Repeats::drop;  ///< unless another convention is chosen
    bool is_sorted = false;           ///< whether its score orders OPEN, so that there can be ties
    bool places_at_head = false;      ///< of an OPEN that is not sorted
};

namespace procedure {

using Keeps = Procedure::Keeps;
using Score = Procedure::Score;

inline constexpr std::string_view takes_head = "Move the head of OPEN to CLOSED.";
inline constexpr std::string_view takes_least_f = "Move the board of least f to CLOSED.";
inline constexpr std::string_view adds_children = "Add its new children to OPEN.";
inline constexpr std::string_view was_head = "was at the head of OPEN";
inline constexpr std::string_view had_least_f = "had the least f ({})";

// clang-format off
inline constexpr Procedure queue{Keeps::open_list, Score::depth, takes_head,
    "Put its new children at the tail of OPEN.", "had waited longest in OPEN"};
inline constexpr Procedure stack{Keeps::open_list, Score::depth, takes_head,
    "Put each new child at the head of OPEN.", "was the newest in OPEN", Repeats::drop, false, true};
inline constexpr Procedure sorted_queue{Keeps::open_list, Score::sum, takes_head,
    "Put its new children at the tail, by f.", was_head};
inline constexpr Procedure sorted_stack{Keeps::open_list, Score::sum, takes_head,
    "Put its new children at the head, by f.", was_head, Repeats::drop, false, true};
inline constexpr Procedure best_first{Keeps::open_list, Score::sum, takes_least_f, adds_children, had_least_f,
    Repeats::drop, true};
inline constexpr Procedure a_star{Keeps::open_list, Score::sum, takes_least_f, adds_children, had_least_f,
    Repeats::update, true};
inline constexpr Procedure weighted{Keeps::open_list, Score::weighted_sum, takes_least_f, adds_children, had_least_f,
    Repeats::update, true};
inline constexpr Procedure greedy{Keeps::open_list, Score::estimate, "Move the board of least h to CLOSED.",
    adds_children, "had the least h ({})", Repeats::drop, true};
inline constexpr Procedure uniform_cost{Keeps::open_list, Score::depth, "Move the board of least g to CLOSED.",
    adds_children, "had the least g ({})", Repeats::update, true};
inline constexpr Procedure deepening{Keeps::path, Score::depth, "Go down to the next untried child.",
    "At the bound's depth, turn back.", "is at depth {}"};
inline constexpr Procedure deepening_on_f{Keeps::path, Score::sum, "Otherwise go down to it.",
    "Make the next untried child; if its f passes the bound, cut it off.", "has f = {}"};
inline constexpr Procedure two_ended{Keeps::two_frontiers, Score::depth, "Take the smaller frontier's layer in turn.",
    "Add new children to that frontier.", "was next, at depth {}"};
inline constexpr Procedure beam{Keeps::layers, Score::estimate, "Examine the layer's next board.",
    "Add its new children to the next layer.", "had the least h ({}) left in its layer"};
// clang-format on

}  // namespace procedure
}  // namespace tilewise
