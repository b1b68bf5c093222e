#include "game/graphics/text/typesetter.h"

#include <cmath>
#include <utility>

#include "game/graphics/text/atlas.h"
#include "game/graphics/text/faces.h"
#include "game/graphics/text/texts.h"
#include "game/graphics/text/words.h"

namespace tilewise {

struct TextSetter::Parts {
    Parts(SDL_Renderer* renderer, const TypefaceFile& regular, const TypefaceFile& bold, FindTypeface find)
        : faces(regular, bold, std::move(find)), atlas(renderer) {}

    typesetting::Faces faces;
    typesetting::Atlas atlas;
    typesetting::Words words;
    typesetting::Texts texts{faces, words};
    std::size_t words_rasterised = 0;
};

TextSetter::TextSetter(SDL_Renderer* renderer, const TypefaceFile& regular, const TypefaceFile& bold,
                       FindTypeface find)
    : parts_(std::make_unique<Parts>(renderer, regular, bold, std::move(find))) {}

TextSetter::~TextSetter() = default;

void TextSetter::fall_back_on(std::unique_ptr<typesetting::Face> face) {
    parts_->faces.put_last(std::move(face));
}

void TextSetter::use_typeface(const TypefaceFile& file) {
    parts_->faces.put_in_front(file);
    parts_->texts.clear();
}

const SetText& TextSetter::set(std::string_view utf8, TextStyle style, float width, int most_lines) {
    return parts_->texts.set(utf8, style, width, most_lines);
}

const std::vector<GraphemePlace>& TextSetter::places(std::string_view utf8, TextStyle style) {
    return parts_->texts.places(utf8, style);
}

void TextSetter::draw(ImDrawList& list, const SetText::Line& line, ImVec2 left_middle, ImU32 colour) {
    if (line.pieces.empty() || (colour & IM_COL32_A_MASK) == 0) return;
    const float left = std::floor(left_middle.x + 0.5F);
    const float baseline = std::floor(left_middle.y + 0.5F) + line.baseline;
    // Words that are out of sight are not rasterised. Ink is taken to lie within this of the pen.
    const auto reach = static_cast<float>(2 * line.pieces.front().word->shaping.em);
    const ImVec2 clip_least = list.GetClipRectMin();
    const ImVec2 clip_most = list.GetClipRectMax();
    const bool is_in_sight = baseline + reach > clip_least.y && baseline - reach < clip_most.y;
    if (!is_in_sight) return;

    SDL_Texture* pushed = nullptr;
    for (const SetText::Piece& piece : line.pieces) {
        typesetting::Word& word = *piece.word;
        const float x = left + piece.x;
        const bool is_word_in_sight = x + word.advance + reach > clip_least.x && x - reach < clip_most.x;
        if (!is_word_in_sight) continue;
        if (!parts_->atlas.holds(word.sprite)) {
            word.sprite = parts_->atlas.add(word.face->rasterise(word.letters, word.shaping));
            ++parts_->words_rasterised;
        }
        const typesetting::Sprite& sprite = word.sprite;
        if (sprite.texture == nullptr) continue;
        if (sprite.texture != pushed) {
            if (pushed != nullptr) list.PopTextureID();
            list.PushTextureID(sprite.texture);
            pushed = sprite.texture;
        }
        const ImVec2 least{x + static_cast<float>(sprite.box.x), baseline + static_cast<float>(sprite.box.y)};
        const ImVec2 most{least.x + static_cast<float>(sprite.box.w),
                          least.y + static_cast<float>(sprite.box.h)};
        list.PrimReserve(6, 4);
        list.PrimRectUV(least, most, sprite.uv_least, sprite.uv_most, colour);
    }
    if (pushed != nullptr) list.PopTextureID();
}

Alphabet TextSetter::alphabet_of(std::string_view utf8) {
    Alphabet alphabet;
    while (!utf8.empty()) {
        const std::string_view letter = first_letter_of(utf8);
        utf8.remove_prefix(letter.size());
        typesetting::Face& face = *parts_->faces.choose(first_character_of(letter), false).face;
        const typesetting::Shaping shaping{.em = Alphabet::em, .script = "Latn"};
        alphabet.letters[std::string(letter)] = {face.rasterise(letter, shaping),
                                                 face.advance(letter, shaping)};
    }
    return alphabet;
}

TextSetter::WhiteSpot TextSetter::white_spot() {
    const typesetting::Sprite& square = parts_->atlas.white_square();
    return {square.texture,
            {(square.uv_least.x + square.uv_most.x) / 2, (square.uv_least.y + square.uv_most.y) / 2}};
}

void TextSetter::trim() {
    parts_->texts.trim();
    parts_->words.trim();
    parts_->atlas.trim();
}

void TextSetter::clear() {
    parts_->atlas.clear();
}

std::optional<std::string> TextSetter::take_missing() {
    return parts_->texts.take_missing();
}

TextSetter::Usage TextSetter::usage() const {
    return {parts_->texts.size(), parts_->words.size(), parts_->atlas.pixels(), parts_->words_rasterised};
}

}  // namespace tilewise
