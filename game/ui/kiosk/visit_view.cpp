#include "game/ui/kiosk/visit_view.h"

#include "game/ui/board/picture_tiles.h"

namespace tilewise::ui {
namespace {

constexpr float visit_gap = 14;
constexpr float button_height = 88;

std::string bounds_phrase(const Sign& sign, Bounds bounds) {
    return bounds.is_exact() ? sign.words.number(bounds.least) : sign.words("at-least", bounds.least);
}

void draw_offer(Frame& frame, Rect area, const Puzzle& puzzle) {
    BoardView().draw(frame, area,
                     {.board = puzzle.start, .goal = puzzle.goal, .can_slide = false, .shows_picture = true});
}

void draw_levels(const Sign& sign, Rect area, Visit& visit) {
    Frame& frame = sign.frame;
    sign.say(area.cut_top(area.w > area.h ? 80 : 130, visit_gap), "choose", Em::heading);
    const Rect looks = area.cut_bottom(button_height, 2 * visit_gap).centred(560, button_height);
    for (const bool is_picture : {false, true}) {
        const Rect rect = looks.column(is_picture ? 1 : 0, 2, visit_gap);
        if (sign.button(rect, is_picture ? "picture" : "numbers"))
            frame.defer([&visit, is_picture] { visit.use_picture(is_picture); });
        if (is_picture != visit.picture().empty())
            frame.paint.outline(rect, frame.theme.accent, control_radius, 3);
    }
    const bool is_wide = area.w > area.h;
    const int count = static_cast<int>(visit.offers().size());
    for (int level = 0; level < count; ++level) {
        const std::string key = std::array{"easy", "medium", "hard"}.at(level);
        Rect rect = is_wide ? area.column(level, count, 24) : area.row(level, count, 24);
        if (sense(frame, rect, key).clicked)
            frame.defer([&visit, level] { visit.choose(static_cast<Level>(level)); });
        rect = card(frame, rect).inset(4, 10);
        draw_offer(
            frame,
            is_wide ? rect.cut_top(rect.h - 170, visit_gap) : rect.cut_left(std::min(rect.h, rect.w / 2), 24),
            visit.offers()[level]);
        rect = rect.centred(rect.w, 156);
        const Rect label = rect.cut_bottom(button_height);
        sign.murmur(rect, key + "-about");
        frame.paint.fill(label, frame.theme.accent, control_radius);
        sign.write(label.inset(14, 4), sign.words(key), Em::large, frame.theme.on_accent);
    }
}

void draw_estimates(const Sign& sign, Rect rect, const Analysis& analysis) {
    const Theme& theme = sign.frame.theme;
    const Rect area = card(sign.frame, rect);
    constexpr int rows = 4;
    int row = 0;
    for (std::size_t index = 0; index < analysis.now().estimates.size(); ++index) {
        const HeuristicInfo& heuristic = *analysis.estimators()[index].info;
        if (sign.words.has(estimate_key(heuristic)))
            sign.reading(area.row(row++, rows), theme.series_colour(series_of(&heuristic)),
                         estimate_key(heuristic), sign.words.number(analysis.now().estimates[index]));
    }
    sign.reading(area.row(rows - 1, rows), theme.good, "true-distance",
                 bounds_phrase(sign, analysis.now().distance));
}

std::string prompt_for(const Phrasebook& words, const Visit& visit) {
    const Play& play = *visit.play();
    if (visit.has_way_failed()) return words("way-failed");
    if (visit.is_watching() && play.playback() != nullptr)
        return words("watching", play.playback()->length() - play.playback()->position());
    if (play.hint()) return words("hint-shown");
    return words(play.wants_advice() ? "thinking" : "how-to-play");
}

void draw_playing(const Sign& sign, Rect area, Visit& visit) {
    Frame& frame = sign.frame;
    const Play& play = *visit.play();
    const auto offer = [&](Rect rect, const std::string& key, auto act, Look look = Look::plain) {
        if (sign.button(rect, key, look)) frame.defer([&visit, act] { std::invoke(act, visit); });
    };
    const Rect lower = area.cut_bottom(button_height - 8, visit_gap);
    offer(lower.column(0, 2, visit_gap), "start-again", &Visit::start_again);
    offer(lower.column(1, 2, visit_gap), "new-puzzle", &Visit::offer_levels);
    const Rect upper = area.cut_bottom(button_height, visit_gap);
    offer(upper.column(0, 2, visit_gap), play.hint() ? "play-hint" : "hint", &Visit::hint, Look::primary);
    if (visit.is_watching()) {
        offer(upper.column(1, 2, visit_gap), "stop", &Visit::stop_watching);
    } else {
        offer(upper.column(1, 2, visit_gap), "show-me", [](Visit& own) { own.offer_ways(true); });
    }

    sign.write(area.cut_top(70, 8), prompt_for(sign.words, visit), Em::plain, frame.theme.text);
    Rect status = card(frame, area.cut_top(std::max(area.h * 0.52F, 232.0F), visit_gap));
    draw_goal(frame, status.cut_right(std::min(status.h, status.w / 2), 10), play.game().goal());
    sign.write(status.cut_top(34), sign.words("goal"), Em::small, frame.theme.muted, Align::right);
    sign.figure(status, sign.words.number(play.game().move_count()), "moves", frame.theme.text);
    draw_estimates(sign, area, play.analysis());
}

void draw_ways(const Sign& sign, Rect area, Visit& visit) {
    Frame& frame = sign.frame;
    sign.say(area.cut_top(70, 8), "ways", Em::large);
    if (sign.button(area.cut_bottom(button_height - 8, visit_gap), "back"))
        frame.defer([&visit] { visit.offer_ways(false); });
    const int count = static_cast<int>(Visit::ways.size());
    for (int index = 0; index < count; ++index) {
        const std::string key = "way-" + std::string(Visit::ways.at(index));
        Rect rect = area.row(index, count, visit_gap);
        if (button(frame, rect, "", {.id = key}))
            frame.defer([&visit, index] { visit.show(Visit::ways.at(index)); });
        rect = rect.centred(rect.w - 32, 124);
        sign.write(rect.cut_top(52), sign.words(key), Em::large, frame.theme.accent);
        sign.say(rect, key + "-about", Em::small);
    }
}

void draw_finish(const Sign& sign, Rect area, Kiosk& kiosk) {
    Frame& frame = sign.frame;
    Visit& visit = *kiosk.visit();
    const Record record = visit.play()->record();
    const bool was_shown = record.help.auto_solve;
    const Rect lower = area.cut_bottom(button_height - 8, visit_gap);
    if (sign.button(lower.column(0, 2, visit_gap), was_shown ? "new-puzzle" : "start-again"))
        frame.defer([&visit, was_shown] { was_shown ? visit.offer_levels() : visit.start_again(); });
    if (sign.button(lower.column(1, 2, visit_gap), "done")) frame.defer([&kiosk] { kiosk.end_visit(); });
    if (sign.button(area.cut_bottom(button_height, visit_gap), was_shown ? "try-it" : "new-puzzle",
                    Look::primary))
        frame.defer([&visit, was_shown] { was_shown ? visit.start_again() : visit.offer_levels(); });

    area = card(frame, area);
    area = area.centred(area.w, std::min(area.h, was_shown ? 360.0F : 460.0F));
    sign.write(area.cut_top(100), sign.words(was_shown ? "shown" : "solved"), Em::heading, frame.theme.good);
    if (!was_shown) draw_stars(frame, area.cut_top(70, 24).centred(230, 70), record.stars());
    const Rect figures = area.cut_top(140);
    sign.figure(figures.column(0, 2), sign.words.number(record.moves_made),
                was_shown ? "moves" : "your-moves", frame.theme.text);
    sign.figure(figures.column(1, 2), bounds_phrase(sign, record.shortest), "fewest-moves", frame.theme.text);
    const std::optional<int> excess = record.excess();
    sign.write(area,
               !excess        ? sign.words("fewest-unknown")
               : *excess == 0 ? sign.words("perfect")
                              : sign.words("excess", *excess),
               Em::plain, frame.theme.text);
}

}  // namespace

bool VisitView::take_pointer(const Pointer& pointer, Visit& visit) {
    return visit.play() != nullptr &&
           board_.take_pointer(pointer, visit.play()->game().board(), false,
                               [&](int cell) { visit.slide(command::SlideCell{cell}); });
}

void VisitView::draw(const Sign& sign, Rect window, Kiosk& kiosk) {
    Visit& visit = *kiosk.visit();
    Rect area = window.inset(32);
    if (visit.page() == Visit::Page::levels) {
        board_ = {};
        return draw_levels(sign, area, visit);
    }
    if (area.w > area.h) area = area.centred(std::min(area.w, 1380.0F), area.h);
    const Rect panel = area.w > area.h ? area.cut_right(std::max(470.0F, area.w - area.h - 28), 28)
                                       : area.cut_bottom(690, 20);
    const Play& play = *visit.play();
    BoardScene scene{.board = play.game().board(),
                     .goal = play.game().goal(),
                     .is_finished = play.game().is_finished(),
                     .shows_picture = true,
                     .moves_a_second = play.playback() != nullptr ? play.playback()->speed() : 0};
    if (const auto hint = play.hint()) scene.hints = {*hint};
    board_.draw(sign.frame, area, scene);

    switch (visit.page()) {
        case Visit::Page::ways: draw_ways(sign, panel, visit); break;
        case Visit::Page::finished: draw_finish(sign, panel, kiosk); break;
        default: draw_playing(sign, panel, visit);
    }
    if (const auto due = play.seconds_to_next_change()) sign.frame.redraw_in(*due);
}

}  // namespace tilewise::ui
