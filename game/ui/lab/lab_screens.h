#pragma once

#include "game/model/lab/lab_model.h"
#include "game/model/lab/side_by_side.h"
#include "game/ui/kit/screen.h"
#include "game/ui/pickers/pickers.h"
#include "game/ui/tree/tree_art.h"

namespace tilewise::ui {

std::unique_ptr<Screen> make_lab_screen(const Session& session);
std::unique_ptr<Screen> make_side_by_side_screen(const Session& session);

/// The strategy's loop, with the rule of this step lit.
Element lab_rules(const Lab& lab);

/// What this step did, in room for so many lines at least, so that what lies round it seldom shifts.
Element lab_narration(const Frame& frame, const Lab& lab, int lines);

/// What the words and letters mean, until the first step.
Element lab_terms(const Lab& lab);

/// OPEN, CLOSED, or what the strategy has instead: its heading, and its boards. It grows.
Element node_list(const Frame& frame, const Lab& lab, std::size_t list);

/// The node that is picked, if one is.
Element picked_card(const Frame& frame, const Lab& lab);

/// Stands for the tree until the search is recorded: why it is not.
Element waiting_card(const Frame& frame, const Lab& lab);

/// The Lab's tree with its counts, and the camera that looks at it. It pans, zooms and pinches.
class TreeCard {
public:
    /// With `brief`, the camera's buttons give their room to the tree. With `projected`, the camera
    /// never draws back by itself so far that the words go.
    enum class Heading { full, brief, projected };

    explicit TreeCard(const Lab& lab) : lab_(lab) {}

    /// Until the search is recorded, it says why there is no tree.
    Element view(const Frame& frame, Heading heading, Element footer);
    void take_pointer(const Pointer& pointer);

private:
    /// Two fingers on the tree.
    struct Pinch {
        Point middle;
        float spread;
    };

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

}  // namespace tilewise::ui
