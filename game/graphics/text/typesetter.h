#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <SDL.h>
#include <imgui.h>

#include "game/graphics/text/alphabet.h"
#include "game/graphics/text/face.h"
#include "game/graphics/text/set_text.h"
#include "game/graphics/text/typeface_file.h"

namespace tilewise {

/// Sets and draws all text, in any script. Everything is in pixels. It must not outlive the renderer.
class TextSetter {
public:
    static constexpr float unlimited = std::numeric_limits<float>::infinity();
    /// A longer text is cut.
    static constexpr std::size_t most_bytes = 1 << 16;

    /// One file given for both weights is emboldened. Throws std::runtime_error if a file is unreadable.
    TextSetter(SDL_Renderer* renderer, const TypefaceFile& regular, const TypefaceFile& bold,
               FindTypeface find);
    ~TextSetter();

    /// Puts a kiosk's own face in front of ours. Call between frames. Throws as the constructor does.
    void use_typeface(const TypefaceFile& file);
    /// Gives the letters that no file has to a face of the host's own making, if it has one. Call it first.
    void fall_back_on(std::unique_ptr<typesetting::Face> face);

    /// Wraps to `width`, and at each \n. A word too long for a line breaks between graphemes. Past
    /// `most_lines`, unless that is 0, the text ends in an ellipsis. The result is good until the next
    /// trim().
    const SetText& set(std::string_view utf8, TextStyle style, float width = unlimited, int most_lines = 0);

    /// The graphemes of the first line, unwrapped, in the order of the text. Good until the next trim().
    const std::vector<GraphemePlace>& places(std::string_view utf8, TextStyle style);

    /// Draws a line with its left end at x, and the middle of its capitals and digits at y.
    void draw(ImDrawList& list, const SetText::Line& line, ImVec2 left_middle, ImU32 colour);

    /// The letters of a text, for drawing elsewhere.
    Alphabet alphabet_of(std::string_view utf8);

    /// A white spot in the texture that holds most text. Shapes that are drawn from it share the text's draw
    /// calls. It is good until clear().
    struct WhiteSpot {
        SDL_Texture* texture;
        ImVec2 uv;
    };
    WhiteSpot white_spot();

    /// Call between frames. It forgets what has not been used lately.
    void trim();
    /// Call between frames, when the renderer has lost its textures.
    void clear();

    /// A text with letters that no typeface has. Each is told once, and only the first few are.
    std::optional<std::string> take_missing();

    /// What is held, and what has been done.
    struct Usage {
        std::size_t texts;
        std::size_t words;
        std::size_t texture_pixels;
        std::size_t words_rasterised;
    };
    Usage usage() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace tilewise
