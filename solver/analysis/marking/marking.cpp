#include "solver/analysis/marking/marking.h"

#include <cassert>

#include "solver/analysis/marking/diagnosis.h"
#include "solver/analysis/marking/difference.h"
#include "solver/analysis/marking/doubts.h"
#include "solver/analysis/marking/forms.h"
#include "solver/analysis/marking/groups.h"
#include "solver/analysis/marking/letters.h"
#include "solver/analysis/marking/ties.h"
#include "solver/analysis/report.h"
#include "solver/puzzle/solvability.h"
#include "solver/reading/move_reader.h"
#include "solver/support/text.h"

namespace tilewise {
namespace {

/// The goal that a log states, or else the named one at which it ends without meeting the usual one.
Expected<Board> goal_for(const Log& log, const Board& start, const Assignment& assignment) {
    Expected<Board> usual = assignment.goal.for_size(start.size());
    if (assignment.is_goal_fixed || log.sightings.empty()) return usual;
    if (const std::optional<int> stated = goal_stated_in(log, start)) return log.board_at(*stated);
    if (!usual) usual = standard_goal(start.size());
    const Board& last = log.boards[log.sightings.back().board];
    const bool is_other =
        last != start && name_of_goal(last) != nullptr && std::ranges::count(log.boards, *usual) == 0;
    return is_other ? last : usual;
}

class Marker {
public:
    Marker(const Log& log, const Assignment& assignment, const Board& start, const Board& goal,
           const SearchContext& context, bool is_brief)
        : log_(log),
          assignment_(assignment),
          method_(assignment.method),
          start_(start),
          goal_(goal),
          context_(context),
          is_brief_(is_brief),
          marking_{.start = start, .goal = goal} {}

    Marking run() && {
        std::vector<LogReading> readings = readings_of(log_, start_, goal_);
        if (readings.empty() && judge_moves()) return std::move(marking_);
        // One board is no sign of a search, unless it is the one that was set: a log may stop that early.
        if (readings.empty() && log_.sightings.size() == 1 && assignment_.start == start_in(log_))
            readings.push_back({.steps = {0}});
        // It may be the search of another board.
        if (readings.empty() && !log_.sightings.empty()) readings = readings_of(log_, start_in(log_), goal_);
        if (readings.empty()) {
            marking_.message =
                log_.sightings.empty()
                    // Translators: "it" is a student's log, here and below. {size} is such as 3×3.
                    ? tr("it holds no {size} board, and no list of moves", {{"size", to_text(start_.size())}})
                    : tr("its boards do not follow from one another, as the steps of a search do");
            return std::move(marking_);
        }
        const auto likeliest = likeliest_of(readings);
        std::rotate(readings.begin(), likeliest, likeliest + 1);
        logs::keep_distinct(readings);
        for (const LogReading& reading : readings) marking_.groups.push_back(logs::group_of(log_, reading));
        marking_.group = assignment_.group.value_or(0);
        if (marking_.group >= std::ssize(readings)) {
            // Translators: groups of the log's lines.
            marking_.message = tr_count("it has only {n} group", "it has only {n} groups", readings.size());
            marking_.group = 0;
        } else {
            judge(readings[marking_.group]);
            if (!assignment_.group && may_be_another_strategy(readings))
                withhold(
                    tr("it holds a search that is not the one that was set, and boards that may be either "
                       "its solution or a second search"));
        }
        return std::move(marking_);
    }

private:
    /// The first, unless that is wrong and the words of the log set apart another that is wholly right.
    std::vector<LogReading>::iterator likeliest_of(std::vector<LogReading>& readings) {
        const LogReading& first = readings.front();
        const auto is_right = [&](const LogReading& reading) {
            if (&reading != &first) {
                const bool is_another_run =
                    reading.jumps > 0 && (reading.first() > first.last() || reading.last() < first.first());
                const bool spans_first = first.size() > 2 &&
                                         reading.last() >= first.steps[first.size() - 2] &&
                                         reading.first() < first.steps[2] &&
                                         reading.second() < first.last() && !reading.is_summary;
                if (reading.cue == logs::Cue::indentation || (reading.is_of_lists && !first.is_of_lists) ||
                    !(is_another_run || spans_first))
                    return false;
            }
            return follow(steps_of(reading), method_, context_).is_whole;
        };
        const auto right = readings.size() > 1 ? std::ranges::find_if(readings, is_right) : readings.end();
        return right != readings.end() ? right : readings.begin();
    }

