#include "game/ui/pickers/ladder_picture.h"

#include "game/model/records/ladder.h"
#include "game/ui/board/picture_tiles.h"
#include "game/ui/kit/boxes.h"
#include "game/ui/kit/frame.h"

namespace tilewise::ui {

void draw_ladder_picture(const Frame& frame, Rect rect, int rung, const BestStars& stars) {
    constexpr int strips = Ladder::rungs_a_picture;
    const int first = rung - rung % strips;
    const auto solved = stars.lower_bound(first);
    if (solved != stars.end() && solved->first < first + strips)
        draw_thumbnail(frame, rect, std::string(own_pictures[rung / strips % own_pictures.size()].first), 0);
    for (int strip = 0; strip < strips; ++strip) {
        if (stars.contains(first + strip)) continue;
        const Rect cover = rect.column(strip, strips);
        frame.paint.fill(cover, frame.theme.well);
        frame.paint.fill(cover.inset(1, 0), frame.theme.line, space::tiny);
    }
}

Element ladder_picture(int rung, const BestStars& stars, Span side) {
    return canvas(board_canvas({1, 1}, side), [rung, &stars](Frame& frame, Rect room) {
        draw_ladder_picture(frame, room.centred(std::min(room.w, room.h), std::min(room.w, room.h)), rung,
                            stars);
    });
}

}  // namespace tilewise::ui
