#include "game/ui/my_puzzle/my_puzzle_screen.h"

namespace tilewise::ui {
namespace {

void draw_lattice(const Frame& frame, Rect place, const Photo& photo) {
    const Perspective perspective(photo.corners);
    const auto draw_line = [&](Spot from, Spot to) {
        const Point start{place.x + from.x * place.w, place.y + from.y * place.h};
        const Point end{place.x + to.x * place.w, place.y + to.y * place.h};
        frame.paint.line(start, end, faded(frame.theme.on_accent, 0.6F), 4);
        frame.paint.line(start, end, frame.theme.accent, 2);
    };
    for (int line = 0; line <= photo.size.width; ++line) {
        const float across = real(line) / real(photo.size.width);
        draw_line(perspective(across, 0), perspective(across, 1));
    }
    for (int line = 0; line <= photo.size.height; ++line) {
        const float down = real(line) / real(photo.size.height);
        draw_line(perspective(0, down), perspective(1, down));
    }
}

Point arrow_keys_on(const Touch& touch) {
    return {real(sideways_key(touch)), real(upright_key(touch))};
}

void draw_corner(Frame& frame, Rect place, const Photo& photo, int corner) {
    constexpr std::array names{phrase("Top left corner"), phrase("Top right corner"),
                               phrase("Bottom right corner"), phrase("Bottom left corner")};
    constexpr float units_a_key = 6;
    constexpr float radius = 15;
    const IdScope scope(corner);
    const Spot spot = photo.corners.at(corner);
    const Point at{place.x + spot.x * place.w, place.y + spot.y * place.h};
    const Touch touch = interact(frame, Rect::around(at, finger_width, finger_width),
                                 {.role = Role::chart, .label = names.at(corner)});
    const Rect ring = Rect::around(at, 2 * radius, 2 * radius);
    frame.paint.outline(ring.inset(-1), frame.theme.on_accent, radius + 1, 5);
    frame.paint.outline(ring, touch.held ? frame.theme.text : frame.theme.accent, radius, 3);

    // It keeps its distance from the finger, which would otherwise hide it.
    auto& grip = frame.memory.recall<std::optional<Point>>();
    grip = touch.held ? std::optional(grip.value_or(at - touch.pointer)) : std::nullopt;
    const Point to = grip ? touch.pointer + *grip : at + arrow_keys_on(touch) * units_a_key;
    if (to != at)
        frame.send(mine::MoveCorner{corner, {(to.x - place.x) / place.w, (to.y - place.y) / place.h}});
}

Element photo_with_corners(const Photo& photo) {
    constexpr Span side{120, 4000};
    return canvas({side, side}, [&photo](Frame& frame, Rect room) {
        const Rect place = draw_photo(frame, room.inset(finger_width / 2), photo.whole);
        if (place.is_empty()) return;
        draw_lattice(frame, place, photo);
        for (int corner = 0; corner < std::ssize(photo.corners); ++corner)
            draw_corner(frame, place, photo, corner);
    });
}

Element framing_buttons(const Frame& frame, const MyPuzzle& model) {
    const Photo& photo = model.framed();
    if (model.is_reading())
        return announced(
            big_button(frame, tr("Reading the picture… Cancel"), command::GoBack{}, Look::plain));
    const auto pair = [&](const std::string& first, const Action& obvious_one, const std::string& second,
                          const Action& other) {
        return row({flexible(big_button(frame, first, obvious_one)),
                    flexible(big_button(frame, second, other, Look::plain))},
                   {.down = Place::stretch});
    };
    const Action choose = command::ChooseFile{FileKind::picture};
    // Translators: a button: find the numbers in the photo.
    if (photo.has_numbers) return pair(tr("Read it"), mine::ReadFramed{}, tr("New picture"), choose);
    if (photo.finished)
        // Translators: buttons: match the photo with the finished picture, or say that it shows another.
        return pair(tr("Match the pieces"), mine::ReadFramed{}, tr("It is another picture"),
                    mine::ForgetFinishedImage{});

    return pair(tr("Choose the finished picture"), choose,
                // Translators: "them" is the pieces of a picture, to be put in order by hand.
                tr("Order them myself"), mine::ArrangePieces{});
}

Element close_button() {
    return icon_button(Icon::close, tr_in("to the page before", "Back"), command::GoBack{}, Look::quiet);
}

}  // namespace

PageParts frame_page(const Frame& frame, const MyPuzzle& model) {
    const Photo& photo = model.framed();
    const auto resize = [has_numbers = photo.has_numbers](Size size) {
        return mine::SetFraming{size, has_numbers};
    };
    const Element kind = switch_between<bool>(
        // Translators: what the tiles bear: "Numbers" or "A picture".
        tr("On the tiles"), {{tr("Numbers"), true}, {tr("A picture"), false}}, photo.has_numbers,
        [&](bool has_numbers) { return mine::SetFraming{photo.size, has_numbers}; });
    const std::string advice =
        sentences({model.framing_reason(), tr("Drag the rings to the board's corners, and set its size."),
                   photo.has_numbers && !model.framing_reason().empty()
                       // Translators: "A picture" is a button.
                       ? tr("No numbers? Choose “A picture”.")
                       : ""});

    return {.heading = page_heading(tr("Where is the board?"), close_button()),
            .stage = photo_with_corners(photo),
            .below = column({steady_text(frame, advice, 3), size_steppers(photo.size, resize), kind}),
            .footer = framing_buttons(frame, model)};
}

PageParts arrange_page(const Frame& frame, const MyPuzzle& model) {
    const Arrangement& arrangement = model.arrangement();
    const Size size = arrangement.size();
    const std::optional<Board>& arranged = arrangement.as_arranged();
    TappedBoard board{.size = size,
                      .cells = std::vector(size.cells(), Draft::unknown),
                      .pieces = arrangement.photo(),
                      .whole_at = arrangement.as_photographed(),
                      .picked = model.picked(),
                      .tap = sending<mine::TapCell>};
    if (arranged) board.cells.assign(arranged->tiles().begin(), arranged->tiles().end());
    const std::string advice = arranged
                                   ? tr("Tap two pieces to swap them, until the picture is as it should end, "
                                        "with the gap in its place. Leave your puzzle as it is.")
                                   : tr("Tap the square that has no piece.");
    const bool has_changed = arranged != arrangement.as_photographed();
    return {.heading = page_heading(arranged ? tr("Put the pieces in order") : tr("Where is the gap?"),
                                    close_button()),
            .stage = tapped_board(std::move(board)),
            .below = steady_text(frame, advice, 3),
            .footer =
                big_button(frame, tr("That is the picture"), only_if(has_changed, mine::KeepArrangement{}))};
}

}  // namespace tilewise::ui
