#pragma once

#include <optional>

#include "game/ui/kit/rect.h"
#include "solver/analysis/trace/tree_layout.h"

namespace tilewise::ui {

/// Which part of a tree is in view, and how large. Zooming out stops shrinking each direction once the tree
/// fits that way, so a tree thousands of times wider than deep still fills the view.
class TreeCamera {
public:
    /// At a zoom of 1.
    static constexpr float board_side = 68;
    static constexpr Point pitch{108, 130};

    enum class Mode { follow, whole, free };
    struct Target {
        double column = 0;
        double row = 0;
        bool with_children = false;  ///< as much of the next row as fits is kept in view too
    };

    /// The least zoom at which two lines of words of this size fit between one board and the next below it.
    static float least_zoom_for_words(float em);

    /// Following never zooms out so far that words of this size would not fit.
    void keep_room_for_words(float em);
    /// Call first in each frame. The view may be of any size.
    void frame(Rect view, const TreeLayout& layout, Size size);
    /// Eases towards a node or the whole tree, as the mode asks. Returns whether it is still on its way.
    bool ease(Target target, double seconds);

    Mode mode() const { return mode_; }
    void set_mode(Mode mode);
    void pan(Point by);
    void zoom_by(double factor, Point about);

    float zoom() const { return real(zoom_); }
    Point spacing() const { return {real(across()), real(down())}; }
    Point place(double column, double row) const;
    double column_at(float x) const { return column_ + (x - view_.centre().x) / across(); }
    double row_at(float y) const { return row_ + (y - view_.centre().y) / down(); }

private:
    double across() const { return pitch.x * std::max(zoom_, fit_across_); }
    double down() const { return pitch.y * std::max(zoom_, fit_down_); }
    double least_zoom() const { return std::min(fit_across_, fit_down_); }
    void keep_in_bounds();

    Mode mode_ = Mode::follow;
    Rect view_;
    double columns_ = 0;
    double rows_ = 0;
    double fit_across_ = 1;
    double fit_down_ = 1;
    double most_zoom_ = 2;
    double least_readable_ = 0.66;
    std::optional<double> chosen_zoom_;

    double zoom_ = 1;
    double column_ = 0;  ///< at the view's centre
    double row_ = 0;
};

}  // namespace tilewise::ui
