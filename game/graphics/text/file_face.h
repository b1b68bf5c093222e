#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>

#include <SDL_ttf.h>

#include "game/graphics/text/face.h"
#include "game/graphics/text/typeface_file.h"
#include "solver/support/owned.h"

namespace tilewise::typesetting {

/// A typeface from a file. Only this calls SDL2_ttf.
class FileFace final : public Face {
public:
    /// Null unless the file holds a typeface that can be scaled.
    static std::unique_ptr<FileFace> open(const TypefaceFile& file);

    const TypefaceFile& file() const { return file_; }
    bool has(char32_t letter) const override;
    int capital_height(int em) override;
    float advance(std::string_view letters, const Shaping& shaping) override;
    Ink rasterise(std::string_view letters, const Shaping& shaping) override;

private:
    struct Library {
        Library() { TTF_Init(); }
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
        ~Library() { TTF_Quit(); }
    };
    struct Size {
        float margin = 0;
        int capital_height = 0;
    };

    SDL_RWops* open_stream();
    const Size& resize(int em);
    const Size& prepare(const Shaping& shaping);
    int width_of(const std::string& letters) const;
    int baseline_in(const SDL_Surface& picture, const std::string& letters, const Shaping& shaping) const;

    Library library_;
    TypefaceFile file_;
    Owned<char, SDL_free> bytes_;
    Owned<TTF_Font, TTF_CloseFont> font_;
    /// SDL2_ttf tells only the box round a text's ink and pen. With these spaces on each side, that box
    /// starts and ends where the pen does.
    std::string margin_;
    int em_ = 0;
    std::map<int, Size> sizes_;
};

}  // namespace tilewise::typesetting
