#include "game/ui/play/board_view.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "game/ui/kit/widgets.h"
#include "game/ui/play/celebration.h"
#include "game/ui/play/working_overlay.h"

namespace tilewise::ui {
void BoardView::animate(Frame& frame, const Play& play) {
    const Board& board = play.game().board();
    const bool snap = std::exchange(size_, board.size()) != board.size();
    motions_.resize(size_.cells());
    // After a rest, the time since the last frame was not spent sliding.
    const double seconds = was_moving_ ? frame.seconds_passed : 1.0 / 60;
    const double rate = std::max(26.0, play.playback() != nullptr ? 3 * play.playback()->speed() : 0);
    const float share = snap ? 1 : real(1 - std::exp(-rate * seconds));
    was_moving_ = false;
    for (int cell = 0; cell < size_.cells(); ++cell) {
        Motion& motion = motions_[board[cell]];
        const Motion target{BoardLayout::position_of(size_, cell),
                            board[cell] == play.game().goal()[cell] ? 1.0F : 0.0F};
        motion.position = motion.position + (target.position - motion.position) * share;
        motion.at_home += (target.at_home - motion.at_home) * share;
        const Point left = target.position - motion.position;
        if (std::abs(left.x) + std::abs(left.y) + std::abs(target.at_home - motion.at_home) < 0.006F) {
            motion = target;
        } else {
            was_moving_ = true;
        }
    }
    if (was_moving_) frame.keep_animating();
    if (!play.game().is_finished()) {
        finished_at_.reset();
    } else if (!finished_at_) {
        finished_at_ = frame.now;
    }
}

std::vector<TileSprite> BoardView::sprites(const Frame& frame, const Play& play,
                                           const ShownWorking* shown) const {
    const Board& board = play.game().board();
    std::vector<bool> noted(size_.cells());
    if (shown != nullptr) {
        for (const Working::Note& note : shown->working.notes) noted[note.cell] = true;
    }
    const auto pointer = pointer_in(frame, layout_.frame());
    const int hovered = pointer && !finished_at_ ? layout_.cell_under(*pointer) : no_cell;
    if (hovered != no_cell && shown == nullptr) {
        for (const Tile tile : tiles_moved(board, board.run_to(hovered)))
            noted[std::ranges::find(board.tiles(), tile) - board.tiles().begin()] = true;
    }
    std::vector<TileSprite> sprites;
    for (int cell = 0; cell < size_.cells(); ++cell) {
        if (board[cell] == blank_tile) continue;
        const Motion& motion = motions_[board[cell]];
        TileSprite sprite{board[cell], motion.position,
                          mix(frame.theme.tile, frame.theme.tile_at_home, motion.at_home)};
        if (shown != nullptr && !noted[cell]) sprite.colours = tinted(sprite.colours, frame.theme.well, 0.7F);
        if (shown == nullptr && noted[cell])
            sprite.colours.face = mix(sprite.colours.face, rgb(0xffffff), 0.4F - 0.28F * motion.at_home);
        if (const auto hint = play.hint();
            hint && board.tile_moved_by(*hint) == board[cell] && layout_.side() < 90) {
            // On a crowded board a thin ring is easy to miss.
            sprite.colours = {frame.theme.accent, frame.theme.accent, frame.theme.on_accent};
        }
        if (finished_at_) {
            const float lift = wave_height(frame.now - *finished_at_, size_, cell);
            sprite.position.y -= 0.07F * lift;
            sprite.colours.face = mix(sprite.colours.face, frame.theme.good, lift);
        }
        sprites.push_back(sprite);
    }
    return sprites;
}

void BoardView::draw_hint(const Frame& frame, const Board& board, Move move) const {
    const float side = layout_.side();
    const float thickness = std::max(2.0F, side * 0.03F);
    const Rect tile = layout_.square_at(motions_[board.tile_moved_by(move)].position);
    frame.paint.outline(tile.inset(-thickness / 4, -thickness * 0.7F), frame.theme.accent,
                        layout_.radius() * 1.1F, thickness);
    const float size = std::max(side * 0.11F, std::min(7.0F, side * 0.3F));
    const Point at =
        layout_.square(board.blank()).centre() - tile_heading(move) * (side * 0.4F - size * 0.7F);
    frame.paint.chevron(at, tile_heading(move), size, frame.theme.accent, std::max(2.0F, size * 0.38F));
}

void BoardView::draw(Frame& frame, Rect area, const Play& play, const ShownWorking* shown) {
    const Board& board = play.game().board();
    layout_ = BoardLayout(area, board.size());
    animate(frame, play);
    draw_well(frame, layout_);
    if (play.is_paused()) {
        Rect words = area.centred(area.w, 70);
        frame.paint.text(words.cut_top(40), "Paused", Font::figure, frame.theme.text, Align::centre);
        frame.paint.text(words, "Press P, or tap the board, to go on", Font::body, frame.theme.muted,
                         Align::centre);
        return;
    }
    draw_tiles(frame, layout_, sprites(frame, play, shown), size_.cells());
    if (shown != nullptr) draw_working(frame, area, layout_, size_, *shown);
    if (const auto hint = play.hint(); hint && shown == nullptr) draw_hint(frame, board, *hint);
    if (finished_at_) draw_celebration(frame, area, layout_.square(board.blank()), frame.now - *finished_at_);
}

}  // namespace tilewise::ui
