#pragma once

namespace tilewise::ui {

/// A size and weight of the typeface. The player's text size multiplies every one alike.
struct Font {
    float em;
    bool bold = false;
    bool even_digits = false;  ///< for a count that runs

    static const Font caption;
    static const Font caption_bold;
    static const Font body;
    static const Font label;
    static const Font prose;
    static const Font title;
    static const Font headline;
    static const Font figure;

    constexpr Font counting() const { return {em, bold, true}; }
};

inline constexpr Font Font::caption{13};
inline constexpr Font Font::caption_bold{13, true};
inline constexpr Font Font::body{14.5F};
inline constexpr Font Font::label{15, true};
inline constexpr Font Font::prose{16.5F};
inline constexpr Font Font::title{17, true};
inline constexpr Font Font::headline{24, true};
inline constexpr Font Font::figure{30, true};

}  // namespace tilewise::ui
