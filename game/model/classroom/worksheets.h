#pragma once

#include <tuple>

#include "game/model/classroom/commands.h"
#include "game/model/core/answer.h"
#include "game/model/core/exporter.h"
#include "game/model/core/solvers.h"
#include "solver/analysis/classroom/worksheet_pages.h"

namespace tilewise {

/// Exercises for the size and the search in the Lab, with a goal of their own.
class Worksheets {
public:
    struct Set {
        WorksheetRequest request;
        std::vector<Report> exercises;
    };

    explicit Worksheets(Solvers solvers) : solvers_(std::move(solvers)), set_(solvers_.executor) {}

    const WorksheetPlan& plan() const { return plan_; }
    void set_plan(const WorksheetPlan& plan) { plan_ = plan; }
    void set_goal(GoalChoice goal) { plan_.goal = std::move(goal); }
    void update(Size size, const Method& method);
    /// A goal that is one arrangement has a size of its own.
    Board goal(Size size) const;

    /// Null while they are being chosen.
    const Expected<Set>* set() const { return set_.outcome(); }
    /// There must be a set.
    Export file(WorksheetFile which) const;

private:
    Solvers solvers_;
    WorksheetPlan plan_;
    Answer<std::tuple<Board, Method, WorksheetPlan>, Set> set_;
};

}  // namespace tilewise
