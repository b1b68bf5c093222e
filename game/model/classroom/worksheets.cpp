#include "game/model/classroom/worksheets.h"

#include <cassert>

#include <fmt/ranges.h>

#include "solver/options.h"

namespace tilewise {
namespace {

/// Four digits that the files of one set share, so that no key is taken for another's.
std::string mark_of(const Worksheets::Set& set) {
    std::string all = method_text(set.request.method) +
                      fmt::to_string(fmt::join(convention_flags(set.request.method), " "));
    for (const Report& exercise : set.exercises) all += to_text(exercise.start) + to_text(exercise.goal);
    return fmt::format("{:04}", std::hash<std::string>()(all) % 10'000);
}

}  // namespace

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
    std::string name = name_of(which);
    name.insert(name.rfind('.'), "-" + mark_of(**set()));
    return {name, [which, chosen = **set(), tables = solvers_.tables] {
                return write_worksheet(which, chosen.request, chosen.exercises, Notation::blank,
                                       {.store = tables});
            }};
}

}  // namespace tilewise
