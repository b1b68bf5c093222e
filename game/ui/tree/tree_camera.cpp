#include "game/ui/tree/tree_camera.h"

#include <algorithm>
#include <cmath>

namespace tilewise::ui {
namespace {

/// Beside the outermost nodes, in which they are drawn however far the view is zoomed out.
constexpr double least_margin = 16;

double fit(double room, double span, double pitch) {
    // A view may be smaller than its own margins, and a zoom must stay above zero.
    const double inside = std::max(1.0, room - 2 * least_margin);
    return std::min(
        {1.0, std::max(1.0, room) / ((span + 1) * pitch), inside / (std::max(span, 1e-9) * pitch)});
}

}  // namespace

float TreeCamera::least_zoom_for_words(float em) {
    constexpr float clearance = 12;
    return (2 * em + clearance) / (pitch.y - board_side);
}

void TreeCamera::keep_room_for_words(float em) {
    constexpr double to_spare = 0.05;
    least_readable_ = least_zoom_for_words(em) + to_spare;
}

void TreeCamera::frame(Rect view, const TreeLayout& layout, Size size) {
    view_ = view.centred(std::max(1.0F, view.w), std::max(1.0F, view.h));
    columns_ = layout.width();
    rows_ = std::max(0, layout.rows() - 1);
    fit_across_ = fit(view.w, columns_, pitch.x);
    fit_down_ = fit(view.h, rows_, pitch.y);
    most_zoom_ = std::max(2.0, std::max(size.width, size.height) * 28.0 / board_side);
    keep_in_bounds();
}

void TreeCamera::keep_in_bounds() {
    zoom_ = std::clamp(zoom_, least_zoom(), most_zoom_);
    const double half_across = (view_.w / 2 - std::max(least_margin, across() / 2)) / across();
    const double half_down = (view_.h / 2 - std::max(least_margin, down() / 2)) / down();
    column_ =
        columns_ <= 2 * half_across ? columns_ / 2 : std::clamp(column_, half_across, columns_ - half_across);
    row_ = std::clamp(row_, half_down, std::max(half_down, rows_ - half_down));
}

bool TreeCamera::ease(Target target, double seconds) {
    if (mode_ == Mode::free) return false;
    // A low view draws back until it holds a node and its children.
    const double comfortable = std::min(0.8, target.with_children ? view_.h / (2.0 * pitch.y) : 1);
    const double whole_or_readable =
        least_zoom() >= least_readable_ ? least_zoom() : std::max(comfortable, least_readable_);
    const double zoom = std::clamp(mode_ == Mode::whole ? 0 : chosen_zoom_.value_or(whole_or_readable),
                                   least_zoom(), most_zoom_);
    const Point before = place(target.column, target.row);
    const double share = 1 - std::exp(-12 * seconds);
    const bool is_zooming = std::abs(std::log(zoom / zoom_)) > 0.01;
    zoom_ = is_zooming ? zoom_ * std::pow(zoom / zoom_, share) : zoom;
    // The node may wander in the middle of the view, and is never let out of it, however fast the search
    // leaps.
    const auto chase = [&](double& centre, double node, double half, bool with_next) {
        const double middle = with_next ? node + std::clamp(half - 0.5, 0.0, 0.5) : node;
        const double slack = with_next ? std::clamp(half - 1, 0.0, half * 0.45) : half * 0.45;
        centre += (std::clamp(centre, middle - slack, middle + slack) - centre) * share;
        centre = std::clamp(centre, node - half * 0.9, node + half * 0.9);
    };
    chase(column_, target.column, view_.w / 2 / across(), false);
    chase(row_, target.row, view_.h / 2 / down(), target.with_children);
    keep_in_bounds();
    const Point moved = place(target.column, target.row) - before;
    return is_zooming || std::abs(moved.x) + std::abs(moved.y) > 0.2F;
}

void TreeCamera::set_mode(Mode mode) {
    mode_ = mode;
    chosen_zoom_.reset();
}

void TreeCamera::pan(Point by) {
    mode_ = Mode::free;
    column_ -= by.x / across();
    row_ -= by.y / down();
    keep_in_bounds();
}

void TreeCamera::zoom_by(double factor, Point about) {
    if (mode_ == Mode::whole) mode_ = Mode::free;
    const double column = column_at(about.x);
    const double row = row_at(about.y);
    // Far out, each notch goes further, or a million nodes would take a hundred of them.
    zoom_ = std::clamp(zoom_ * std::pow(factor, zoom_ < 0.1 ? 3 : 1), least_zoom(), most_zoom_);
    chosen_zoom_ = zoom_;
    column_ += column - column_at(about.x);
    row_ += row - row_at(about.y);
    keep_in_bounds();
}

Point TreeCamera::place(double column, double row) const {
    // Far outside the view the exact place does not matter, and a float could not hold it.
    constexpr double far = 20'000;
    return view_.centre() + Point{real(std::clamp((column - column_) * across(), -far, far)),
                                  real(std::clamp((row - row_) * down(), -far, far))};
}

}  // namespace tilewise::ui
