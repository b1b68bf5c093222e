#include "game/ui/kit/boxes.h"

#include <utility>

#include "game/ui/kit/frame.h"

namespace tilewise::ui {
namespace {

class Padded final : public Wrapper {
public:
    Padded(Element child, Point padding) : Wrapper(std::move(child)), padding_(padding) {}

    Span width(const Frame& frame) const override { return child_.width(frame) + 2 * padding_.x; }
    Span height(const Frame& frame, float width) const override {
        return child_.height(frame, width - 2 * padding_.x) + 2 * padding_.y;
    }
    void draw(Frame& frame, Rect rect) const override {
        child_.draw(frame, rect.inset(padding_.x, padding_.y));
    }

private:
    Point padding_;
};

class AtLeast final : public Wrapper {
public:
    AtLeast(Element child, Span width, Span height)
        : Wrapper(std::move(child)), width_(width), height_(height) {}

    Span width(const Frame& frame) const override { return child_.width(frame).at_least(width_); }
    Span height(const Frame& frame, float width) const override {
        return child_.height(frame, width).at_least(height_);
    }

private:
    Span width_;
    Span height_;
};

class WithWidth final : public Wrapper {
public:
    WithWidth(Element child, Span width) : Wrapper(std::move(child)), width_(width) {}

    Span width(const Frame& /*frame*/) const override { return width_; }

private:
    Span width_;
};

class Unbroken final : public Wrapper {
public:
    using Wrapper::Wrapper;

    Span width(const Frame& frame) const override { return Span::exactly(child_.width(frame).natural); }
};

class Squeezed final : public Wrapper {
public:
    using Wrapper::Wrapper;

    Span width(const Frame& frame) const override { return Span::exactly(child_.width(frame).least); }
};

class Canvas final : public Node {
public:
    Canvas(CanvasSize size, Drawing drawing) : size_(size), drawing_(std::move(drawing)) {}

    Span width(const Frame& /*frame*/) const override {
        return size_.width.at_least(Span::exactly(size_.width.least));
    }
    Span height(const Frame& /*frame*/, float width) const override {
        Span height = size_.height;
        if (size_.aspect > 0) {
            const float in_proportion = width / size_.aspect;
            height.natural = height.natural > 0 ? std::min(height.natural, in_proportion) : in_proportion;
            height.least = std::min(height.least, height.natural);
        }
        return height.at_least(Span::exactly(height.least));
    }
    void draw(Frame& frame, Rect rect) const override {
        if (drawing_) drawing_(frame, rect);
    }

private:
    CanvasSize size_;
    Drawing drawing_;
};

class Backed final : public Wrapper {
public:
    Backed(Element child, Drawing backing) : Wrapper(std::move(child)), backing_(std::move(backing)) {}

    void draw(Frame& frame, Rect rect) const override {
        backing_(frame, rect);
        child_.draw(frame, rect);
    }

private:
    Drawing backing_;
};

/// An empty child stays empty, and one that grows goes on growing.
template <typename Kind, typename... Parts>
Element wrapped(Element child, Parts&&... parts) {
    if (!child) return {};
    const float growth = child.growth();
    return Element::of<Kind>(std::move(child), std::forward<Parts>(parts)...).grow(growth);
}

class Unseen final : public Wrapper {
public:
    using Wrapper::Wrapper;

    void draw(Frame& /*frame*/, Rect /*rect*/) const override {}
};

}  // namespace

Element padded(Element child, Point padding) {
    return wrapped<Padded>(std::move(child), padding);
}

Element at_least(Element child, Span width, Span height) {
    return wrapped<AtLeast>(std::move(child), width, height);
}

Element with_width(Element child, Span width) {
    return wrapped<WithWidth>(std::move(child), width);
}

Element unbroken(Element child) {
    return wrapped<Unbroken>(std::move(child));
}

Element squeezed(Element child) {
    return wrapped<Squeezed>(std::move(child));
}

Element backed(Element child, Drawing backing) {
    return wrapped<Backed>(std::move(child), std::move(backing));
}

void draw_hollow(Frame& frame, Rect rect) {
    frame.paint.fill(rect, frame.theme.well, control_radius);
    if (frame.theme.has_outlines) frame.paint.outline(rect, frame.theme.line, control_radius, 1);
}

Element unseen(Element child) {
    return Element::of<Unseen>(std::move(child));
}

Element spacer() {
    return canvas({}, nullptr).grow();
}

Element canvas(CanvasSize size, Drawing drawing) {
    return Element::of<Canvas>(size, std::move(drawing));
}

Element unmirrored(Element child) {
    class Unmirrored final : public Wrapper {
    public:
        using Wrapper::Wrapper;

        void draw(Frame& frame, Rect rect) const override {
            const bool before = std::exchange(frame.is_mirrored, false);
            child_.draw(frame, rect);
            frame.is_mirrored = before;
        }
    };
    return Element::of<Unmirrored>(std::move(child));
}

}  // namespace tilewise::ui
