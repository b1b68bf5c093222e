#pragma once

#include "game/ui/board/board_art.h"
#include "game/ui/tree/tree_camera.h"
#include "solver/analysis/trace/moment.h"

namespace tilewise::ui {

Colour state_colour(const Theme& theme, NodeState state);
TileColours state_tiles(const Theme& theme, NodeState state);

/// What the colours of the nodes, and the values under them, mean.
Element tree_legend(const Trace& trace);

/// Draws the part of a search tree that a camera sees: boards when near, dots when far. Its cost depends on
/// the size of the view, not of the tree.
class TreeArt {
public:
    TreeArt(const Frame& frame, Rect view, const Moment& moment, const TreeLayout& layout,
            const TreeCamera& camera);

    void draw(std::span<const NodeId> picked_path = {}) const;
    Rect box_of(NodeId id) const { return Rect::around(place_of(id), board_.x + 10, board_.y + 10); }
    void draw_ring(NodeId id, Colour colour) const;

    /// The node that a finger at this point means, or no_node.
    NodeId node_near(Point point) const;

private:
    struct Mark {
        NodeId id;
        Point at;
    };

    bool is_placed(NodeId id) const { return id < layout_.size() && id < moment_.node_count(); }
    Point place_of(NodeId id) const { return camera_.place(layout_.x(id), trace_[id].depth); }
    void add_marks(int row);
    void draw_edge(Point from, Point to, Colour colour, float thickness) const;
    void draw_lit_path(std::span<const NodeId> path, Colour colour) const;
    /// From a board's edge to the words above or below it.
    float clearance() const;
    void draw_values(NodeId id, Rect box) const;
    void draw_order_and_way(NodeId id, Rect box) const;
    /// Where there is room for only one line between two boards.
    void draw_order_and_score(NodeId id, Rect box) const;
    void draw_boards() const;
    void draw_dots() const;

    const Frame& frame_;
    Rect view_;
    const Moment& moment_;
    const Trace& trace_;
    const TreeLayout& layout_;
    const TreeCamera& camera_;

    Point board_;  ///< its width and height
    float words_height_;
    bool shows_boards_;
    bool shows_words_;
    bool shows_one_line_ = false;
    int first_row_;
    int last_row_;
    int row_stride_;
    std::vector<Mark> marks_;
    std::vector<std::size_t> row_ends_;
};

}  // namespace tilewise::ui
