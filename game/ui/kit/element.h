#pragma once

#include <concepts>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "game/ui/kit/frame.h"

namespace tilewise::ui {

/// A length that something needs, and the length that it would like.
struct Span {
    float least = 0;
    float natural = 0;

    static Span exactly(float length) { return {length, length}; }
    Span operator+(float more) const { return {least + more, natural + more}; }
    Span operator+(Span other) const { return {least + other.least, natural + other.natural}; }
    Span at_least(Span other) const {
        return {std::max(least, other.least), std::max(natural, other.natural)};
    }
};

/// A kind of element. Its parent asks how wide it would be, then how high at some width, and then draws it.
class Node {
public:
    virtual ~Node() = default;

    virtual Span width(const Frame& frame) const = 0;
    virtual Span height(const Frame& frame, float width) const = 0;
    virtual void draw(Frame& frame, Rect rect) const = 0;

private:
    friend class Element;

    // Every ancestor asks again, which without these would take time exponential in the depth.
    mutable std::optional<Span> known_width_;
    mutable std::optional<std::pair<float, Span>> known_height_;
};

/// A part of what a view shows, which lives for one frame. An empty one takes no room and no gap.
class Element {
public:
    Element() = default;

    template <typename Kind, typename... Parts>
    static Element of(Parts&&... parts) {
        Element element;
        element.node_ = std::make_shared<Kind>(std::forward<Parts>(parts)...);
        return element;
    }

    explicit operator bool() const { return node_ != nullptr; }

    /// Takes a share of the room that is left over along its row or column.
    Element grow(float share = 1) const;
    float growth() const { return growth_; }

    Span width(const Frame& frame) const;
    Span height(const Frame& frame, float width) const;
    void draw(Frame& frame, Rect rect) const;

private:
    std::shared_ptr<const Node> node_;
    float growth_ = 0;
};

using Elements = std::vector<Element>;

/// What a control does. Nearly always that is a command. A function serves to make a costly command only
/// when it is wanted, or to change what belongs to the view alone, such as a camera.
class Action {
public:
    Action() = default;

    Action(Command command);
    template <AnyCommand Kind>
    Action(Kind command) : Action(Command(std::move(command))) {}

    template <std::invocable<Frame&> Function>
    Action(Function function) : run_(std::move(function)) {}

    explicit operator bool() const { return run_ != nullptr; }
    void operator()(Frame& frame) const;

    Action then(const Action& next) const;

private:
    std::function<void(Frame&)> run_;
};

}  // namespace tilewise::ui
