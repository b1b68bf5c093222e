#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string_view>
#include <vector>

#include <SDL_rect.h>

namespace tilewise {

struct TypefaceFile {
    std::filesystem::path path;
    int index = 0;  ///< of the face, in a file that holds several

    bool operator==(const TypefaceFile&) const = default;
};

namespace typesetting {

/// How much of each pixel a word covers.
struct Ink {
    SDL_Rect box{};  ///< from the left end of the word's baseline
    std::vector<std::uint8_t> cover;
};

/// How some letters are to be shaped.
struct Shaping {
    int em = 0;
    std::uint32_t script = 0;  ///< as script_of() gives it
    bool is_right_to_left = false;
    bool is_emboldened = false;

    bool operator==(const Shaping&) const = default;
};

/// One typeface, at every size.
class Face {
public:
    virtual ~Face() = default;

    virtual bool has(char32_t letter) const = 0;
    virtual int capital_height(int em) = 0;
    /// How far the letters move the pen.
    virtual float advance(std::string_view letters, const Shaping& shaping) = 0;
    virtual Ink rasterise(std::string_view letters, const Shaping& shaping) = 0;
};

/// Null unless the file holds a typeface that can be scaled. It needs no window.
std::unique_ptr<Face> open_face(const TypefaceFile& file);

}  // namespace typesetting
}  // namespace tilewise
