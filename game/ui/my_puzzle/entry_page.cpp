#include "game/ui/my_puzzle/my_puzzle_screen.h"

namespace tilewise::ui {
namespace {

Element picture_buttons(const Frame& frame, const MyPuzzle& model, bool has_camera) {
    if (model.is_reading())
        return announced(
            big_button(frame, tr("Reading the picture… Cancel"), command::GoBack{}, Look::plain));
    const Action choose = command::ChooseFile{FileKind::picture};
    if (!has_camera) return big_button(frame, tr("Choose a picture"), choose);
    return grid({big_button(frame, tr("Take a photo"), command::TakePhoto{}),
                 big_button(frame, tr("Choose a picture"), choose, Look::plain)});
}

Element number_pad(const Frame& frame, const Draft& draft, bool is_short_of_room) {
    const int cells = draft.size().cells();
    Elements keys;
    for (int place = 1; place <= cells; ++place) {
        const auto tile = static_cast<Tile>(place % cells);
        const std::string name =
            // Translators: the key for the empty square, among the numbers. Room is very tight.
            tile == blank_tile ? tr("Gap") : std::to_string(draft.numbering().number_on(tile));
        keys.push_back(pressable(label(name, Font::label, {}, Align::centre), {.label = name},
                                 only_if(!draft.has(tile), mine::Put{tile})));
    }
    constexpr int most_rows_like_the_board = 4;
    const bool is_like_the_board = draft.size().height <= most_rows_like_the_board && !is_short_of_room;
    return unmirrored(
        grid(std::move(keys), {.gap = frame.metrics.is_phone ? space::tiny : space::small,
                               .most_columns = is_like_the_board ? draft.size().width : max_side}));
}

}  // namespace

PageParts entry_page(const Frame& frame, const MyPuzzle& model, bool has_camera, Point room) {
    constexpr float short_room = 540;
    const Draft& draft = model.draft();
    const Element size = dropdown(tr("Size"), size_text(draft.size()), command::OpenDialog{dialog::MySize{}});
    const Element erase =
        // Translators: erases the tile that was last entered.
        icon_button(Icon::undo, tr("Take back"),
                    only_if(!draft.is_empty(), mine::PressKey{{KeypadKey::Kind::erase}}));
    const Element type =
        small_button(tr("Type or paste"), command::OpenDialog{dialog::MyText{}}, Look::quiet);
    std::string how = tr(
        "You can also drop or paste a picture here. It stays on this device. Or enter the tiles row by row, "
        "by the pad or your keys.");
    // A larger pad needs the room.
    constexpr int most_cells_with_advice = 28;
    if (frame.metrics.is_phone)
        // Translators: under the button "Choose a picture". "Its" is the puzzle's.
        how = draft.size().cells() > most_cells_with_advice ? "" : tr("or tap its tiles, row by row");
    const Align align = frame.metrics.is_phone ? Align::centre : Align::left;
    const Element advice = model.refusal().empty()
                               ? caption(how, align)
                               : announced(abridged(model.refusal(), 4, Font::caption, Ink::bad));
    // Translators: brings back the previous puzzle.
    const Element last =
        model.can_bring_back() ? unbroken(small_button(tr("Last puzzle"), mine::BringBack{})) : Element();
    return {.heading = page_heading(tr("Solve my puzzle"), type),
            .above = column({picture_buttons(frame, model, has_camera), row({flexible(advice), last})}),
            .stage = tapped_board({.size = draft.size(),
                                   .cells = draft.cells(),
                                   .numbering = draft.numbering(),
                                   .picked = draft.cursor(),
                                   .typed = draft.typed(),
                                   .tap = sending<mine::TapCell>}),
            .below = number_pad(frame, draft, room.y < short_room),
            .footer = row({unbroken(size), flexible(goal_button(model)), erase},
                          {.gap = space::tiny, .down = Place::stretch})};
}

}  // namespace tilewise::ui