    std::string_view summary_after(const LogReading& reading) const {
        const std::size_t begin = log_.line_starts[log_.sightings[reading.last()].last_line + 1];
        // Another search may follow, with a summary of its own.
        const bool is_only_search = reading.unexplained <= 2;
        return is_only_search ? log_.part(begin, log_.text.size()) : log_.below(reading.last());
    }

    /// Whether the last board is the goal, in words that none of the boards just before it has.
    bool is_goal_announced() const {
        constexpr int boards_compared = 12;
        const int last = static_cast<int>(log_.sightings.size()) - 1;
        for (int other = std::max(0, last - boards_compared); other < last; ++other) {
            if (logs::are_alike(log_, other, last)) return false;
        }
        return log_.board_at(last) == goal_;
    }

    /// A goal that is announced in other words than the steps may not have been examined.
    Steps steps_of(const LogReading& reading) const {
        Steps steps{start_, goal_};
        for (const int step : reading.steps)
            steps.boards.push_back(step == LogReading::unseen ? &start_ : &log_.board_at(step));
        const int size = reading.size();
        if (!reading.ends_at_goal) {
            const std::string_view summary = summary_after(reading);
            steps.tells_of_goal = is_goal_announced() || logs::length_stated(summary) ||
                                  logs::mentions(summary, {"goal", "solved", "solution", "found", "path"});
        } else if (size > 2 && !logs::are_alike(log_, reading.steps[size - 2], reading.steps[size - 1]) &&
                   method_.as_followed().parameters.goal_test == GoalTest::generated) {
            steps.boards.pop_back();
            steps.tells_of_goal = true;
        }
        return steps;
    }

    std::vector<logs::TrueValues> truth_of(std::span<const NodeValues> values) const {
        const bool has_f = method_.strategy->is_informed() &&
                           method_.strategy->procedure->score != Procedure::Score::estimate;
        std::vector<logs::TrueValues> truth;
        truth.reserve(values.size());
        for (const NodeValues each : values) {
            truth.push_back({each.g, method_.strategy->is_informed() ? std::optional(each.h) : std::nullopt,
                             has_f ? std::optional(f_of(method_, each)) : std::nullopt});
        }
        return truth;
    }

    std::vector<logs::StatedValues> judge_values(const LogReading& reading,
                                                 std::span<const NodeValues> values) {
        const std::vector<logs::TrueValues> truth = truth_of(values);
        std::vector<logs::StatedValues> stated = logs::values_stated(log_, reading, truth);
        std::array<bool, logs::value_names.size()> is_checked{};
        for (std::size_t at = 0; at < truth.size(); ++at) {
            for (std::size_t name = 0; name < logs::value_names.size(); ++name) {
                const std::optional<logs::Stated>& value = stated[at][name];
                if (!value || !truth[at][name]) continue;
                is_checked[name] = true;
                if (!value->is(*truth[at][name]))
                    marking_.wrong_values.push_back(
                        {static_cast<int>(at) + 1, logs::value_names[name], value->value, *truth[at][name]});
            }
        }
        marking_.values_checked.clear();
        for (std::size_t name = 0; name < is_checked.size(); ++name) {
            if (is_checked[name]) marking_.values_checked.push_back(logs::value_names[name]);
        }
        return stated;
    }

    void judge_length(std::string_view summary, int length) {
        const std::optional<logs::StatedLength> stated = logs::length_stated(summary);
        if (stated) marking_.values_checked.emplace_back("length");
        if (stated && !stated->is(length))
            marking_.wrong_values.push_back(
                {marking_.steps, "length", static_cast<double>(stated->length), static_cast<double>(length)});
    }

    /// Whether the letters lead to the goal, as the blank's directions or as the tile's.
    bool solves(const Moves& letters) const {
        return play(letters, false).first || play(letters, true).first;
    }

    /// Whether they all lead to the goal, and how many are legal.
    std::pair<bool, int> play(const Moves& letters, bool are_of_tiles) const {
        Board board = start_;
        int made = 0;
        for (const Move letter : letters) {
            const Move move = are_of_tiles ? opposite(letter) : letter;
            if (!board.can_slide(move)) break;
            board.slide(move);
            ++made;
        }
        return {made == std::ssize(letters) && board == goal_, made};
    }

