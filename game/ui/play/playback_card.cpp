#include <algorithm>
#include <cmath>

#include "game/ui/kit/board_art.h"
#include "game/ui/kit/widgets.h"
#include "game/ui/play/cards.h"
#include "solver/support/words.h"

namespace tilewise::ui {
namespace {

/// Only the moves near the position are drawn, so a solution of any length costs the same.
void draw_move_list(Frame& frame, Rect rect, const Playback& playback) {
    const int slots = std::max(1, static_cast<int>(rect.w / 52));
    const int first = std::clamp(playback.position() - slots / 2, 0, std::max(0, playback.length() - slots));
    for (int slot = 0; slot < slots && first + slot < playback.length(); ++slot) {
        const IdScope scope(slot);
        const int index = first + slot;
        const Look look = index == playback.position()  ? Look::primary
                          : index < playback.position() ? Look::quiet
                                                        : Look::plain;
        const std::string label =
            fmt::format("{} {}", playback.tile(index), tile_arrow(playback.moves()[index]));
        if (button(frame, rect.column(slot, slots, 4), label, {.look = look, .id = "move"}))
            frame.send(command::Seek{index + 1});
    }
    const float wheel = ImGui::GetIO().MouseWheel + ImGui::GetIO().MouseWheelH;
    if (wheel != 0 && pointer_in(frame, rect))
        frame.send(command::Seek{playback.position() + (wheel < 0 ? 1 : -1)});
}

}  // namespace

void draw_playback_card(Frame& frame, Rect rect, const Playback& playback) {
    Rect area = card(frame, rect);
    area = area.centred(area.w, std::min(area.h, 124.0F));
    const int position = playback.position();

    Rect top = area.cut_top(34);
    if (icon_button(frame, top.cut_left(36, 4), Icon::back, {.enabled = position > 0}))
        frame.send(command::Seek{position - 1});
    const bool more = position < playback.length();
    if (icon_button(frame, top.cut_left(44, 4), playback.is_playing() ? Icon::pause : Icon::play,
                    {.enabled = more, .id = "play"})) {
        frame.send(command::ToggleSolve{});
    }
    if (icon_button(frame, top.cut_left(36, 10), Icon::forward, {.enabled = more}))
        frame.send(command::Seek{position + 1});
    if (icon_button(frame, top.cut_right(30, 4), Icon::close, {.look = Look::quiet}))
        frame.send(command::Cancel{});
    if (const auto speed = speed_slider(frame, top, playback.speed(), Playback::slowest, Playback::fastest))
        frame.send(command::SetSpeed{*speed});

    draw_move_list(frame, area.cut_bottom(30), playback);
    const std::string total = with_commas(playback.length());
    frame.paint.text(area.cut_right(2 * frame.paint.width_of(total, Font::caption_bold) + 34),
                     fmt::format("{} of {}", with_commas(position), total), Font::caption_bold,
                     frame.theme.text, Align::right);
    const auto sought = whole_slider(frame, area, "position", position, 0, playback.length());
    if (sought && (*sought != position || playback.is_playing())) frame.send(command::Seek{*sought});
}

}  // namespace tilewise::ui
