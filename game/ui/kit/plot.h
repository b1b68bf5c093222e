#pragma once

#include <functional>

#include "game/ui/kit/frame.h"

namespace tilewise::ui {

/// A range of values, with round numbers to mark.
struct Axis {
    /// From 0 to a round number at or above `most`, in about so many whole steps.
    static Axis up_to(double most, int steps);
    /// From `least` to `most` exactly, marked at whole multiples.
    static Axis between(double least, double most, int steps);
    /// Whole powers of ten that take in both values, which must be positive.
    static Axis powers_of_ten(double least, double most);

    /// From 0 to 1.
    float share(double value) const;

    double least = 0;
    double most = 1;
    bool is_log = false;
    std::vector<double> marks;
    std::function<std::string(double)> text;
};

/// The frame of a chart: grid lines, their labels, and the place of any pair of values.
class Plot {
public:
    /// An axis with no marks gets no room for labels. Labels stay within the area, and where they would
    /// touch, only every second or third is written.
    Plot(const Frame& frame, Rect area, Axis across, Axis up);

    Rect area() const { return area_; }
    Point at(double x, double y) const {
        return {area_.x + area_.w * across_.share(x), area_.bottom() - area_.h * up_.share(y)};
    }
    /// The values under a point, on plain axes.
    double x_under(Point point) const {
        return across_.least + (across_.most - across_.least) * (point.x - area_.x) / area_.w;
    }
    double y_under(Point point) const {
        return up_.least + (up_.most - up_.least) * (area_.bottom() - point.y) / area_.h;
    }

private:
    void draw_marks_up(const Frame& frame, Rect labels) const;
    void draw_marks_across(const Frame& frame, Rect labels) const;

    Rect area_;
    Axis across_;
    Axis up_;
};

/// A small shape that differs from one series to the next, so that colour is never the only sign.
void draw_marker(const Frame& frame, Point at, std::size_t series);

}  // namespace tilewise::ui
