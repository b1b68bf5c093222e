#pragma once

#include <algorithm>

namespace tilewise::ui {

/// Layout counts in units: pixels of a 1280×800 window, and CSS pixels on a phone.
struct Point {
    float x = 0;
    float y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(float factor) const { return {x * factor, y * factor}; }
    bool operator==(const Point&) const = default;
};

template <typename Number>
constexpr float real(Number number) {
    return static_cast<float>(number);
}

struct Rect {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;

    static Rect around(Point middle, float width, float height) {
        return {middle.x - width / 2, middle.y - height / 2, width, height};
    }

    float right() const { return x + w; }
    float bottom() const { return y + h; }
    Point corner() const { return {x, y}; }
    Point centre() const { return {x + w / 2, y + h / 2}; }
    bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    Rect inset(float across, float down) const {
        return {x + across, y + down, w - 2 * across, h - 2 * down};
    }
    Rect inset(float margin) const { return inset(margin, margin); }
    bool operator==(const Rect&) const = default;
    bool is_empty() const { return w <= 0 || h <= 0; }
    /// The part that lies in another.
    Rect within(Rect other) const {
        const float left = std::max(x, other.x);
        const float top = std::max(y, other.y);
        return {left, top, std::min(right(), other.right()) - left, std::min(bottom(), other.bottom()) - top};
    }
    Rect moved(Point by) const { return {x + by.x, y + by.y, w, h}; }
    Rect centred(float width, float height) const { return around(centre(), width, height); }

    /// Each cut takes a strip off one side, and a gap after it, and returns the strip.
    Rect cut_top(float height, float gap = 0) {
        const Rect strip{x, y, w, height};
        y += height + gap;
        h -= height + gap;
        return strip;
    }
    Rect cut_left(float width, float gap = 0) {
        const Rect strip{x, y, width, h};
        x += width + gap;
        w -= width + gap;
        return strip;
    }
    Rect cut_bottom(float height, float gap = 0) {
        h -= height + gap;
        return {x, bottom() + gap, w, height};
    }
    Rect cut_right(float width, float gap = 0) {
        w -= width + gap;
        return {right() + gap, y, width, h};
    }

    /// One of `count` equal columns or rows.
    Rect column(int index, int count, float gap = 0) const {
        const float pitch = (w + gap) / real(count);
        return {x + pitch * real(index), y, pitch - gap, h};
    }
    Rect row(int index, int count, float gap = 0) const {
        const float pitch = (h + gap) / real(count);
        return {x, y + pitch * real(index), w, pitch - gap};
    }
};

}  // namespace tilewise::ui
