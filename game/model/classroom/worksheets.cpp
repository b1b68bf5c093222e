#include "game/model/classroom/worksheets.h"

#include <cassert>

namespace tilewise {

Board Worksheets::goal(Size size) const {
    const Board* const arrangement = plan_.goal.arrangement();
    return arrangement != nullptr ? *arrangement : plan_.goal.for_size(size).value();
}

void Worksheets::update(Size size, const Method& method) {
    set_.ask({goal(size), method, plan_}, [tables = solvers_.tables](const auto& question,
                                                                     const std::stop_token& stop) {
        const auto& [its_goal, its_method, plan] = question;
        const WorksheetRequest request{
            its_goal,         its_method, plan.count, plan.examined, static_cast<std::uint64_t>(plan.seed),
            plan.is_revealing};
        return choose_exercises(request, {.stop = stop, .store = tables})
            .map([&](std::vector<Report> exercises) { return Set{request, std::move(exercises)}; });
    });
}

Export Worksheets::file(WorksheetFile which) const {
    assert(set_.value() != nullptr);
    return {name_of(which), [which, chosen = **set(), tables = solvers_.tables] {
                return write_worksheet(which, chosen.request, chosen.exercises, Notation::blank,
                                       {.store = tables});
            }};
}

}  // namespace tilewise
