#include "game/ui/tree/tree_art.h"

#include <algorithm>
#include <cmath>

#include "game/ui/kit/layout.h"
#include "game/ui/kit/text.h"
#include "solver/support/words.h"

namespace tilewise::ui {
namespace {

/// Nodes closer than this are drawn as one.
constexpr float grain = 4;
constexpr float least_zoom_for_boards = 0.38F;
/// From a board to the ring round it.
constexpr float ring_reach = 5;

}  // namespace

Colour state_colour(const Theme& theme, NodeState state) {
    switch (state) {
        case NodeState::current: return theme.accent;
        case NodeState::open: return theme.open;
        case NodeState::closed: return theme.tile_closed.face;
        case NodeState::cut: return theme.bad;
        case NodeState::replaced: break;
    }
    return theme.line;
}

TileColours state_tiles(const Theme& theme, NodeState state) {
    if (state == NodeState::current || state == NodeState::open) return theme.tile;
    return state == NodeState::closed ? theme.tile_closed
                                      : TileColours{theme.control, theme.control, theme.muted};
}

Element tree_legend(const Trace& trace) {
    Elements entries;
    for (const NodeState state :
         {NodeState::current, NodeState::open, NodeState::closed, NodeState::cut, NodeState::replaced}) {
        const std::string_view name = state_text(trace.method(), state);
        if (name.empty()) continue;
        const Element swatch =
            canvas(CanvasSize::exactly(space::medium, space::medium), [state](Frame& frame, Rect rect) {
                frame.paint.fill(rect, state_colour(frame.theme, state), 3);
            });
        entries.push_back(
            row({swatch, label(std::string(name), Font::caption, Ink::muted)}, {.gap = space::tiny}));
    }
    const std::string values = values_legend(trace);
    entries.push_back(first_that_fits({caption(isolated(values) + " · " + tr("U D L R: where the blank goes"),
                                               Align::right),
                                       caption(values, Align::right)})
                          .grow());
    return row(std::move(entries), {.gap = space::medium});
}

TreeArt::TreeArt(const Frame& frame, Rect view, const Moment& moment, const TreeLayout& layout,
                 const TreeCamera& camera)
    : frame_(frame),
      view_(view),
      moment_(moment),
      trace_(moment.trace()),
      layout_(layout),
      camera_(camera),
      words_height_(frame.paint.em_of(Font::caption)),
      shows_boards_(camera.zoom() >= least_zoom_for_boards),
      shows_words_(shows_boards_ && camera.zoom() >= TreeCamera::least_zoom_for_words(words_height_)),
      row_stride_(static_cast<int>(std::ceil(grain / camera.spacing().y))) {
    const Size size = trace_.goal().size();
    const float side = shows_boards_ ? std::round(TreeCamera::board_side * camera.zoom())
                                     : std::clamp(camera.zoom() * 56, grain, 16.0F);
    board_ = shows_boards_ ? Point{real(size.width), real(size.height)} *
                                 (side / real(std::max(size.width, size.height)))
                           : Point{side, side};
    shows_one_line_ =
        shows_boards_ && !shows_words_ && camera.spacing().y - board_.y >= words_height_ + 2 * ring_reach + 2;
    const auto row_at = [&](float y) {
        return static_cast<int>(std::clamp(camera.row_at(y), 0.0, static_cast<double>(layout.rows())));
    };
    first_row_ = row_at(view.y) / row_stride_ * row_stride_;
    last_row_ = std::min(layout.rows() - 1, row_at(view.bottom()) + 1);
    for (int row = first_row_; row <= last_row_; row += row_stride_) add_marks(row);
}

void TreeArt::add_marks(int row) {
    const std::span<const TreeLayout::Place> places = layout_.row(row);
    const auto from = [&](auto first, double column) {
        // Galloping, since the next mark is mostly close by.
        std::ptrdiff_t reach = 1;
        while (reach < places.end() - first && first[reach].x < column) reach *= 2;
        return std::ranges::lower_bound(first, first + std::min(reach, places.end() - first), column, {},
                                        &TreeLayout::Place::x);
    };
    // One node beyond each side too, because its edge may cross the view.
    auto place = from(places.begin(), camera_.column_at(view_.x));
    if (place != places.begin()) --place;
    while (place != places.end()) {
        const Point at = camera_.place(place->x, row);
        if (is_placed(place->id)) marks_.push_back({place->id, at});
        if (at.x > view_.right()) break;
        place = from(place + 1, place->x + grain / camera_.spacing().x);
    }
    row_ends_.push_back(marks_.size());
}

void TreeArt::draw_edge(Point from, Point to, Colour colour, float thickness) const {
    if (!shows_boards_) {
        frame_.paint.line(from, to, colour, thickness);
        return;
    }
    const float words = shows_words_ ? clearance() + words_height_ + 1 : 0;
    const float top = from.y + board_.y / 2 + words;
    const float bottom = to.y - board_.y / 2;
    const float bar =
        shows_one_line_ ? bottom - ring_reach - words_height_ - 3 : std::max(top, (top + bottom - words) / 2);
    const float half = thickness / 2;
    frame_.paint.fill({from.x - half, top, thickness, bar - top + half}, colour);
    frame_.paint.fill(
        {std::min(from.x, to.x) - half, bar - half, std::abs(to.x - from.x) + thickness, thickness}, colour);
    frame_.paint.fill({to.x - half, bar, thickness, bottom - bar}, colour);
}

void TreeArt::draw_lit_path(std::span<const NodeId> path, Colour colour) const {
    if (path.empty()) return;
    // A path that takes a bettered board's short cut has fewer nodes than its end is deep.
    const int skipped = trace_[path.back()].depth + 1 - static_cast<int>(path.size());
    const int last = std::min(last_row_ + row_stride_, static_cast<int>(path.size()) - 1);
    for (int index = std::max(0, first_row_ - 1 - skipped); index < last; index += row_stride_) {
        const NodeId next = path[std::min(index + row_stride_, last)];
        if (is_placed(path[index]) && is_placed(next))
            draw_edge(place_of(path[index]), place_of(next), colour, shows_boards_ ? 3 : 2);
    }
}

void TreeArt::draw_ring(NodeId id, Colour colour) const {
    if (!is_placed(id)) return;
    const Rect ring = box_of(id);
    frame_.paint.outline(ring, colour, shows_boards_ ? 9 : ring.w / 2, 2.5F);
}

float TreeArt::clearance() const {
    constexpr float roomy = 7;
    constexpr float for_the_edge = 6;
    if (shows_one_line_) return ring_reach;
    return std::min(roomy, (camera_.spacing().y - board_.y - 2 * words_height_ - for_the_edge) / 2);
}

void TreeArt::draw_values(NodeId id, Rect box) const {
    const Theme& theme = frame_.theme;
    const float top = box.bottom() + clearance();
    // Half a figure can be read as another.
    if (top < view_.y - 2 || top + words_height_ > view_.bottom() + 2) return;
    const float room = camera_.spacing().x - space::tiny;
    const auto fits = [&](const std::string& words) {
        return frame_.paint.width_of(words, Font::caption_bold) <= room;
    };
    std::string values = values_text(trace_, id);
    if (!fits(values)) std::erase(values, ' ');
    if (!fits(values)) values = score_text(trace_, id);
    if (!fits(values)) std::erase(values, ' ');
    if (!fits(values)) return;
    const NodeState state = moment_.state_of(id);
    Colour colour = state == NodeState::open || state == NodeState::current ? theme.text : theme.muted;
    if (state == NodeState::cut) colour = theme.bad;
    frame_.paint.text({box.centre().x - room / 2, top, room, words_height_}, values, Font::caption_bold,
                      colour, Align::centre);
}

void TreeArt::draw_order_and_way(NodeId id, Rect box) const {
    constexpr float from_edge = 6;
    const Painter& paint = frame_.paint;
    const TraceNode& node = trace_[id];
    const float top = box.y - clearance() - words_height_;
    const Phrase root =
        node.from_goal ? phrase_in("the root of a tree", "goal") : phrase_in("the root of a tree", "start");
    const std::string way = node.depth > 0 ? std::string(1, letter_of(node.move)) : std::string(root);
    paint.text({box.centre().x + from_edge, top, paint.width_of(way, Font::caption), words_height_}, way,
               Font::caption, frame_.theme.muted);
    if (node.examined > moment_.step()) return;

    // It shares the room between two edges with the neighbour's letter.
    const float room = camera_.spacing().x - 2 * from_edge - words_height_;
    const std::string order = "#" + with_commas(node.examined);
    const float width = paint.width_of(order, Font::caption);
    if (width > room) return;
    paint.text({box.centre().x - from_edge - width, top, width, words_height_}, order, Font::caption,
               moment_.state_of(id) == NodeState::current ? frame_.theme.accent : frame_.theme.muted);
}

void TreeArt::draw_order_and_score(NodeId id, Rect box) const {
    constexpr float from_edge = 4;
    const float room = camera_.spacing().x / 2 - from_edge - 1;
    const auto write = [&](std::string words, float x, Align align) {
        std::erase(words, ' ');
        if (frame_.paint.width_of(words, Font::caption) > room) return;
        frame_.paint.text({x, box.y - clearance() - words_height_, room, words_height_}, words, Font::caption,
                          frame_.theme.muted, align);
    };
    write(score_text(trace_, id), box.centre().x + from_edge, Align::left);
    if (trace_[id].examined <= moment_.step())
        write("#" + with_commas(trace_[id].examined), box.centre().x - from_edge - room, Align::right);
}

void TreeArt::draw_boards() const {
    const Theme& theme = frame_.theme;
    const float reach = camera_.spacing().x;
    std::vector<SmallBoard> boards;
    for (const auto& [id, at] : marks_) {
        if (at.x < view_.x - reach || at.x > view_.right() + reach) continue;
        const NodeState state = moment_.state_of(id);
        const Rect box = Rect::around(at, board_.x, board_.y);
        boards.push_back({trace_.board_of(id), box, state_tiles(theme, state)});
        if (state == NodeState::open) frame_.paint.outline(box.inset(-2), theme.open, 6, 2);
        if (shows_one_line_) draw_order_and_score(id, box);
        if (!shows_words_) continue;
        draw_values(id, box);
        draw_order_and_way(id, box);
    }
    draw_small_boards(frame_, boards);
}

void TreeArt::draw_dots() const {
    const float side = board_.x;
    for (std::size_t first = 0; first < marks_.size();) {
        // Dots that touch are one bar, which keeps a crowded row to a few shapes.
        const NodeState state = moment_.state_of(marks_[first].id);
        std::size_t last = first;
        while (last + 1 < marks_.size() && marks_[last + 1].at.y == marks_[first].at.y &&
               marks_[last + 1].at.x - marks_[last].at.x < 2 * grain &&
               moment_.state_of(marks_[last + 1].id) == state)
            ++last;
        const Rect bar{marks_[first].at.x - side / 2, marks_[first].at.y - side / 2,
                       marks_[last].at.x - marks_[first].at.x + side, side};
        frame_.paint.fill(bar, state_colour(frame_.theme, state), side > 6 ? side / 2 : 0);
        first = last + 1;
    }
}

void TreeArt::draw(std::span<const NodeId> picked_path) const {
    constexpr std::size_t most_edges = 3000;
    const std::size_t edges_a_row = most_edges / std::clamp<std::size_t>(row_ends_.size(), 1, most_edges);
    std::size_t first = 0;
    for (const std::size_t end : row_ends_) {
        const std::size_t stride = (end - first) / edges_a_row + 1;
        for (std::size_t mark = first; mark < end && row_stride_ == 1; mark += stride) {
            if (const NodeId parent = trace_[marks_[mark].id].parent; parent != no_node)
                draw_edge(
                    place_of(parent), marks_[mark].at,
                    shows_boards_ ? mix(frame_.theme.line, frame_.theme.muted, 0.25F) : frame_.theme.line,
                    1.4F);
        }
        first = end;
    }
    if (!shows_boards_) draw_dots();
    for (const std::span<const NodeId> path : moment_.lit_paths()) draw_lit_path(path, frame_.theme.accent);
    draw_lit_path(picked_path, frame_.theme.text);
    if (shows_boards_) draw_boards();
    if (!picked_path.empty()) draw_ring(picked_path.back(), frame_.theme.text);
    for (const std::span<const NodeId> path : moment_.lit_paths()) {
        if (!path.empty()) draw_ring(path.back(), frame_.theme.accent);
    }
}

NodeId TreeArt::node_near(Point point) const {
    NodeId nearest = no_node;
    float least = std::max(18.0F, board_.x * 0.7F);
    for (const auto& [id, at] : marks_) {
        if (const float away = std::max(std::abs(at.x - point.x), std::abs(at.y - point.y)); away < least) {
            least = away;
            nearest = id;
        }
    }
    return nearest;
}

}  // namespace tilewise::ui
