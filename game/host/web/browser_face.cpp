#include "game/host/web/browser_face.h"

#include <string>

namespace tilewise {

int BrowserFace::capital_height(int em) {
    return rasterise("H", {.em = em}).box.h;
}

float BrowserFace::advance(std::string_view letters, const typesetting::Shaping& shaping) {
    return page_.call<float>("measureLetters", std::string(letters), shaping.em, shaping.is_emboldened,
                             shaping.is_right_to_left);
}

typesetting::Ink BrowserFace::rasterise(std::string_view letters, const typesetting::Shaping& shaping) {
    const auto drawn = page_.call<emscripten::val>("drawLetters", std::string(letters), shaping.em,
                                                   shaping.is_emboldened, shaping.is_right_to_left);
    return {{drawn["x"].as<int>(), drawn["y"].as<int>(), drawn["width"].as<int>(), drawn["height"].as<int>()},
            emscripten::convertJSArrayToNumberVector<std::uint8_t>(drawn["cover"])};
}

}  // namespace tilewise
