#include "solver/analysis/marking/verdict.h"

#include "solver/puzzle/solvability.h"

namespace tilewise {
namespace {

std::string rules_text(const Fit& fit, const Method& method, Notation notation) {
    Method fitting = method;
    fitting.parameters = fit.parameters;
    std::vector<std::string> rules;
    for (const SearchOption* option : changes_between(method, fit.parameters))
        rules.push_back(option->stated(fitting.as_followed(), notation));
    return listed(rules);
}

std::string values_verdict(const Marking& marking) {
    const std::vector<Marking::WrongValue>& values = marking.wrong_values;
    if (values.empty()) return "";
    const auto& [step, name, found, expected] = values.front();
    std::string first =
        // Translators: "It" is a student's log.
        name == "length" ? tr_count("It gives the solution's length as {found}, but that has {n} move.",
                                    "It gives the solution's length as {found}, but that has {n} moves.",
                                    static_cast<std::uint64_t>(expected), {{"found", value_text(found)}})
                         // Translators: {name} is g, h or f.
                         : tr("At step {step}, {name} is {found}, and should be {expected}.",
                              {{"step", step},
                               {"name", name},
                               {"found", value_text(found)},
                               {"expected", value_text(expected)}});
    // Values are judged only as far as the boards agree.
    if (values.size() == 1 || marking.difference) return first;
    return sentences(
        {first, tr_count("In all, {n} value is wrong.", "In all, {n} values are wrong.", values.size())});
}

std::string path_verdict(const Marking::Path& path) {
    if (path.illegal_move)
        // Translators: {move} is its number.
        return tr("This is no solution: move {move} is not legal.", {{"move", *path.illegal_move}});
    if (!path.is_solved)
        return tr_count("A legal path of {n} move, but it does not reach the goal.",
                        "A legal path of {n} moves, but it does not reach the goal.", path.length);
    if (!path.is_shortest)
        return tr_count("A legal solution of {n} move. Whether it is the shortest could not be proven.",
                        "A legal solution of {n} moves. Whether it is the shortest could not be proven.",
                        path.length);
    if (*path.is_shortest)
        return tr_count("A legal solution of {n} move, and none is shorter.",
                        "A legal solution of {n} moves, and none is shorter.", path.length);
    if (!path.shortest)
        return tr_count("A legal solution of {n} move, but there is a shorter one.",
                        "A legal solution of {n} moves, but there is a shorter one.", path.length);
    return tr_count("A legal solution of {n} move, but the shortest has {shortest}.",
                    "A legal solution of {n} moves, but the shortest has {shortest}.", path.length,
                    {{"shortest", *path.shortest}});
}

std::string moves_verdict(const Marking& marking) {
    if (!marking.has_wrong_moves()) return "";
    return marking.listed_moves == Marking::ListedMoves::backwards
               ? tr("The solution's moves are listed backwards.")
               : tr("The solution's moves do not lead to the goal.");
}

std::string checked_text(const Marking& marking) {
    // Translators: this, "the solution's length" and "the solution's moves" go in "Only these were checked".
    std::vector<std::string> things{tr("the order of the boards")};
    for (const std::string_view name : marking.values_checked)
        things.push_back(name == "length" ? tr("the solution's length") : std::string(name));
    if (marking.listed_moves == Marking::ListedMoves::right) things.push_back(tr("the solution's moves"));
    return tr("Only these were checked: {things}.", {{"things", listed(things)}});
}

std::string difference_verdict(const Marking& marking, const Method& method, Notation notation) {
    const Marking::Difference& difference = *marking.difference;
    // After a cause has been named, the search's own reason, such as a tie, would read as a second one.
    if (!marking.diagnoses.empty() || !marking.wrong_values.empty())
        return difference.expected
                   ? tr("Step {step} took another board than the search does.", {{"step", difference.step}})
                   : difference.why;
    if (marking.differs_only_in_ties())
        // Translators: "This" is a student's log.
        return sentences({tr("This is a sound search, but with its own rule for ties."), difference.why});
    if (marking.own_ties)
        return sentences({difference.why,
                          // Translators: "that" is a tie that a student's program broke another way.
                          tr("Another rule for ties would allow that, but not the following."),
                          marking.own_ties->fault});
    if (!marking.nearest) return sentences({difference.why, tr("No other conventions give this log.")});
    return sentences(
        // Translators: "This" is a student's log. {rules} are whole clauses, such as "ties go to the older
        // board", which may go after a colon.
        {tr("This follows other conventions, in which {rules}.",
            {{"rules", rules_text(*marking.nearest, method, notation)}}),
         difference.why});
}

std::string order_verdict(const Marking& marking, const Method& method, Notation notation) {
    const std::optional<Fit>& fit = marking.nearest;
    if (marking.difference) return difference_verdict(marking, method, notation);
    if (!marking.matches()) return tr("The boards come in the right order.");
    if (marking.is_whole)
        return tr_count("Right, in all {n} step.", "Right, in all {n} steps.", marking.steps);
    const std::string so_far =
        tr_count("Right so far, which is {n} step.", "Right so far, which is {n} steps.", marking.steps);
    if (!fit || !fit->is_whole) return sentences({so_far, tr("The search goes on.")});
    return sentences(
        // Translators: {rules} are whole clauses, such as "ties go to the older board", which may go after a
        // colon.
        {so_far, tr("The search goes on, unless {rules}.", {{"rules", rules_text(*fit, method, notation)}})});
}

}  // namespace

LogGrade grade_of(const Marking& marking) {
    if (marking.kind == Marking::Kind::unclear) return LogGrade::unclear;
    if (!marking.wrong_values.empty() || marking.has_wrong_moves()) return LogGrade::wrong;
    if (marking.path) return marking.path->is_solved ? LogGrade::solution : LogGrade::wrong;
    if (marking.difference)
        return marking.nearest || marking.differs_only_in_ties() ? LogGrade::other_conventions
                                                                 : LogGrade::wrong;
    return marking.is_whole ? LogGrade::right : LogGrade::right_so_far;
}

Phrase label_of(LogGrade grade) {
    switch (grade) {
        case LogGrade::right: return phrase_in("a verdict: correct", "Right");
        case LogGrade::right_so_far: return phrase("Right so far");
        // Translators: a verdict: it would be correct under those.
        case LogGrade::other_conventions: return phrase("Other conventions");
        case LogGrade::solution: return phrase("A solution only");
        case LogGrade::unclear: return phrase("Cannot tell");
        case LogGrade::wrong: break;
    }
    return phrase_in("a verdict", "Wrong");
}

std::string verdict_text(const Marking& marking, const Method& method, Notation notation) {
    if (marking.kind == Marking::Kind::unclear)
        return as_sentence(tr("This log cannot be marked: {cause}", {{"cause", marking.message}}));
    std::vector<std::string> told;
    if (marking.path) {
        told.push_back(path_verdict(*marking.path));
        if (marking.path->is_solved && marking.nearest) {
            // Translators: that is, if the log is read as a list of the boards examined. {rules} are whole
            // clauses, such as "ties go to the older board", which may go after a colon.
            told.push_back(tr("As the boards examined, it is right if {rules}.",
                              {{"rules", rules_text(*marking.nearest, method, notation)}}));
        } else if (marking.path->is_solved && !marking.lines.empty()) {
            told.push_back(tr("These are not the boards that the search examines."));
        }
    }
    for (const Marking::Diagnosis& diagnosis : marking.diagnoses) {
        const bool is_sure = !marking.path && marking.diagnoses.size() == 1;
        if (!is_sure) told.push_back(tr("This mistake would give the same log."));
        told.push_back(diagnosis.text);
    }
    const bool is_told = !marking.path && !marking.diagnoses.empty() && marking.diagnoses.front().evidence;
    if (!is_told) told.push_back(values_verdict(marking));
    told.push_back(moves_verdict(marking));
    if (!marking.path) told.push_back(order_verdict(marking, method, notation));
    if (!is_solvable(*marking.start, *marking.goal))
        told.push_back(tr("No moves lead from this start to this goal."));
    if (marking.matches()) told.push_back(checked_text(marking));
    return sentences(told);
}

std::string group_text(const Marking::Group& group) {
    const std::string lines = group.first_line == group.last_line
                                  ? tr("Line {line}", {{"line", with_commas(group.first_line)}})
                                  : tr("Lines {first} to {last}", {{"first", with_commas(group.first_line)},
                                                                   {"last", with_commas(group.last_line)}});
    // Translators: {lines} is such as "Lines 13 to 190".
    if (group.boards == 0) return tr("{lines}: the moves", {{"lines", lines}});
    // Translators: {lines} is such as "Lines 13 to 190", and {sample} is quoted from the log.
    return tr_count("{lines}: {n} board, like “{sample}”", "{lines}: {n} boards, like “{sample}”",
                    group.boards, {{"lines", lines}, {"sample", group.sample}});
}

}  // namespace tilewise
