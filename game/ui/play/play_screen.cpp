#include "game/ui/play/play_screen.h"

#include <algorithm>

#include "game/ui/dialogs/new_game_dialog.h"
#include "game/ui/kit/key_commands.h"
#include "game/ui/kit/widgets.h"
#include "game/ui/play/cards.h"

namespace tilewise::ui {
namespace {

constexpr float margin = 24;
constexpr float buttons_height = 48;
constexpr float buttons_gap = 18;
constexpr float status_height = 86;
constexpr float advice_height = 180;
constexpr float least_last_card = 122;

}  // namespace

bool PlayScreen::take_key(const SDL_KeyboardEvent& event, bool keyboard_in_panels) {
    const std::optional<Command> command = command_for_key(event, keyboard_in_panels, play_.settings());
    if (command) session_.apply(*command);
    return command.has_value();
}

bool PlayScreen::take_pointer(const Pointer& pointer) {
    const bool hover_slides =
        play_.settings().hover_slides && !play_.is_paused() && play_.playback() == nullptr;
    return board_.take_pointer(pointer, play_.game().board(), hover_slides, [&](int cell) {
        session_.apply(play_.is_paused() ? Command(command::TogglePause{}) : command::SlideCell{cell});
    });
}

void PlayScreen::draw_buttons(Frame& frame, Rect row) {
    const Game& game = play_.game();
    const bool can_advise = game.is_solvable() && !game.is_at_goal() && !play_.is_paused();
    const bool is_playing = play_.playback() != nullptr && play_.playback()->is_playing();
    const float unit = (row.w - 5 * 8) / 6.5F;
    const auto next = [&](float share) { return row.cut_left(unit * share, 8); };
    if (button(frame, next(1), "New")) frame.open<NewGameDialog>(session_);
    if (game.history().moves_made == 0 && !play_.left_games().empty()) {
        if (button(frame, next(2.1F + 8 / unit), "Back to last game")) frame.send(command::TakeBack{});
    } else {
        if (button(frame, next(1.1F), "Restart", {.enabled = game.can_undo()}))
            frame.send(command::Restart{});
        if (button(frame, next(1), "Undo", {.enabled = game.can_undo()})) frame.send(command::Undo{});
    }
    if (button(frame, next(1), "Redo", {.enabled = game.can_redo()})) frame.send(command::Redo{});
    if (button(frame, next(1.2F), play_.hint() ? "Play it" : "Hint", {Look::primary, can_advise, "hint"}))
        frame.send(command::Hint{});
    if (button(frame, next(1.2F), is_playing ? "Pause" : "Solve", {Look::plain, can_advise, "solve"}))
        frame.send(command::ToggleSolve{});
}

void PlayScreen::draw_board(Frame& frame, Rect area) {
    const Rect buttons = area.cut_bottom(buttons_height, buttons_gap);
    draw_buttons(frame, buttons.centred(std::min(buttons.w, 760.0F), buttons.h));
    const Game& game = play_.game();
    BoardScene scene{.board = game.board(),
                     .goal = game.goal(),
                     .is_finished = game.is_finished(),
                     .shows_picture = true,
                     .moves_a_second = play_.playback() != nullptr ? play_.playback()->speed() : 0,
                     .coach = play_.coach(),
                     .working = working_ ? &*working_ : nullptr};
    if (const auto hint = play_.hint()) scene.hints = {*hint};
    board_.draw(frame, area, scene);
    if (!play_.is_paused()) return;
    draw_well(frame, board_.layout());
    Rect words = area.centred(area.w, 70);
    frame.paint.text(words.cut_top(40), "Paused", Font::figure, frame.theme.text, Align::centre);
    frame.paint.text(words, "Press P, or tap the board, to go on", Font::body, frame.theme.muted,
                     Align::centre);
}

void PlayScreen::draw_game_cards(Frame& frame, Rect& column) {
    draw_status_card(frame, column.cut_top(status_height, gap), play_);
    const Rect advice = column.cut_top(advice_height, gap);
    if (play_.game().is_finished()) {
        draw_finish_card(frame, advice, session_);
    } else if (play_.coach() != nullptr) {
        draw_coach_card(frame, advice, play_);
    } else {
        draw_advice_card(frame, advice, play_);
    }
}

void PlayScreen::draw_number_cards(Frame& frame, Rect column) {
    const Playback* playback = play_.playback();
    working_.reset();
    if (play_.help() == HelpLevel::off) {
        if (playback != nullptr)
            draw_playback_card(frame, column.cut_top(std::min(column.h, 156.0F), gap), *playback);
        if (constexpr float height = 270; column.h >= height)
            draw_more_card(frame, column.cut_top(height), session_);
        return;
    }
    const float height = std::clamp(column.h - gap - least_last_card, EstimatesCard::height(play_, 20),
                                    EstimatesCard::height(play_, 32));
    working_ = estimates_.draw(frame, column.cut_top(height, gap), play_);
    if (playback != nullptr)
        draw_playback_card(frame, column.cut_top(std::min(column.h, column.h > 270 ? 140.0F : column.h), gap),
                           *playback);
    if (column.h > 80) draw_chart_card(frame, column, play_, working_ ? working_->info : nullptr);
}

void PlayScreen::draw(Frame& frame, Rect area) {
    const bool is_plain = play_.help() == HelpLevel::off;
    if (area.h > area.w * 1.1F) {
        Rect cards = area.cut_bottom(is_plain ? status_height + gap + advice_height : 450, margin);
        Rect left =
            cards.cut_left(is_plain && play_.playback() == nullptr ? cards.w : cards.w / 2 - gap / 2, gap);
        draw_game_cards(frame, left);
        draw_number_cards(frame, cards);
    } else {
        const Size size = play_.game().goal().size();
        const float aspect = std::max(1.0F, real(size.width) / real(size.height));
        const float board_width = std::min((area.h - buttons_height - buttons_gap) * aspect,
                                           area.w - margin - (is_plain ? 380.0F : 440.0F));
        const float column_width = std::min(area.w - margin - board_width, is_plain ? 420.0F : 680.0F);
        area = area.centred(board_width + margin + column_width, area.h);
        Rect column = area.cut_right(column_width, margin);
        draw_game_cards(frame, column);
        draw_number_cards(frame, column);
    }
    draw_board(frame, area);
}

}  // namespace tilewise::ui
