#pragma once

#include "game/model/session.h"
#include "game/ui/kit/frame.h"
#include "game/ui/lab/tree_camera.h"

namespace tilewise::ui {

/// The Lab's tree, with its counts, its legend, and the ways to move about it.
class TreeCard {
public:
    explicit TreeCard(Lab& lab) : lab_(lab) {}

    void draw(Frame& frame, Rect rect);

    TreeCamera& camera() { return camera_; }

private:
    void draw_heading(Frame& frame, Rect row);
    void draw_legend(const Frame& frame, Rect row) const;
    void aim(Frame& frame);
    /// Pans and zooms, and returns where the tree was tapped, if it was.
    std::optional<Point> take_input(Frame& frame, Rect view);

    Lab& lab_;
    TreeCamera camera_;
    int search_number_ = 0;
    bool was_at_end_ = false;
    std::optional<Point> held_at_;
    float dragged_ = 0;
};

}  // namespace tilewise::ui
