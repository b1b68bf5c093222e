#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>

#include "solver/catalog.h"
#include "solver/search/memory_budget.h"

namespace tilewise {

/// How to search: everything but the board and the goal.
struct Method {
    const StrategyInfo* strategy = find_strategy("auto");
    const HeuristicInfo* heuristic = nullptr;  ///< null for the strategy's default
    Parameters parameters;
    std::optional<double> time_limit;  ///< seconds; see seconds_for() for the default
    int memory_limit_mb = 1024;

    /// The heuristic that the search will use; null if the strategy takes none.
    const HeuristicInfo* heuristic_in_use() const;
    double seconds_for(Size size) const;

    /// Why this method cannot search boards of a size, if it cannot.
    Expected<void> check(Size size) const;

    bool operator==(const Method&) const = default;
};

enum class Status { solved, unsolvable, exhausted, limit, cancelled, invalid };

std::string_view to_text(Status status);

struct Result {
    Status status = Status::invalid;
    std::string message;  ///< why, unless solved
    Moves moves;
    int lower_bound = 0;           ///< no solution is shorter
    std::optional<Counts> counts;  ///< absent if nothing was searched
    double seconds = 0;
    std::size_t peak_bytes = 0;

    bool solved() const { return status == Status::solved; }
    int length() const { return static_cast<int>(moves.size()); }
    bool is_shortest() const { return solved() && length() == lower_bound; }

    /// Boards on the path for each board generated.
    std::optional<double> efficiency() const;
};

struct Progress {
    Counts counts;
    int lower_bound = 0;
    double seconds = 0;
    std::size_t peak_bytes = 0;
};

/// The one driver of every strategy. It holds a search to its limits, and words the outcome.
class SearchRun {
public:
    /// Searches even an unsolvable board. The method must pass check().
    SearchRun(const Board& start, const Board& goal, const Method& method);

    /// Takes up to this many steps, and returns whether there is more to do. Only time spent here counts.
    bool advance(std::uint64_t steps, const std::stop_token& stop = {});

    Progress progress() const;

    /// The outcome, once advance() has returned false.
    Result result() const;

private:
    enum class Ending { finished, out_of_time, out_of_memory, cancelled };

    std::optional<Ending> take_steps(std::uint64_t steps, const Deadline& deadline);
    std::pair<Status, std::string> explain_failure() const;

    Method method_;
    MemoryBudget memory_;
    Problem problem_;
    std::unique_ptr<Search> search_;
    std::optional<Ending> ending_;
    double seconds_ = 0;
};

/// Solves one board. `on_progress` is called now and then, on the calling thread.
Result solve(const Board& start, const Board& goal, const Method& method = {},
             const std::stop_token& stop = {}, const std::function<void(const Progress&)>& on_progress = {});

}  // namespace tilewise
