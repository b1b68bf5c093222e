#pragma once

#include "game/model/lab/lab.h"
#include "game/ui/kit/element.h"
#include "game/ui/kit/pointer.h"
#include "game/ui/tree/tree_camera.h"

namespace tilewise::ui {

/// The Lab's tree with its counts, and the camera that looks at it. It pans, zooms and pinches.
class TreeCard {
public:
    /// With `brief`, the camera's buttons give their room to the tree. With `projected`, nor does the camera
    /// ever draw back by itself so far that the words go.
    enum class Heading { full, brief, projected };

    explicit TreeCard(const Lab& lab) : lab_(lab) {}

    /// The search must be recorded.
    Element view(const Frame& frame, Heading heading, Element footer);
    void take_pointer(const Pointer& pointer);

private:
    /// Two fingers on the tree.
    struct Pinch {
        Point middle;
        float spread;
    };

    Element counts(const Frame& frame) const;
    Element camera_buttons(const Frame& frame);
    void aim(Frame& frame);
    /// Returns the place of a tap.
    std::optional<Point> take_input(Frame& frame);
    void draw_tree(Frame& frame, Rect rect);

    const Lab& lab_;
    TreeCamera camera_;
    Rect view_;
    int search_number_ = 0;
    bool was_at_end_ = false;
    bool keeps_words_ = false;
    std::optional<Point> held_at_;
    std::optional<Pinch> pinch_;
    float dragged_ = 0;
};

/// What the tree lacks, if it lacks anything.
Element tree_note(const Lab& lab);

}  // namespace tilewise::ui