    void judge_listed_moves(std::string_view summary, int length) {
        using enum Marking::ListedMoves;
        for (Moves moves : logs::solutions_stated(summary, length)) {
            if (solves(moves)) {
                marking_.listed_moves = right;
                return;
            }
            std::ranges::reverse(moves);
            marking_.listed_moves = solves(moves) ? backwards : wrong;
        }
    }

    void note_path(int length, std::optional<int> illegal_move, bool ends_at_goal) {
        marking_.kind = Marking::Kind::path;
        Marking::Path& path =
            marking_.path.emplace(Marking::Path{length, illegal_move, ends_at_goal && !illegal_move});
        if (!path.is_solved) return;
        const Method prover{.time_limit = std::min(method_.time_limit.value_or(2), 2.0),
                            .threads = method_.threads,
                            .tables = method_.tables};
        const Result best = solve(start_, goal_, prover, context_);
        if (best.is_shortest() || best.lower_bound == length) path.shortest = best.lower_bound;
        if (path.shortest || (best.solved() && best.length() < length))
            path.is_shortest = path.shortest == length;
    }

    /// The letters may name the blank's direction or the tile's. The reading that gets further counts.
    bool judge_moves() {
        std::optional<logs::StatedMoves> stated = logs::moves_stated(log_);
        if (const Expected<Moves> tiles =
                stated ? Moves() : read_moves(log_.text, assignment_.notation, start_);
            tiles && !tiles->empty() && start_.after(*tiles) == goal_)
            stated = {*tiles, 0, std::max(0, log_.line_count() - 2)};
        if (!stated) return false;
        const auto length = static_cast<int>(stated->moves.size());
        const std::pair<bool, int> best = std::max(play(stated->moves, false), play(stated->moves, true));
        if (length == 1 && !best.first) return false;
        marking_.steps = length;
        marking_.groups = {{stated->line + 1, stated->last_line + 1, 0, ""}};
        note_path(length, best.second < length ? std::optional(best.second + 1) : std::nullopt, best.first);
        if (best.first) judge_length(log_.text, length);
        return true;
    }

    /// A solution has no step that goes back to an earlier board's child, as a search's steps do.
    bool is_a_path(const LogReading& reading, const Steps& steps) const {
        if (*steps.boards.front() != start_) return false;
        const bool is_among_others = reading.last() - reading.second() >= reading.size();
        if (reading.ends_at_goal && reading.jumps == 0)
            return !is_among_others || !logs::is_called_a_search(log_, reading);
        if (is_among_others) return false;
        const bool has_only_leaps = reading.jumps <= 2 && (reading.jumps == 0 || reading.strays > 0);
        if (logs::is_called_a_path(log_, reading)) return has_only_leaps;
        return reading.ends_at_goal && reading.jumps == 1 && reading.strays == 1 &&
               !logs::is_called_a_search(log_, reading);
    }

    void judge_path(const LogReading& reading) {
        Board board = start_;
        Report report{start_, goal_, method_};
        std::optional<int> illegal;
        for (int at = 1; at < reading.size() && !illegal; ++at) {
            const Board& next = log_.board_at(reading.steps[at]);
            if (are_neighbours(board, next)) {
                report.result.moves.push_back(*board.size().move_between(board.blank(), next.blank()));
            } else {
                illegal = at;
            }
            board = next;
        }
        marking_.difference.reset();
        marking_.wrong_values.clear();
        note_path(reading.size() - 1, illegal, reading.ends_at_goal);
        if (marking_.path->is_shortest != false && !logs::is_called_a_search(log_, reading))
            marking_.diagnoses.clear();
        judge_values(reading, path_values(report, context_));
        if (marking_.path->is_solved) judge_length(summary_after(reading), marking_.path->length);
    }

    /// All that the log states beside its boards, as far as a search agrees with those.
    std::vector<logs::StatedValues> judge_numbers(const LogReading& reading, const Agreement& agreement) {
        marking_.wrong_values.clear();
        std::vector<logs::StatedValues> stated = judge_values(reading, agreement.values);
        if (agreement.is_whole && agreement.result->solved()) {
            judge_length(summary_after(reading), agreement.result->length());
            judge_listed_moves(summary_after(reading), agreement.result->length());
        }
        return stated;
    }

