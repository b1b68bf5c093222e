#include <utility>

#include "game/model/play/captions.h"
#include "game/ui/kit/widgets.h"
#include "game/ui/method_picker.h"
#include "game/ui/play/cards.h"
#include "solver/analysis/report.h"
#include "solver/puzzle/solvability.h"
#include "solver/support/words.h"

namespace tilewise::ui {
namespace {

constexpr float headline_height = 34;
constexpr float offer_height = 32;

/// A small button, cut off the left of a row.
bool offer(Frame& frame, Rect& row, const std::string& label, Look look = Look::plain) {
    return button(frame, row.cut_left(frame.paint.width_of(label, Font::caption_bold) + 24, 8), label,
                  {.look = look});
}

void draw_unsolvable(Frame& frame, Rect area, const Game& game) {
    Rect offers = area.cut_bottom(offer_height, 6);
    frame.paint.text(area.cut_top(headline_height), "This puzzle cannot be solved", Font::headline,
                     frame.theme.bad);
    const Puzzle& puzzle = game.puzzle();
    frame.paint.paragraph(
        area, why_unsolvable(puzzle.start, puzzle.goal) + " " + reachable_goals_text(puzzle.start),
        Font::caption, frame.theme.text);
    Look look = Look::primary;
    for (const NamedGoal* named : reachable_goals(puzzle.start)) {
        if (!offer(frame, offers, fmt::format("Use {} goal", named->id), std::exchange(look, Look::plain)))
            continue;
        frame.send(command::Open{{puzzle.start, named->make(puzzle.goal.size()), puzzle.origin}});
    }
    if (offer(frame, offers, mending_text(puzzle), look)) frame.send(command::Open{mended(puzzle)});
}

void draw_searching(Frame& frame, Rect area, const Play& play) {
    const Progress progress = play.advisor().progress();
    Rect top = area.cut_top(headline_height, 2);
    if (button(frame, top.cut_right(84).inset(0, 1), "Cancel")) frame.send(command::Cancel{});
    if (progress.tables_built) {
        frame.paint.text(top, "Building tables…", Font::headline, frame.theme.text);
        return progress_bar(frame, area.cut_top(20).centred(area.w, 4), *progress.tables_built);
    }
    frame.paint.text(top, "Searching…", Font::headline, frame.theme.text);
    const std::string counts =
        fmt::format("Examined {} · generated {} · {:.1f} s", with_commas(progress.counts.examined),
                    with_commas(progress.counts.generated), progress.seconds);
    frame.paint.text(area.cut_top(22, 6), counts, area.w < 440 ? Font::caption : Font::body,
                     frame.theme.muted);
    progress_bar(frame, area.cut_top(4),
                 progress.seconds / play.advisor().method().seconds_for(play.game().goal().size()));
}

void draw_failure(Frame& frame, Rect area, const Play& play) {
    const Method& method = play.advisor().method();
    Rect offers = area.cut_bottom(offer_height, 4);
    frame.paint.paragraph(area, play.advisor().result()->message, Font::caption, frame.theme.bad);
    Method next = method;
    if (offer(frame, offers, "Use Automatic", Look::primary)) next.strategy = Method().strategy;
    const HeuristicInfo* stronger = stronger_heuristic(method, play.game().goal().size());
    if (stronger != nullptr && offer(frame, offers, fmt::format("Try {}", stronger->label)))
        next.heuristic = stronger;
    if (next != method) frame.send(command::SetMethod{next});
}

void draw_plan(Frame& frame, Rect area, const Play& play, const std::string& headline,
               const std::string& sentence) {
    const Theme& theme = frame.theme;
    const Plan& plan = *play.advisor().plan();
    Rect top = area.cut_top(headline_height);
    pill(frame, top, plan.is_shortest() ? "Shortest" : "Not proven shortest",
         plan.is_shortest() ? theme.good : theme.muted);
    frame.paint.text(top, headline, Font::headline, theme.accent);
    area.cut_top(frame.paint.paragraph(area, sentence, Font::body, theme.text), 0);
    area.h += 8;  // the cost may take two lines, and reach into the card's margin
    if (play.help() == HelpLevel::off) return;
    if (play.advisor().is_searching()) {
        Rect row = area.cut_top(26);
        if (button(frame, row.cut_right(70), "Cancel")) frame.send(command::Cancel{});
        frame.paint.text(row,
                         fmt::format("Looking for a shorter way: examined {}",
                                     with_commas(play.advisor().progress().counts.examined)),
                         Font::caption, theme.muted);
    } else {
        frame.paint.paragraph(area, plan_cost_text(plan, *play.advisor().result()), Font::caption,
                              theme.muted);
    }
}

void draw_idle(Frame& frame, Rect area, const Play& play) {
    Rect offers = area.cut_bottom(offer_height, 2);
    if (offer(frame, offers, "Coach me")) frame.send(command::AskCoach{});
    if (play.can_be_reviewed() && offer(frame, offers, "Review my moves (a hint)"))
        frame.send(command::ReviewGame{});
    const StrategyInfo& strategy = *play.advisor().method().strategy;
    const Puzzle& puzzle = play.game().puzzle();
    if (play.help() == HelpLevel::off)
        frame.paint.text(area.cut_top(headline_height),
                         puzzle.daily ? puzzle.origin : "Put the tiles in order", Font::title,
                         frame.theme.text);
    // Someone who has neither moved nor chosen a strategy may not know the game.
    if (play.help() == HelpLevel::off ||
        (play.game().move_count() == 0 && play.advisor().method().is_automatic())) {
        frame.paint.paragraph(
            area,
            "Tap a tile in line with the blank, or use the arrow keys, until the board matches the goal.",
            Font::body, frame.theme.muted);
        return;
    }
    frame.paint.paragraph(area, fmt::format("{} {}.", strategy.about, guarantee_text(strategy.guarantee)),
                          Font::caption, frame.theme.muted);
}

}  // namespace

void draw_advice_card(Frame& frame, Rect rect, const Play& play) {
    const Game& game = play.game();
    const Advisor& advisor = play.advisor();
    Rect area = card(frame, rect);
    if (!game.is_solvable()) return draw_unsolvable(frame, area, game);
    if (play.help() != HelpLevel::off) {
        const MethodChoice choice{
            advisor.method(), game.goal().size(),
            [](Frame& later, const Method& method) { later.send(command::SetMethod{method}); }};
        draw_method_picker(frame, area.cut_top(method_picker_height, 8), choice);
    }
    const Playback* playback = play.playback();
    if (play.is_dealing()) {
        if (button(frame, area.cut_right(84).cut_top(offer_height), "Cancel")) frame.send(command::Cancel{});
        frame.paint.text(area.cut_top(headline_height), "Making a puzzle…", Font::headline, frame.theme.text);
    } else if (const auto hint = play.hint()) {
        draw_plan(frame, area, play, instruction(game.board(), *hint), plan_text(*advisor.plan()));
    } else if (playback != nullptr && playback->position() < playback->length() &&
               advisor.plan() != nullptr) {
        draw_plan(frame, area, play, instruction(game.board(), playback->moves()[playback->position()]),
                  "Slide any tile to take over.");
    } else if (play.wants_advice() && advisor.is_searching()) {
        draw_searching(frame, area, play);
    } else if (advisor.result() != nullptr && advisor.plan() == nullptr) {
        draw_failure(frame, area, play);
    } else {
        draw_idle(frame, area, play);
    }
}

}  // namespace tilewise::ui
