#include "game/ui/review/review_screen.h"

#include <cmath>

#include "game/model/play/captions.h"
#include "game/ui/kit/key_commands.h"
#include "game/ui/kit/plot.h"
#include "game/ui/kit/widgets.h"

namespace tilewise::ui {

bool ReviewScreen::take_key(const SDL_KeyboardEvent& event, bool keyboard_in_panels) {
    const SDL_Keycode key = event.keysym.sym;
    Reviewer& game = reviewer();
    const int position = game.playback().position();
    if (keyboard_in_panels) return false;
    if (key == SDLK_ESCAPE) game.is_trying() ? game.seek(position) : session_.close_review();
    if (game.is_trying()) {
        if (const auto move = move_for_key(event, false, session_.play.settings())) game.slide(*move);
        if (key == SDLK_SPACE || key == SDLK_RETURN)
            game.has_answered() && !game.is_answer_right() ? game.take_back() : game.try_next();
        return true;
    }
    if (key == SDLK_RIGHT || key == SDLK_LEFT) game.seek(position + (key == SDLK_RIGHT ? 1 : -1));
    if (key == SDLK_DOWN || key == SDLK_UP)
        game.seek(game.moment_beside(key == SDLK_DOWN).value_or(position));
    if (key == SDLK_HOME || key == SDLK_END) game.seek(key == SDLK_END ? game.playback().length() : 0);
    if (key == SDLK_SPACE && event.repeat == 0) game.toggle_playing();
    return true;
}

bool ReviewScreen::take_pointer(const Pointer& pointer) {
    const Board board = reviewer().board();
    return board_.take_pointer(pointer, board, false, [&](int cell) {
        if (const Moves run = board.run_to(cell); !run.empty()) reviewer().slide(run.front());
    });
}

void ReviewScreen::draw_board(Frame& frame, Rect area) {
    Reviewer& game = reviewer();
    const Playback& playback = game.playback();
    Rect row = area.cut_bottom(48, 18);
    row = row.centred(std::min(row.w, 640.0F), row.h);
    const auto seek = [&](std::optional<int> position) {
        frame.defer([&game, position] { game.seek(*position); });
    };
    const float wide = (row.w - 3 * 52 - 4 * 8) / 2;
    if (button(frame, row.cut_left(wide, 8), "Previous mistake",
               {.enabled = game.moment_beside(false).has_value()}))
        seek(game.moment_beside(false));
    if (icon_button(frame, row.cut_left(52, 8), Icon::back, {.enabled = playback.position() > 0}))
        seek(playback.position() - 1);
    if (icon_button(frame, row.cut_left(52, 8), playback.is_playing() ? Icon::pause : Icon::play,
                    {.id = "play"}))
        frame.defer([&game] { game.toggle_playing(); });
    if (icon_button(frame, row.cut_left(52, 8), Icon::forward,
                    {.enabled = playback.position() < playback.length()}))
        seek(playback.position() + 1);
    if (button(frame, row, "Next mistake", {.enabled = game.moment_beside(true).has_value()}))
        seek(game.moment_beside(true));

    const Board board = game.board();
    BoardScene scene{.board = board,
                     .goal = game.puzzle().goal,
                     .can_slide = game.is_trying(),
                     .moves_a_second = playback.is_playing() ? playback.speed() : 0};
    if (const Mistake* mistake = game.mistake_ahead();
        mistake != nullptr && !game.has_answered() && !playback.is_playing()) {
        scene.mistake = mistake->played;
        if (game.shows_better_moves()) scene.hints = mistake->better;
    } else if (const Saving* saving = game.saving_ahead();
               saving != nullptr && saving->from == playback.position() && !playback.is_playing()) {
        scene.mistake = playback.moves()[saving->from];
        if (!saving->shortcut.empty()) scene.hints = {saving->shortcut.front()};
    }
    board_.draw(frame, area, scene);
}

void ReviewScreen::draw_summary(Frame& frame, Rect rect) const {
    Reviewer& game = reviewer();
    const Review* review = game.review();
    Rect area = card(frame, rect);
    Rect top = area.cut_top(36, 4);
    if (button(frame, top.cut_right(84, 8), "Close")) frame.defer([this] { session_.close_review(); });
    if (review != nullptr)
        pill(frame, top, review->is_exact() ? "Exact" : "Not exact",
             review->is_exact() ? frame.theme.good : frame.theme.muted);
    frame.paint.text(top, "Review", Font::headline, frame.theme.text);
    if (!game.fault().empty()) {
        frame.paint.paragraph(area, game.fault(), Font::body, frame.theme.bad);
        return;
    }
    if (review == nullptr) {
        frame.paint.text(area.cut_top(30),
                         fmt::format("Judging {}: {:.0f}%", count_of(game.playback().length(), "move"),
                                     game.progress() * 100),
                         Font::body, frame.theme.muted);
        return progress_bar(frame, area.cut_top(5), game.progress());
    }
    const Rect row = area.cut_top(58, 6);
    draw_figure(frame, row.column(0, 3), "Played", with_commas(review->length()), Font::headline);
    draw_figure(frame, row.column(1, 3), "Shortest", bounds_text(review->distances.front()), Font::headline);
    draw_figure(frame, row.column(2, 3), "Moves lost",
                (review->is_exact() ? "" : "≥ ") + with_commas(review->moves_lost()), Font::headline);
    const char* const aside = session_.play.was_coached() && game.puzzle() == session_.play.game().puzzle() &&
                                      review->moves_lost() > 0
                                  ? " The coach's way is easy to learn, and seldom the shortest."
                                  : "";
    frame.paint.paragraph(area, review->summary() + aside, Font::caption, frame.theme.muted);
}

void ReviewScreen::draw_verdict(Frame& frame, Rect rect) const {
    const Theme& theme = frame.theme;
    Reviewer& game = reviewer();
    Rect area = card(frame, rect);
    Rect buttons = area.cut_bottom(38, 4);
    const auto offer = [&](std::string_view label, Look look, void (Reviewer::*act)()) {
        if (button(frame, buttons.cut_left(button_width(frame, label), 8), label,
                   {.look = look, .id = look == Look::primary ? "first" : ""}))
            frame.defer([&game, act] { (game.*act)(); });
    };
    if (!game.is_trying()) {
        if (game.review() != nullptr && !game.review()->mistakes.empty())
            offer("Try the mistakes again", Look::primary, &Reviewer::try_next);
    } else if (game.is_answer_right()) {
        offer("Next", Look::primary, &Reviewer::try_next);
    } else {
        if (game.has_answered()) offer("Take it back", Look::primary, &Reviewer::take_back);
        offer("Show me", Look::plain, &Reviewer::give_up);
        offer("Skip", Look::plain, &Reviewer::try_next);
    }
    const auto [headline, sentence] = game.verdict();
    const bool is_bad = game.is_trying() ? game.has_answered()
                                         : game.mistake_ahead() != nullptr || game.saving_ahead() != nullptr;
    frame.paint.text(area.cut_top(34, 2), headline, Font::headline,
                     game.is_answer_right() ? theme.good
                     : is_bad               ? theme.bad
                                            : theme.text);
    frame.paint.paragraph(area, sentence, Font::body, theme.text);
}

void ReviewScreen::draw_chart(Frame& frame, Rect rect) const {
    const Painter& paint = frame.paint;
    const Theme& theme = frame.theme;
    Reviewer& game = reviewer();
    const Review* review = game.review();
    const int length = game.playback().length();
    Rect area = card(frame, rect);
    Rect top = area.cut_top(24, 6);
    paint.text(
        top, fmt::format("After move {} of {}", with_commas(game.playback().position()), with_commas(length)),
        Font::caption, theme.muted, Align::right);
    paint.text(top, review == nullptr || review->is_exact() ? "Distance from the goal" : "Distance, at least",
               Font::title, theme.text);

    const int highest =
        review != nullptr ? std::ranges::max(review->distances, {}, &Bounds::least).least : 10;
    const auto most_ticks = static_cast<int>(area.h / 40);
    const Plot plot(frame, area, Axis::between(0, std::max(1, length), 8), Axis::up_to(highest, most_ticks));
    const Touch touch = sense(frame, plot.area().inset(-8), "chart");
    if (touch.held)
        frame.defer([&game, position = static_cast<int>(std::lround(plot.x_under(touch.pointer)))] {
            game.seek(position);
        });
    if (review != nullptr) {
        const auto at = [&](int position) { return plot.at(position, review->distances[position].least); };
        for (const Saving& saving : review->savings)
            paint.fill({at(saving.from).x, plot.area().y, std::max(1.0F, at(saving.to).x - at(saving.from).x),
                        plot.area().h},
                       faded(theme.bad, 0.18F));
        const auto draw_part = [&](int first, int last, Colour colour) {
            std::vector<Point> points;
            for (int position = first; position < last; position += length / 600 + 1)
                points.push_back(at(position));
            points.push_back(at(last));
            paint.polyline(points, colour, 2.2F);
        };
        draw_part(0, review->exact_from, theme.muted);
        draw_part(review->exact_from, length, theme.good);
        float free_from = -100;
        for (const Mistake& mistake : review->mistakes) {
            if (at(mistake.move).x < free_from) continue;
            paint.disc(at(mistake.move), length > 150 ? 2.2F : 4, theme.bad);
            free_from = at(mistake.move).x + 3;
        }
    }
    const float x = plot.at(game.playback().position(), 0).x;
    paint.line({x, plot.area().y}, {x, plot.area().bottom()}, theme.accent, 2);
}

void ReviewScreen::draw(Frame& frame, Rect area) {
    Rect column = cut_side_panel(area, 440, 500);
    draw_board(frame, area);
    draw_summary(frame, column.cut_top(184, gap));
    draw_verdict(frame, column.cut_top(150, gap));
    draw_chart(frame, column.cut_top(std::min(column.h, 380.0F)));
}

}  // namespace tilewise::ui