    void allow_own_ties(const LogReading& reading, const Steps& steps, const Agreement& own) {
        const std::optional<logs::LenientTrial> trial = logs::with_own_ties(steps, method_, own, context_);
        if (!trial) return;
        marking_.own_ties = trial->outcome;
        judge_numbers(reading, trial->agreement);
    }

    void judge(const LogReading& reading) {
        for (const int step : reading.steps) {
            if (step != LogReading::unseen) marking_.lines.push_back(log_.sightings[step].line + 1);
        }
        const Steps steps = steps_of(reading);
        const Agreement own = follow(steps, method_, context_);
        if (!own.gives_all && !own.instead && !own.has_ended()) {
            marking_.message = own.result->message;
            return;
        }
        marking_.kind = Marking::Kind::expansions;
        marking_.is_whole = own.is_whole;
        marking_.steps = steps.size() + (own.is_whole && own.instead ? 1 : 0);
        if (!own.gives_all) marking_.difference = logs::difference_between(steps, method_, own, context_);
        const std::vector<logs::StatedValues> stated = judge_numbers(reading, own);

        if (is_brief_ && own.is_whole) {
            marking_.fits = {{method_.parameters, true}};
        } else if (reading.strays == 0 || own.gives_all) {
            marking_.fits = fits_of(steps, method_, context_);
        }
        if (const Fit* const nearest = nearest_fit(marking_.fits, method_)) marking_.nearest = *nearest;
        if (!marking_.matches())
            marking_.diagnoses = logs::diagnose(steps, stated, method_, marking_, context_);
        if (!own.gives_all && is_a_path(reading, steps)) judge_path(reading);
        if (marking_.difference && !marking_.nearest && marking_.diagnoses.empty())
            allow_own_ties(reading, steps, own);

        std::string doubt = logs::doubt_about(marking_, log_, reading, assignment_.group.has_value());
        if (!doubt.empty()) withhold(std::move(doubt));
    }

    /// A right search that never goes back reads just like the solution of another search before it.
    bool may_be_another_strategy(const std::vector<LogReading>& readings) const {
        const LogReading& judged = readings.front();
        if (!marking_.difference || judged.strays > 0) return false;
        return std::ranges::any_of(std::span(readings).subspan(1), [&](const LogReading& other) {
            const bool is_apart = other.first() > judged.last() || other.last() < judged.first();
            const bool is_more_than_a_slip = !marking_.diagnoses.empty() || judged.size() > 2 * other.size();
            return is_apart && is_more_than_a_slip && !logs::is_called_a_path(log_, other) &&
                   follow(steps_of(other), method_, context_).is_whole;
        });
    }

    void withhold(std::string doubt) {
        marking_ = {.message = std::move(doubt),
                    .start = start_,
                    .goal = goal_,
                    .groups = marking_.groups,
                    .group = marking_.group};
    }

    const Log& log_;
    const Assignment& assignment_;
    const Method& method_;
    const Board& start_;
    const Board& goal_;
    const SearchContext& context_;
    bool is_brief_;
    Marking marking_;
};

}  // namespace

std::optional<int> Marking::first_wrong_step() const {
    std::optional<int> step = path ? path->illegal_move : std::nullopt;
    if (difference) step = difference->step;
    if (!wrong_values.empty())
        step = std::min(step.value_or(wrong_values.front().step), wrong_values.front().step);
    return step;
}

Marking mark_log(const Log& log, const Assignment& assignment, const SearchContext& context, bool is_brief) {
    assert(assignment.method.strategy->procedure != nullptr);
    if (log.sightings.empty() && !assignment.start) return Marking::unclear(tr("it holds no board"));
    const Board& start = assignment.start ? *assignment.start : start_in(log);
    if (!log.boards.empty() && log.boards.front().size() != start.size()) {
        return Marking::unclear(
            tr("the log's boards are {size}, but the start is {start_size}",
               {{"size", to_text(log.boards.front().size())}, {"start_size", to_text(start.size())}}));
    }
    const Expected<Board> goal = goal_for(log, start, assignment);
    if (!goal) return Marking::unclear(goal.error());
    if (const std::optional<Result> refused = refusal(start, *goal, assignment.method);
        refused && refused->status == Status::invalid)
        return Marking::unclear(refused->message);
    return Marker(log, assignment, start, *goal, context, is_brief).run();
}

}  // namespace tilewise
