#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace tilewise::typesetting {

constexpr char32_t replacement_letter = 0xfffd;

/// The letter at `offset`, which moves past it. A byte that is not UTF-8 gives the replacement letter.
char32_t read_letter(std::string_view text, std::size_t& offset);
void append_letter(std::string& text, char32_t letter);

/// The end of the grapheme that starts at `begin`, which is before the end of the text.
std::size_t grapheme_end(std::string_view text, std::size_t begin);

bool is_control(char32_t letter);
/// Controls, joiners, marks of direction and the like, which no typeface needs to have.
bool is_invisible(char32_t letter);
bool is_part_of_word(char32_t letter);
/// Judges by the first letter that has a direction.
bool reads_right_to_left(std::string_view text);

/// The ISO 15924 code by which HarfBuzz chooses its rules. Empty for signs that all scripts share, and for
/// scripts that need no rules.
std::string_view script_of(char32_t letter);

}  // namespace tilewise::typesetting
