#include "game/ui/kit/element.h"

namespace tilewise::ui {

Element Element::grow(float share) const {
    Element grown = *this;
    grown.growth_ = share;
    return grown;
}

Span Element::width(const Frame& frame) const {
    if (!node_) return {};
    if (!node_->known_width_) node_->known_width_ = node_->width(frame);
    return *node_->known_width_;
}

Span Element::height(const Frame& frame, float width) const {
    if (!node_) return {};
    width = std::max(0.0F, width);
    if (!node_->known_height_ || node_->known_height_->first != width)
        node_->known_height_ = {width, node_->height(frame, width)};
    return node_->known_height_->second;
}

void Element::draw(Frame& frame, Rect rect) const {
    // In a window too small for it, an element is left out, so that none has to cope with having no area.
    if (node_ && rect.w >= 1 && rect.h >= 1) node_->draw(frame, rect);
}

Action::Action(Command command)
    : run_([command = std::move(command)](Frame& frame) { frame.send(command); }) {}

void Action::operator()(Frame& frame) const {
    if (!run_) return;
    run_(frame);
    frame.keep_animating();
}

Action Action::then(const Action& next) const {
    return [first = *this, next](Frame& frame) {
        first(frame);
        next(frame);
    };
}

}  // namespace tilewise::ui
