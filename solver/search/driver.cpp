#include "solver/search/memory_budget.h"
#include "solver/search/search.h"

namespace tilewise {
namespace {

std::optional<Ending> take_steps(Search& search, std::uint64_t steps, const Deadline& deadline) {
    constexpr std::uint64_t steps_between_checkpoints = 256;
    try {
        for (std::uint64_t taken = 1; taken <= steps; ++taken) {
            if (!search.step(deadline)) return Ending::finished;
            if (taken % steps_between_checkpoints == 0 && deadline.has_passed()) break;
        }
    } catch (const MemoryLimitReached&) {
        return Ending::memory_limit;
    } catch (const std::bad_alloc&) {
        return Ending::out_of_memory;
    }
    if (deadline.has_passed()) return Ending::time_limit;
    return std::nullopt;
}

}  // namespace

std::optional<Ending> drive(Search& search, std::uint64_t steps, const Deadline& deadline) {
    if (must_stop(deadline.stop)) return Ending::cancelled;
    const std::optional<Ending> ending = take_steps(search, steps, deadline);
    return must_stop(deadline.stop) ? Ending::cancelled : ending;
}

}  // namespace tilewise
