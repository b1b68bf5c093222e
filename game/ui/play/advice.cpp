#include "game/ui/play/advice.h"

#include "game/model/links/game_places.h"
#include "game/ui/dialogs/dialogs.h"
#include "solver/puzzle/solvability.h"

namespace tilewise::ui {
namespace {

Element cancel_button() {
    return small_button(tr_in("stop a search", "Cancel"), command::Cancel{});
}

Advice unsolvable_advice(const Play& play) {
    const Puzzle& puzzle = play.game().puzzle();
    Advice advice{.headline = tr("This cannot be solved"),
                  .ink = Ink::bad,
                  .offers = offers_for_unsolvable(puzzle),
                  .detail = why_unsolvable(puzzle.start, puzzle.goal)};
    if (play.settings().picture.empty()) {
        advice.detail = sentences({advice.detail, reachable_goals_text(puzzle.start)});
    } else {
        // A picture is its own goal.
        advice.offers = {
            small_button(mending_text(puzzle), command::UsePuzzle{mended(puzzle)}, Look::primary)};
    }
    return advice;
}

Advice searching_advice(const Play& play) {
    const Progress progress = play.advisor().progress();
    if (progress.tables_built)
        return {.headline = tr("Building tables…"),
                .progress = progress.tables_built,
                .offers = {cancel_button()}};
    const double limit = play.advisor().method().seconds_for(play.game().goal().size());
    return {.headline = tr("Searching…"),
            .progress = progress.seconds / limit,
            .offers = {cancel_button()},
            .detail = tr_count("Examined {n} board so far.", "Examined {n} boards so far.",
                               progress.counts.examined)};
}

Advice failed_advice(const Play& play) {
    const Method& method = play.advisor().method();
    const Method automatic = copy_with(method, &Method::strategy, default_strategy());
    Advice advice{
        .words = play.advisor().result()->message,
        .is_bad = true,
        // Translators: a button. Automatic is the name of a strategy.
        .offers = {small_button(tr("Use Automatic"), command::SetMethod{automatic}, Look::primary)}};
    const Method stronger =
        copy_with(method, &Method::heuristic, stronger_heuristic(method, play.game().goal().size()));
    if (stronger.heuristic)
        advice.offers.push_back(small_button(
            tr("Try {heuristic}", {{"heuristic", stronger.heuristic->label}}), command::SetMethod{stronger}));
    return advice;
}

/// `push` is the first of `length` that lead to the goal.
Advice planned_advice(const Frame& frame, const Play& play, const Moves& push, int length) {
    const Advisor& advisor = play.advisor();
    const Metric metric = play.game().metric();
    const int least = play.fewest_left();
    Advice advice{.headline = hint_text(play.settings(), metric, play.game().board(), push),
                  .ink = Ink::accent,
                  .words = plan_in_brief(metric, length, least),
                  .badge = length == least ? pill(tr_in("how a search ended", "Shortest"), Ink::good)
                                           : pill(tr("Not proven shortest"), Ink::muted)};
    if (frame.metrics.is_phone) return advice;
    advice.words = play.hint() ? plan_text(*advisor.plan(), least) : tr("Slide any tile to take over.");
    if (advisor.is_searching()) {
        advice.detail = tr("Looking for a shorter way…");
        advice.offers.push_back(cancel_button());
    } else if (!advisor.method().is_automatic()) {
        advice.detail = plan_cost_text(*advisor.plan(), *advisor.result());
    }
    const bool has_path = play.settings().hints_show_path;
    if (!play.hint()) return advice;
    advice.offers.push_back(small_button(tr("Coach me"), command::AskCoach{}, Look::quiet));
    advice.offers.push_back(small_button(
        has_path ? tr("Hide the path") : tr("Show a path"),
        command::SetSettings{play.settings().with(&Settings::hints_show_path, !has_path)}, Look::quiet));
    return advice;
}

Advice idle_advice(const Frame& frame, const Play& play, const Records& records) {
    const bool is_phone = frame.metrics.is_phone;
    const Game& game = play.game();
    const Puzzle& puzzle = game.puzzle();
    const Look look = is_phone ? Look::quiet : Look::plain;
    const bool is_new_here = play.settings().offers_welcome;
    const bool is_untouched = game.history().moves_made == 0;
    Advice advice{.words = game.kind().rule(puzzle)};

    if (is_untouched && advice.words.empty() && !puzzle.daily && records.offers_today()) {
        const int days = records.streak().days;
        advice.words = days > 0 ? tr_count("One of today's puzzles makes it {n} day in a row.",
                                           "One of today's puzzles makes it {n} days in a row.", days + 1)
                                : tr("There are three new puzzles today.");
        advice.offers.push_back(
            // Translators: a button, for today's puzzle.
            small_button(tr("Play today's"), command::PlayDaily{.tier = records.usual_tier()}));
        if (is_phone) return advice;
    }
    if (advice.words.empty() && (is_new_here || is_untouched))
        advice.words = is_phone ? tr("Tap a tile by the gap. Put them in order.")
                                : tr("Tap a tile in line with the gap, or use the arrow keys, until the "
                                     "board matches the goal.");
    const Method& method = play.advisor().method();
    if (!method.is_automatic())
        advice.detail =
            game.metric() == Metric::slides
                ? tr("This strategy counts single moves. Only Automatic looks for the fewest slides.")
                : sentences({method.strategy->about, as_sentence(std::string(method.guarantee()))});

    if (is_new_here) {
        const Action answered = command::SetSettings{play.settings().with(&Settings::offers_welcome, false)};
        advice.offers.push_back(small_button(
            tr("Teach me"), answered.then(command::GoTo{{.screen = "learn", .lesson = "solving-1-sliding"}}),
            look));
    }
    advice.offers.push_back(
        small_button(tr("Coach me"), only_if(play.can_be_helped(), command::AskCoach{}), look));
    if (is_new_here) advice.offers.push_back(language_button(Look::quiet));
    if (!is_phone && play.can_be_reviewed())
        advice.offers.push_back(small_button(tr("Review (counts as a hint)"), command::ReviewGame{}));
    return advice;
}

}  // namespace

Advice advice_for(const Frame& frame, const Play& play, const Records& records) {
    const Advisor& advisor = play.advisor();
    const Playback* playback = play.playback();
    if (play.is_dealing()) return {.headline = tr("Making a puzzle…"), .offers = {cancel_button()}};
    if (!play.game().is_solvable()) return unsolvable_advice(play);
    if (play.hint()) return planned_advice(frame, play, play.hinted_push(), advisor.plan()->length());
    if (playback != nullptr && playback->position() < playback->length() && advisor.plan() != nullptr)
        return planned_advice(frame, play, playback->push(playback->position()),
                              playback->length() - playback->position());
    if (play.wants_advice() && advisor.is_searching()) return searching_advice(play);
    if (advisor.result() != nullptr && advisor.plan() == nullptr) return failed_advice(play);
    return idle_advice(frame, play, records);
}

Advice advice_of_coach(const Play& play) {
    const Coach& coach = *play.coach();
    const StageWords words = coach.words();
    Advice advice{
        .headline = words.aim, .ink = Ink::open, .words = words.reason, .badge = pill(words.part, Ink::open)};
    if (const std::optional<Move> move = coach.move()) {
        advice.headline = instruction(play.game().board(), *move);
        advice.ink = Ink::accent;
        advice.words = sentences({as_sentence(words.aim), words.route});
    } else if (coach.help() == Coach::Help::route) {
        advice.words = words.route;
    } else if (!coach.warning().empty()) {
        advice.words = coach.warning();
        advice.is_bad = true;
    }
    return advice;
}

std::string coach_request(const Coach& coach) {
    return coach_requests().at(static_cast<std::size_t>(coach.help()));
}

std::vector<std::string> coach_requests() {
    // Translators: buttons that ask the coach for more: the route that a tile takes, and then the next move.
    return {tr("Show the way"), tr("Show the move"), tr_in("the move that a hint shows", "Play it")};
}

std::string finish_headline(const Play& play, const Record& record) {
    const bool in_slides = record.metric == Metric::slides;
    const int count = record.count();
    if (record.help.auto_solve) {
        return in_slides ? tr_count("Solved for you in {n} slide", "Solved for you in {n} slides", count)
                         : tr_count("Solved for you in {n} move", "Solved for you in {n} moves", count);
    }
    if (play.settings().speed_solving && !record.kind().is_unhurried)
        return tr("Solved in {time}", {{"time", precise_time_text(record.seconds)}});
    return in_slides ? tr_count("Solved in {n} slide", "Solved in {n} slides", count)
                     : tr_count("Solved in {n} move", "Solved in {n} moves", count);
}

std::string finish_news(const PlayModel& model, const Records& records) {
    const FinishedGame* const game = model.finished_game();
    if (game == nullptr) return "";
    const Record& record = game->record;
    const int undone = undone_in(*game);
    // Translators: follows "Solved in 12 moves", which includes so many moves, or slides, that were taken
    // back.
    const std::string counted = tr("That counts {number} undone.", {{"number", with_commas(undone)}});
    return sentences({undone > 0 ? counted : "", target_text(*game->puzzle, record), records.feat(),
                      record.kind().is_series ? "" : finish_text(record),
                      record.daily && records.streak().has_today ? streak_text(records.streak()) : ""});
}

std::string finish_details(const Record& record) {
    return sentences({help_used_text(record.help), next_star_text(record)});
}

Element earned_stars(int earned, float height) {
    return changed(stars(earned, height),
                   {.draw = [earned, height](Frame& frame, Rect rect, const Element& all) {
                       constexpr double seconds_a_star = 0.3;
                       auto& first_drawn = frame.memory.recall<std::optional<double>>();
                       first_drawn = first_drawn.value_or(frame.now);
                       const auto come = static_cast<int>((frame.now - *first_drawn) / seconds_a_star);
                       if (come >= earned || frame.settings.reduced_motion) return all.draw(frame, rect);
                       stars(come, height).draw(frame, rect);
                       frame.keep_animating();
                   }});
}

Element uncovered_picture(const Record& record, const Records& records, Span side) {
    if (!record.rung) return {};
    return pressable(ladder_picture(*record.rung, records.rung_stars(), side),
                     {.label = tr("The whole ladder")}, command::OpenDialog{dialog::Ladder{}}, Look::quiet);
}

}  // namespace tilewise::ui
