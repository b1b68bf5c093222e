#include "game/graphics/text/unicode.h"

#include <algorithm>
#include <array>

#include <utf8proc.h>

namespace tilewise::typesetting {
namespace {

struct ScriptBlock {
    char32_t first;
    char32_t last;
    std::string_view code;
};

constexpr auto script_blocks = std::to_array<ScriptBlock>({
    {'A', 'Z', "Latn"},         {'a', 'z', "Latn"},       {0x00c0, 0x02af, "Latn"}, {0x0370, 0x03ff, "Grek"},
    {0x0400, 0x052f, "Cyrl"},   {0x0530, 0x058f, "Armn"}, {0x0590, 0x05ff, "Hebr"}, {0x0600, 0x06ff, "Arab"},
    {0x0700, 0x074f, "Syrc"},   {0x0750, 0x077f, "Arab"}, {0x0780, 0x07bf, "Thaa"}, {0x07c0, 0x07ff, "Nkoo"},
    {0x0840, 0x085f, "Mand"},   {0x0870, 0x08ff, "Arab"}, {0x0900, 0x097f, "Deva"}, {0x0980, 0x09ff, "Beng"},
    {0x0a00, 0x0a7f, "Guru"},   {0x0a80, 0x0aff, "Gujr"}, {0x0b00, 0x0b7f, "Orya"}, {0x0b80, 0x0bff, "Taml"},
    {0x0c00, 0x0c7f, "Telu"},   {0x0c80, 0x0cff, "Knda"}, {0x0d00, 0x0d7f, "Mlym"}, {0x0d80, 0x0dff, "Sinh"},
    {0x0e00, 0x0e7f, "Thai"},   {0x0e80, 0x0eff, "Laoo"}, {0x0f00, 0x0fff, "Tibt"}, {0x1000, 0x109f, "Mymr"},
    {0x10a0, 0x10ff, "Geor"},   {0x1100, 0x11ff, "Hang"}, {0x1200, 0x139f, "Ethi"}, {0x1780, 0x17ff, "Khmr"},
    {0x1800, 0x18af, "Mong"},   {0x1a20, 0x1aaf, "Lana"}, {0x1b00, 0x1b7f, "Bali"}, {0x1b80, 0x1bbf, "Sund"},
    {0x1e00, 0x1eff, "Latn"},   {0x1f00, 0x1fff, "Grek"}, {0x2d30, 0x2d7f, "Tfng"}, {0x3040, 0x30ff, "Kana"},
    {0x3400, 0x9fff, "Hani"},   {0xa980, 0xa9df, "Java"}, {0xaa00, 0xaa5f, "Cham"}, {0xabc0, 0xabff, "Mtei"},
    {0xac00, 0xd7ff, "Hang"},   {0xfb1d, 0xfb4f, "Hebr"}, {0xfb50, 0xfdff, "Arab"}, {0xfe70, 0xfefc, "Arab"},
    {0x1e900, 0x1e95f, "Adlm"},
});
static_assert(std::ranges::is_sorted(script_blocks, {}, &ScriptBlock::last));

const utf8proc_property_t& properties_of(char32_t letter) {
    return *utf8proc_get_property(static_cast<utf8proc_int32_t>(letter));
}

bool is_ascii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

}  // namespace

char32_t read_letter(std::string_view text, std::size_t& offset) {
    if (is_ascii(text[offset])) return static_cast<char32_t>(text[offset++]);
    utf8proc_int32_t letter = 0;
    const utf8proc_ssize_t length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data() + offset),
                         static_cast<utf8proc_ssize_t>(text.size() - offset), &letter);
    offset += length > 0 ? static_cast<std::size_t>(length) : 1;
    return length > 0 ? static_cast<char32_t>(letter) : replacement_letter;
}

void append_letter(std::string& text, char32_t letter) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const utf8proc_ssize_t length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(letter), bytes.data());
    text.append(reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(length));
}

std::size_t grapheme_end(std::string_view text, std::size_t begin) {
    if (begin + 1 == text.size() || (is_ascii(text[begin]) && is_ascii(text[begin + 1]))) return begin + 1;
    // No language piles up so many marks, and a picture of them could be of any height.
    constexpr int most_letters = 16;
    std::size_t end = begin;
    char32_t last = read_letter(text, end);
    utf8proc_int32_t state = 0;
    for (int letters = 1; letters < most_letters && end < text.size(); ++letters) {
        std::size_t further = end;
        const char32_t next = read_letter(text, further);
        if (utf8proc_grapheme_break_stateful(static_cast<utf8proc_int32_t>(last),
                                             static_cast<utf8proc_int32_t>(next), &state))
            break;
        last = next;
        end = further;
    }
    return end;
}

bool is_control(char32_t letter) {
    return letter < ' ' || (letter >= 0x7f && letter < 0xa0) || letter == 0x2028 || letter == 0x2029;
}

bool is_invisible(char32_t letter) {
    return is_control(letter) || (letter > 0x7f && properties_of(letter).ignorable != 0);
}

bool is_part_of_word(char32_t letter) {
    const int category = properties_of(letter).category;
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_PC;
}

bool reads_right_to_left(std::string_view text) {
    for (std::size_t offset = 0; offset < text.size();) {
        const int direction = properties_of(read_letter(text, offset)).bidi_class;
        if (direction == UTF8PROC_BIDI_CLASS_L) return false;
        if (direction == UTF8PROC_BIDI_CLASS_R || direction == UTF8PROC_BIDI_CLASS_AL) return true;
    }
    return false;
}

std::string_view script_of(char32_t letter) {
    const auto block = std::ranges::lower_bound(script_blocks, letter, {}, &ScriptBlock::last);
    return block != script_blocks.end() && block->first <= letter ? block->code : std::string_view();
}

}  // namespace tilewise::typesetting
