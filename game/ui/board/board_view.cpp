#include "game/ui/board/board_view.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "game/ui/board/board_marks.h"
#include "game/ui/kit/interaction.h"
#include "solver/puzzle/notation.h"
#include "solver/support/words.h"

namespace tilewise::ui {
namespace {

std::string target_text(Size size, Tile tile, int cell) {
    const int row = size.row(cell) + 1;
    const int column = size.column(cell) + 1;
    if (tile == blank_tile)
        return tr("The place for the blank is row {row}, column {column}.",
                  {{"row", row}, {"column", column}});
    return tr("The place for {tile} is row {row}, column {column}.",
              {{"tile", tile}, {"row", row}, {"column", column}});
}

Phrase slid(Move move) {
    switch (move) {
        // Translators: these four tell a screen reader which tiles were moved, and the way that they went.
        case Move::up: return phrase("Slid {tiles} down.");
        case Move::down: return phrase("Slid {tiles} up.");
        case Move::left: return phrase("Slid {tiles} right.");
        case Move::right: break;
    }
    return phrase("Slid {tiles} left.");
}

/// The one slide that leads from a board to another; empty if it takes more.
Moves slide_between(const std::optional<Board>& before, const Board& after) {
    if (!before || before->size() != after.size()) return {};
    const Moves run = before->run_to(after.blank());
    return before->after(run) == after ? run : Moves();
}

std::string change_text(const std::optional<Board>& before, const Board& after, Numbering numbering) {
    const Size size = after.size();
    const std::string blank =
        tr("The blank is at row {row}, column {column}.",
           {{"row", size.row(after.blank()) + 1}, {"column", size.column(after.blank()) + 1}});
    const Moves run = slide_between(before, after);
    if (run.empty())
        return sentences(
            {tr("A board of {width} by {height}.", {{"width", size.width}, {"height", size.height}}), blank});
    std::vector<std::string> numbers;
    for (const Tile tile : tiles_moved(*before, run))
        numbers.push_back(std::to_string(numbering.number_on(tile)));
    return sentences({slid(run.front())({{"tiles", listed_with_commas(numbers)}}), blank});
}

float along(Point travel, Move move) {
    return travel.x * tile_heading(move).x + travel.y * tile_heading(move).y;
}

}  // namespace

float BoardGesture::pull(const Moves& run) const {
    return run.empty() ? 0 : std::clamp(along(travel_, run.front()), 0.0F, 1.0F);
}

int BoardGesture::cell_at_release(const Board& board) const {
    if (is_tap_) return pressed_;
    const Moves run = held_run(board);
    if (!run.empty() && along(swipe_, run.front()) >= 1) return pressed_;
    // Any other stroke is a swipe, which slides the tile that can go that way.
    const Move move = std::ranges::max(all_moves, {}, [&](Move each) { return along(swipe_, each); });
    return along(swipe_, move) >= 1.5F ? board.size().neighbour(board.blank(), move) : no_cell;
}

BoardGesture::Reading BoardGesture::take(const Pointer& pointer, int under, float pitch, const Board& board) {
    const bool is_press = pointer.action == Pointer::Action::press;
    if (is_press) {
        *this = {};
        pressed_ = under;
        pressed_on_ = board;
        from_ = pointer.at;
    }
    if (!holds(board)) {
        pressed_ = no_cell;
        return {};
    }

    const float shortest_swipe = std::min(pitch * 0.35F, 22.0F);
    travel_ = (pointer.at - from_) * (1 / pitch);
    swipe_ = (pointer.at - from_) * (1 / shortest_swipe);
    is_tap_ = is_tap_ && std::hypot(swipe_.x, swipe_.y) < 1;
    if (is_press || pointer.action == Pointer::Action::move) return {true};
    const int cell = pointer.action == Pointer::Action::release ? cell_at_release(board) : no_cell;
    pressed_ = no_cell;
    return {true, cell};
}

void BoardView::follow_subject(int subject, Size size) {
    if (subject_ == std::pair(subject, size)) return;
    subject_ = {subject, size};
    gesture_ = {};
}

BoardGesture::Reading BoardView::take_pointer(const Pointer& pointer, const Board& board, int subject) {
    follow_subject(subject, board.size());
    const bool is_on_board = layout_.size() == board.size() && visible_.contains(pointer.at);
    return gesture_.take(pointer, is_on_board ? layout_.cell_under(pointer.at) : no_cell, layout_.pitch(),
                         board);
}

Element BoardView::view(BoardScene scene) {
    constexpr Span side{150, 4000};
    const CanvasSize size = board_canvas(scene.board.size(), side);
    return canvas(size,
                  [this, scene = std::move(scene)](Frame& frame, Rect area) { draw(frame, area, scene); })
        .grow();
}

void BoardView::record(Frame& frame, const BoardScene& scene, bool has_picture) const {
    const Board& board = scene.board;
    frame.record.add({.role = Role::board,
                      .label = tr("Board"),
                      .value = tr("The arrow keys slide a tile. H gives a hint, and F1 lists the keys."),
                      .rect = layout_.frame()});
    const bool is_plain = scene.can_slide && !scene.is_finished && !scene.is_blind && !has_picture;
    const std::vector<int> homes = scene.goal.cells_by_tile();
    for (int cell = 0; cell < board.size().cells(); ++cell) {
        const bool is_home = scene.marks_home && board[cell] != blank_tile && board[cell] == scene.goal[cell];
        std::optional<TileColours> colours;
        if (is_plain && board[cell] != blank_tile)
            colours = tile_colours(frame, board.size(), homes[board[cell]], is_home ? 1 : 0);
        frame.record.add({.role = Role::cell,
                          .label = scene.is_blind && board[cell] != blank_tile
                                       ? tr_in("a tile's number", "hidden")
                                       : cell_name(scene.numbering.number_on(board[cell])),
                          .value = is_home ? tr_in("a tile is in its place", "home") : "",
                          .is_selected = std::ranges::count(scene.ringed_cells, cell) > 0,
                          .rect = layout_.square(cell),
                          .colours = colours});
    }
    // Nobody could follow the words of a fast auto-solve.
    constexpr double most_moves_told = 4;
    if (scene.moves_a_second <= most_moves_told) frame.record.announcements.push_back(last_change_);
    for (const Move move : scene.hints)
        frame.record.announcements.push_back(
            tr("Hint: {instruction}.", {{"instruction", instruction(board, move)}}));
    for (const auto& [tile, cell] : scene.targets)
        frame.record.announcements.push_back(target_text(board.size(), tile, cell));
}

/// Sounds a slide since the last frame. Any greater change is a new board or a leap, and is silent.
void BoardView::listen(Frame& frame, const BoardScene& scene) {
    if (heard_ == scene.board) return;
    const std::optional<Board> before = std::exchange(heard_, scene.board);
    last_change_ = Wording([seen = scene.is_blind ? std::nullopt : before, board = scene.board,
                            numbering = scene.numbering] { return change_text(seen, board, numbering); });
    if (!before || before->size() != scene.board.size()) return;
    if (scene.is_finished) frame.outcome.sound = Sound::solved;
    if (scene.is_finished || scene.moves_a_second > 20 || slide_between(before, scene.board).empty()) return;
    const bool has_come_home = !scene.is_blind && scene.board[before->blank()] == scene.goal[before->blank()];
    frame.outcome.sound = has_come_home ? Sound::home : Sound::slide;
}

void BoardView::animate(Frame& frame, const BoardScene& scene) {
    const Board& board = scene.board;
    const bool snap = std::exchange(size_, board.size()) != board.size() || frame.settings.reduced_motion;
    motions_.resize(size_.cells());
    // After a rest, the time since the last frame was not spent sliding.
    const double seconds = was_moving_ ? frame.seconds_passed : 1.0 / 60;
    const double rate = std::max(26.0, 3 * scene.moves_a_second);
    const float share = snap ? 1 : real(1 - std::exp(-rate * seconds));
    // With a coach, only finished work counts as home: a tile that is there by chance must still give way.
    const Stage* stage = scene.coach != nullptr ? scene.coach->stage() : nullptr;
    was_moving_ = false;
    for (int cell = 0; cell < size_.cells(); ++cell) {
        Motion& motion = motions_[board[cell]];
        const bool is_home =
            stage != nullptr ? stage->locked[cell] : scene.marks_home && board[cell] == scene.goal[cell];
        const Motion target{BoardLayout::position_of(size_, cell), is_home ? 1.0F : 0.0F};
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

    const Moves held = scene.can_slide && !scene.is_finished ? gesture_.held_run(board) : Moves();
    if (const float pull = gesture_.pull(held); pull > 0) {
        for (const Tile tile : tiles_moved(board, held))
            motions_[tile].position =
                BoardLayout::position_of(size_, board.cell_of(tile)) + tile_heading(held.front()) * pull;
    }
    if (!scene.is_finished) {
        finished_at_.reset();
    } else if (!finished_at_) {
        constexpr double long_ago = 60;
        finished_at_ = frame.now - (frame.settings.reduced_motion ? long_ago : 0);
    }
}

std::vector<TileSprite> BoardView::sprites(const Frame& frame, const BoardScene& scene) const {
    const Board& board = scene.board;
    const Theme& theme = frame.theme;
    std::vector<bool> noted(size_.cells());
    if (scene.working) {
        for (const Working::Note& note : scene.working->working.notes) noted[note.cell] = true;
    } else if (const auto pointer = pointer_in(frame, layout_.frame());
               pointer && scene.can_slide && !finished_at_) {
        for (const Tile tile : tiles_moved(board, board.run_to(layout_.cell_under(*pointer))))
            noted[board.cell_of(tile)] = true;
    }

    const std::vector<int> homes = scene.goal.cells_by_tile();
    const std::vector<Tile> pushed = tiles_moved(board, scene.slide);
    std::vector<TileSprite> sprites;
    for (int cell = 0; cell < size_.cells(); ++cell) {
        if (board[cell] == blank_tile) continue;
        const Motion& motion = motions_[board[cell]];
        TileSprite sprite{scene.numbering.number_on(board[cell]), motion.position,
                          tile_colours(frame, size_, homes[board[cell]], motion.at_home), motion.at_home};
        if (scene.working && !noted[cell]) sprite.colours = tinted(sprite.colours, theme.well, 0.7F);
        if (!scene.working && noted[cell])
            sprite.colours.face = mix(sprite.colours.face, rgb(0xffffff), 0.4F - 0.28F * motion.at_home);
        const bool is_steered =
            std::ranges::count(scene.steered, board[cell]) > 0 ||
            std::ranges::count(scene.targets, board[cell], &std::pair<Tile, int>::first) > 0 ||
            (scene.coach != nullptr && scene.coach->stage() != nullptr &&
             std::ranges::count(scene.coach->stage()->tiles, board[cell]) > 0);
        if (is_steered) sprite.colours = mix(sprite.colours, theme.tile_steered, 1 - motion.at_home);
        // On a crowded board a thin ring is easy to miss.
        const auto moves_it = [&](Move move) { return board.tile_moved_by(move) == board[cell]; };
        if (layout_.side() < 90 && std::ranges::any_of(scene.hints, moves_it))
            sprite.colours = {theme.accent, theme.accent, theme.on_accent};
        if (std::ranges::count(pushed, board[cell]) > 0)
            sprite.colours = {theme.accent, mix(theme.accent, theme.on_accent, 0.3F), theme.on_accent};
        if (finished_at_) {
            const float lift = wave_height(frame.now - *finished_at_, size_, cell);
            sprite.position.y -= 0.07F * lift;
            sprite.colours.face = mix(sprite.colours.face, theme.good, lift);
        }
        if (scene.is_blind)
            sprite = {
                sprite.tile, sprite.position, {theme.tile.face, theme.tile.edge, faded(theme.tile.face, 0)}};
        sprites.push_back(sprite);
    }
    return sprites;
}

void BoardView::draw(Frame& frame, Rect area, const BoardScene& scene) {
    assert(scene.board.size() == scene.goal.size());
    layout_ = BoardLayout(area, scene.board.size());
    visible_ = layout_.frame().within(frame.record.clip);
    follow_subject(scene.subject, scene.board.size());
    listen(frame, scene);
    const auto picture = scene.shows_picture && !scene.working && !scene.is_blind
                             ? picture_for(frame, layout_)
                             : frame.gallery.show(scene.pieces);
    record(frame, scene, static_cast<bool>(picture));
    animate(frame, scene);
    draw_well(frame, layout_);
    // Among hundreds of pale tiles, a pale blank cannot be found.
    if (layout_.side() < 45)
        frame.paint.fill(layout_.square(scene.board.blank()), Theme().well, layout_.radius());
    const float wholeness =
        picture && finished_at_ ? real(std::clamp((frame.now - *finished_at_ - 0.7) * 2, 0.0, 1.0)) : 0;
    if (!picture) {
        draw_tiles(frame, layout_, sprites(frame, scene), size_.cells());
    } else {
        if (wholeness < 1)
            draw_picture_tiles(frame, layout_, *picture, scene.goal, sprites(frame, scene),
                               scene.pieces ? scene.numbers_pieces
                                            : frame.settings.numbers_on_picture || scene.coach != nullptr);
        if (wholeness > 0) draw_whole_picture(frame, layout_, *picture, wholeness);
    }
    if (scene.working) draw_working(frame, area, layout_, *scene.working);
    draw_marks(frame, layout_, scene, [&](Tile tile) { return layout_.square_at(motions_[tile].position); });
    if (finished_at_)
        draw_celebration(frame, area, picture ? Rect() : layout_.square(scene.board.blank()),
                         frame.now - *finished_at_);
}

}  // namespace tilewise::ui
