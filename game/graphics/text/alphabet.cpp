#include "game/graphics/text/alphabet.h"

#include <algorithm>

#include <utf8proc.h>

namespace tilewise {

char32_t first_character_of(std::string_view text) {
    utf8proc_int32_t code = ' ';
    utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
    return static_cast<char32_t>(std::max(code, int{' '}));
}

}  // namespace tilewise
