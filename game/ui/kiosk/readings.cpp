#include "game/ui/kiosk/readings.h"

#include "game/ui/board/board_view.h"

namespace tilewise::ui {
namespace {

std::string reading_key(const HeuristicInfo* heuristic) {
    return heuristic != nullptr ? "estimate-" + std::string(heuristic->id) : "true-distance";
}

Element swatch_of(const HeuristicInfo* heuristic) {
    constexpr Point size{8, 30};
    return canvas(CanvasSize::exactly(size.x, size.y), [heuristic](Frame& frame, Rect rect) {
        frame.paint.fill(rect, reading_colour(frame.theme, heuristic), rect.w / 2);
    });
}

}  // namespace

bool is_shown_to_visitors(const Phrasebook& words, const HeuristicInfo& heuristic) {
    return words.has(reading_key(&heuristic));
}

Colour reading_colour(const Theme& theme, const HeuristicInfo* heuristic) {
    return heuristic != nullptr ? theme.series_colour(series_of(*heuristic)) : theme.good;
}

Element readings_list(const Lettering& lettering, const std::vector<Reading>& readings) {
    constexpr float roomy_row = 48;
    const Font figures = lettering.sizes.large.counting();
    std::vector<TableRow> rows;
    for (const auto& [heuristic, value] : readings) {
        const std::string name = lettering.words(reading_key(heuristic));
        rows.push_back(
            {{swatch_of(heuristic), lettering.write(name, smallest_kiosk_font, {}, Align::left).grow(),
              layers({room_for("00", figures), lettering.write(value, figures, {}, Align::right)})}});
    }
    return table(std::move(rows), {.gap = space::medium, .row_height = {0, roomy_row}});
}

}  // namespace tilewise::ui
