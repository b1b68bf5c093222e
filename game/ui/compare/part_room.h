#pragma once

#include "game/ui/kit/element.h"

namespace tilewise::ui {

/// The room that a part of the Compare screen is laid out in.
struct PartRoom {
    enum class Shape { wide, tall, upright_phone, sideways_phone };

    Shape shape;
    float width;
    Element exports;  ///< on a phone, where they go at the end of what scrolls

    bool is_phone() const { return shape == Shape::upright_phone || shape == Shape::sideways_phone; }
};

}  // namespace tilewise::ui
