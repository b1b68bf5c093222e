#include "game/ui/board/working_overlay.h"

#include <algorithm>

#include "game/ui/kit/widgets.h"
#include "solver/support/words.h"

namespace tilewise::ui {
namespace {

/// "↑ → →", or "↑4 →7" where that would be long.
std::string route_text(Size size, int from, int to) {
    const int rows = size.row(to) - size.row(from);
    const int columns = size.column(to) - size.column(from);
    std::string text;
    for (const auto& [steps, arrow] : {std::pair(std::abs(rows), rows < 0 ? "↑" : "↓"),
                                       std::pair(std::abs(columns), columns < 0 ? "←" : "→")}) {
        if (size.cells() > 16 && steps > 0) text += fmt::format("{}{} ", arrow, steps);
        for (int step = 0; step < steps && size.cells() <= 16; ++step) text += fmt::format("{} ", arrow);
    }
    return text.substr(0, text.size() - 1);
}

void draw_note(const Frame& frame, const BoardLayout& layout, Size size, const Working::Note& note,
               Colour colour) {
    const Painter& paint = frame.paint;
    Rect square = layout.square(note.cell);
    const float side = square.w;
    if (side < 48) {
        // There is no room beside the tile's number, so the note takes its place.
        paint.fill(square.inset(0, -side * 0.02F), colour, layout.radius());
        paint.text(square.inset(-8), std::string_view(note.text).substr(note.text.starts_with('+') ? 1 : 0),
                   Font::caption_bold, frame.theme.well, Align::centre);
        return;
    }
    paint.outline(square.inset(side * 0.012F, -side * 0.005F), colour, layout.radius(),
                  std::max(2.5F, side * 0.035F));
    const Font font = side > 130 ? Font::title : Font::caption_bold;
    const float height = paint.line_height(font) + (side > 90 ? 4.0F : -2.0F);
    square = square.inset(side > 90 ? side * 0.06F : 0);
    if (!note.text.empty()) {
        const Rect badge = square.cut_top(height).cut_right(paint.width_of(note.text, font) + height * 0.6F);
        paint.fill(badge, colour, height / 2);
        paint.text(badge, note.text, font, frame.theme.well, Align::centre);
    }
    if (note.towards != no_cell && side > 76) {
        paint.text(square.cut_bottom(height), route_text(size, note.cell, note.towards), font,
                   mix(colour, frame.theme.well, 0.6F), Align::centre);
    }
}

void draw_table(const Frame& frame, Rect rect, const Working::Table& table, Colour colour) {
    const Painter& paint = frame.paint;
    const Theme& theme = frame.theme;
    Rect inside = card(frame, rect);
    paint.text(inside.cut_top(26), fmt::format("By {}s: {}", table.line, count_of(table.moves, "move")),
               Font::title, colour);
    paint.paragraph(
        inside.cut_bottom(56, 4),
        fmt::format("Each line is a {0} as it stands, and counts its tiles by the {0} they belong in.",
                    table.line),
        Font::caption, theme.muted);
    const int lines = static_cast<int>(table.counts.size());
    const auto place = [&](int row, int column) {
        return inside.row(row + 1, lines + 1, 4).column(column + 1, lines + 1, 4);
    };
    for (int line = 0; line < lines; ++line) {
        paint.text(place(-1, line).inset(-4), fmt::format("to {}", line + 1), Font::caption, theme.muted,
                   Align::centre);
        paint.text(place(line, -1), fmt::format("in {}", line + 1), Font::caption, theme.muted);
        for (int home = 0; home < lines; ++home) {
            const int count = table.counts[line][home];
            const bool astray = count > 0 && line != home;
            paint.fill(place(line, home),
                       astray         ? colour
                       : line == home ? theme.tile_at_home.face
                                      : theme.control,
                       6);
            paint.text(place(line, home), std::to_string(count), Font::label,
                       astray         ? theme.well
                       : line == home ? theme.text
                                      : theme.muted,
                       Align::centre);
        }
    }
}

}  // namespace

void draw_working(const Frame& frame, Rect area, const BoardLayout& layout, Size size,
                  const ShownWorking& shown) {
    for (const Working::Note& note : shown.working.notes) {
        draw_note(
            frame, layout, size, note,
            frame.theme.series_colour(series_of(shown.info) + 3 * static_cast<std::size_t>(note.group)));
    }
    const int tables = static_cast<int>(shown.working.tables.size());
    const Rect strip = area.centred(std::min(area.w - 16, 600.0F), 320);
    for (int i = 0; i < tables; ++i) {
        draw_table(frame, strip.column(i, tables, gap), shown.working.tables[i],
                   frame.theme.series_colour(series_of(shown.info)));
    }
}

}  // namespace tilewise::ui
