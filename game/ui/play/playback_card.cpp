#include <algorithm>

#include "game/ui/board/board_art.h"
#include "game/ui/kit/sliders.h"
#include "game/ui/play/cards.h"
#include "solver/support/words.h"

namespace tilewise::ui {
namespace {

Look look_of_move(int index, int position) {
    if (index == position) return Look::primary;
    return index < position ? Look::quiet : Look::plain;
}

/// Only the moves near the position are made, so a solution of any length costs the same.
void draw_move_list(Frame& frame, Rect rect, const Playback& playback) {
    const int position = playback.position();
    const float widest = frame.paint.width_of("000 →", Font::caption_bold) + 2 * space::tiny;
    const float pitch = std::max(widest, frame.metrics.control) + space::tiny;
    const int slots = std::max(1, static_cast<int>((rect.w + space::tiny) / pitch));
    const int first = std::clamp(position - slots / 2, 0, std::max(0, playback.length() - slots));
    for (int slot = 0; slot < slots && first + slot < playback.length(); ++slot) {
        const IdScope scope(slot);
        const int index = first + slot;
        const std::string name =
            (frame.settings.hides_numbers() ? "" : fmt::format("{} ", playback.tile(index))) +
            std::string(tile_arrow(playback.moves()[index]));
        pressable(label(name, Font::caption_bold, {}, Align::centre), {.label = name},
                  command::Seek{index + 1}, look_of_move(index, position))
            .draw(frame, rect.column(slot, slots, space::tiny));
    }
    const float sideways = pointer_in(frame, rect) ? ImGui::GetIO().MouseWheelH : 0;
    if (const float turn = take_wheel(frame, rect) + sideways; turn != 0)
        frame.send(command::Seek{position + (turn < 0 ? 1 : -1)});
}

Element position_slider(const Playback& playback) {
    const Font font = Font::caption_bold.counting();
    const auto place_text = [&](int position) {
        return fmt::format("{} of {}", with_commas(position), with_commas(playback.length()));
    };
    const Element place = layers({room_for(place_text(playback.length()), font),
                                  label(place_text(playback.position()), font, {}, Align::right)});
    return row({whole_slider("Position", playback.position(), 0, playback.length(),
                             [](int position) { return command::Seek{position}; }),
                place});
}

}  // namespace

Element playback_card(const Frame& frame, const Playback& playback) {
    const int position = playback.position();
    const bool has_more = position < playback.length();
    const bool is_playing = playback.is_playing();
    const Element transport =
        row({icon_button(Icon::back, "Step back", only_if(position > 0, command::Seek{position - 1})),
             icon_button(is_playing ? Icon::pause : Icon::play,
                         is_playing ? "Pause the solution" : "Play the solution",
                         only_if(has_more, command::ToggleSolve{})),
             icon_button(Icon::forward, "Step forward", only_if(has_more, command::Seek{position + 1}))},
            {.gap = space::tiny});
    const Element close = icon_button(Icon::close, "Close the solution", command::Cancel{}, Look::quiet);
    const Element speed =
        speed_slider(playback.speed(), Playback::slowest, Playback::fastest,
                     [](double moves_a_second) { return command::SetSpeed{moves_a_second}; });
    const Element moves = canvas({{}, Span::exactly(frame.metrics.small_control)},
                                 [&playback](Frame& now, Rect rect) { draw_move_list(now, rect, playback); });
    if (frame.metrics.is_phone) {
        const Element top = row({transport, spacer(), close}, {.gap = space::none});
        return card(column({top, position_slider(playback), moves, speed.grow(0)}, {.gap = space::none}));
    }
    return card(
        column({row({transport, speed, close}), position_slider(playback), moves}, {.gap = space::none}));
}

}  // namespace tilewise::ui
