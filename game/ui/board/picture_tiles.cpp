#include "game/ui/board/picture_tiles.h"

namespace tilewise::ui {
namespace {

Rect picture_area(const BoardLayout& layout) {
    return layout.frame().inset(layout.pitch() - layout.side());
}

}  // namespace

std::optional<Picture> picture_for(const Frame& frame, const BoardLayout& layout) {
    if (frame.settings.picture.empty()) return std::nullopt;
    const Rect area = picture_area(layout);
    return frame.gallery.find(frame.settings.picture, frame.paint.to_pixels({area.w, area.h}));
}

void draw_picture_tiles(const Frame& frame, const BoardLayout& layout, const Picture& picture,
                        const Board& goal, std::span<const TileSprite> sprites, bool with_numbers) {
    const Rect whole = picture_area(layout);
    const Point to_share{picture.crop.w / whole.w, picture.crop.h / whole.h};
    const std::vector<int> homes = goal.cells_by_tile();
    for (const TileSprite& sprite : sprites) {
        const Rect home = layout.square(homes[sprite.tile]);
        const Rect part{picture.crop.x + (home.x - whole.x) * to_share.x,
                        picture.crop.y + (home.y - whole.y) * to_share.y, home.w * to_share.x,
                        home.h * to_share.y};
        frame.paint.image(layout.square_at(sprite.position), picture.texture, part,
                          layout.side() < 50 ? 0 : layout.radius());
    }
    if (!with_numbers) return;

    const float side =
        std::min(std::max({layout.side() * 0.24F, 24.0F, frame.least_em / 0.6F}), layout.side() * 0.62F);
    const float em = side * (goal.size().cells() > 100 ? 0.48F : 0.62F);
    const auto badge = [&](const TileSprite& sprite) {
        return layout.square_at(sprite.position).corner() + Point{1, 1} * (layout.side() * 0.045F);
    };
    // A tile at home has a round badge, and any other a square one.
    for (const TileSprite& sprite : sprites)
        frame.paint.rounded_square(badge(sprite), side, side * (sprite.at_home > 0.5F ? 0.5F : 0.2F),
                                   sprite.colours.face);
    for (const TileSprite& sprite : sprites)
        frame.paint.number(badge(sprite) + Point{side, side} * 0.5F, sprite.tile, em, sprite.colours.number);
}

void draw_whole_picture(const Frame& frame, const BoardLayout& layout, const Picture& picture,
                        float opacity) {
    frame.paint.image(picture_area(layout), picture.texture,
                      Rect{picture.crop.x, picture.crop.y, picture.crop.w, picture.crop.h}, layout.radius(),
                      faded(IM_COL32_WHITE, opacity));
}

Element goal_picture(Board goal, Span side) {
    const CanvasSize size = board_canvas(goal.size(), side);
    return canvas(size, [goal = std::move(goal)](Frame& frame, Rect area) {
        const BoardLayout layout(area, goal.size());
        if (const auto picture = picture_for(frame, layout))
            return draw_whole_picture(frame, layout, *picture);
        draw_still_board(frame, area, goal, goal);
    });
}

void draw_thumbnail(const Frame& frame, Rect rect, const std::string& name, float radius) {
    if (rect.within(frame.record.clip).is_empty()) return;
    const std::optional<Picture> picture =
        frame.gallery.find_thumbnail(name, frame.paint.to_pixels({rect.w, rect.h}));
    if (!picture) return frame.paint.fill(rect, frame.theme.well, radius);
    const SDL_FRect crop = picture->crop;
    frame.paint.image(rect, picture->texture, {crop.x, crop.y, crop.w, crop.h}, radius);
}

Element thumbnail(std::string name, Span side) {
    return canvas(board_canvas({1, 1}, side), [name = std::move(name)](Frame& frame, Rect room) {
        draw_thumbnail(frame, room.centred(std::min(room.w, room.h), std::min(room.w, room.h)), name,
                       control_radius - 3);
    });
}

}  // namespace tilewise::ui
