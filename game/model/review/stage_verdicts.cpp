#include "game/model/review/stage_verdicts.h"

#include "solver/puzzle/pushes.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

std::string reason_for(const JudgedStage& stage) {
    const Par& par = stage.par;
    const Filling excess{"length", length_text(par.metric, stage.pushes - par.length())};
    if (stage.retraced > 0)
        // Translators: {length} is such as "6 moves" or "4 slides".
        return tr("Going back over the same steps cost {length}.",
                  {{"length", length_text(par.metric, stage.retraced)}});
    if (stage.grade == Grade::perfect && !par.is_proven) return tr("No shorter way was found.");
    if (stage.grade == Grade::perfect)
        return par.metric == Metric::slides ? tr("Nobody could do this in fewer slides.")
                                            : tr("Nobody could do this in fewer moves.");
    // Translators: "it" is a stage of the solve.
    if (stage.paid_off) return tr("It took longer, but it set up the rest of the game.");
    // Translators: {length} is such as "6 moves" or "4 slides".
    if (stage.was_taught) return tr("This follows the method. Short cuts would save {length}.", {excess});
    // Translators: {length} is such as "6 moves" or "4 slides".
    if (stage.grade == Grade::sharp) return tr("Short cuts would save only {length}.", {excess});
    if (stage.grade == Grade::sound)
        // Translators: {length} is such as "6 moves" or "4 slides".
        return tr("Short cuts would save {length}.", {excess});
    // Translators: {length} is such as "6 moves" or "4 slides".
    return tr("The Coach's method takes {length} here.",
              {{"length", length_text(par.metric, par.by_the_method)}});
}

}  // namespace

Verdict verdict_for(Grade grade, const Par& par) {
    switch (grade) {
        case Grade::perfect:
            // Translators: of a stage done in the fewest moves; "Unbeaten" if no fewer were found.
            return {par.is_proven ? tr_in("a grade", "Perfect") : tr_in("a grade", "Unbeaten"), "",
                    Verdict::Tone::good};
        // Translators: nearly perfect.
        case Grade::sharp: return {tr_in("a grade", "Sharp"), "", Verdict::Tone::good};
        // Translators: good enough: about as long as the taught method.
        case Grade::sound: return {tr_in("a grade", "Steady")};
        case Grade::poor: break;
    }
    return {tr_in("a grade", "The long way round"), "", Verdict::Tone::bad};
}

Verdict verdict_on(const JudgedStage& stage) {
    if (!stage.is_complete) {
        const Filling length{"length", length_text(stage.par.metric, stage.par.length())};
        // Translators: {length} is such as "6 moves" or "4 slides".
        const std::string sentence = tr("From its start, this stage can be done in {length}.", {length});
        return {tr("Not finished yet"), sentence};
    }
    Verdict verdict = verdict_for(stage.grade, stage.par);
    verdict.sentence = reason_for(stage);
    return verdict;
}

std::string par_text(const Par& par) {
    const Filling length{"number", with_commas(par.length())};
    // Translators: the moves or slides that a stage needs. Room is very tight.
    return par.is_proven ? tr("fewest {number}", {length}) : tr("best found {number}", {length});
}

std::string total_text(Metric metric, int kept, int undone) {
    const Filling made{"length", length_text(metric, kept + undone)};
    // Translators: {length} is such as "58 moves" or "30 slides".
    if (undone == 0) return tr("This game took {length}.", {made});
    // Translators: {length} is such as "58 moves" or "30 slides", of which {n} were taken back.
    return tr_count("This game took {length}, {n} of them undone.",
                    "This game took {length}, {n} of them undone.", undone, {made});
}

std::string approach_text(Approach approach) {
    switch (approach) {
        // Translators: "it" is the game, here and below.
        case Approach::rows: return tr("It went by rows.");
        case Approach::columns: return tr("It went by columns.");
        // Translators: a fringe is an outer row and column together.
        case Approach::fringes: return tr("It went by fringes.");
        case Approach::whole: break;
    }
    return tr("It went straight for the goal.");
}

}  // namespace tilewise
