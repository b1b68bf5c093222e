#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>

#include "game/graphics/window.h"
#include "solver/support/expected.h"

struct _PangoFontMap;  // NOLINT(readability-identifier-naming): Pango's name for it

namespace tilewise {

/// The full path of a file that holds a typeface.
Expected<std::string> checked_typeface(const std::string& name, const std::filesystem::path& relative_to);

/// Sets text of any script as white textures. ImGui cannot join or reorder letters, or break Thai or Chinese
/// into lines, so a kiosk's words go through Pango. Letters that the typeface lacks come from the system's.
class Typesetter {
public:
    /// In pixels. The size shrinks towards `least_em` until the text fits, and past that the text is cut
    /// short.
    struct Request {
        std::string text;
        int em;
        int least_em;
        bool bold;
        bool centred;
        int width;
        int height;

        auto operator<=>(const Request&) const = default;
    };
    struct Block {
        Owned<SDL_Texture, SDL_DestroyTexture> texture;
        SDL_Point size{};
        int height = 0;  ///< of the lines, without the texture's margins
        bool is_in_use = true;
    };

    /// The files are the weights of one family.
    Typesetter(SDL_Renderer* renderer, const std::vector<std::string>& files);
    Typesetter(const Typesetter&) = delete;
    Typesetter& operator=(const Typesetter&) = delete;
    ~Typesetter();

    const Block& set(const Request& request);
    /// Call between frames. It forgets what the last one did not use.
    void trim();
    void clear() { blocks_.clear(); }

private:
    Block render(const Request& request);
    /// Tells the operator, who may not be watching when it shows.
    void warn_once(const std::string& warning);

    SDL_Renderer* renderer_;
    std::string family_;
    _PangoFontMap* fonts_ = nullptr;
    std::map<Request, Block> blocks_;
    std::set<std::string> warnings_;
};

}  // namespace tilewise
