#pragma once

#include "game/ui/kit/rect.h"

namespace tilewise::ui {

/// The spacings of every layout, in units.
namespace space {
inline constexpr float none = 0;
inline constexpr float tiny = 4;
inline constexpr float small = 8;
inline constexpr float medium = 12;
inline constexpr float large = 20;
inline constexpr float wide = 24;
}  // namespace space

inline constexpr float card_radius = 14;
inline constexpr float control_radius = 9;

/// The least side of a control under a finger, in CSS pixels.
inline constexpr float finger_width = 44;

/// How layout units suit one window.
struct Metrics {
    float scale = 1;  ///< pixels to a unit
    bool is_phone = false;
    float control = 40;        ///< the height of a control, and the least width of one
    float small_control = 32;  ///< the same among lines of text

    /// Between a card's edge and its content, across and down.
    Point padding() const {
        return {is_phone ? space::medium : space::large, is_phone ? space::small : space::medium};
    }
    /// Between cards.
    float gap() const { return is_phone ? space::small : space::medium; }
};

/// `density` is pixels to a CSS pixel.
Metrics metrics_for(Point pixels, float density);

}  // namespace tilewise::ui
