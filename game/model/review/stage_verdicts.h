#pragma once

#include "game/model/review/verdict.h"
#include "solver/analysis/stages/stage_review.h"

namespace tilewise {

/// The headline and the tone alone.
Verdict verdict_for(Grade grade, const Par& par);
Verdict verdict_on(const JudgedStage& stage);

/// "fewest 21", "best found 74"
std::string par_text(const Par& par);
/// "This game took 58 moves, 6 of them undone."
std::string total_text(Metric metric, int kept, int undone);
std::string approach_text(Approach approach);

}  // namespace tilewise
