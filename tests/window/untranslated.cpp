#include "tests/window/untranslated.h"

#include <algorithm>
#include <array>

#include "tests/support/made_up_language.h"

namespace tilewise {
namespace {

/// For the sights whose names begin so.
struct Exemption {
    std::string_view sights;
    std::string_view text;
};

constexpr auto words_that_stay = std::to_array<Exemption>({
    {"", "Tilewise Markdown English Español Français Deutsch"},
    {"classroom_", "sum sum_all max min abs sqrt floor ceil tile row col goal_row goal_col distance pdb"},
    {"classroom_", "misplaced manhattan linear_conflict walking_distance nilsson hamming euclidean"},
    // What the sights bring, as a user would.
    {"", "Test"},
    {"dialog_left_games", "Game"},
    {"compare_race_refused", "Wrong goal"},
    {"classroom_bad_formula", "tan mispl"},
    {"classroom_", "expand"},
});

/// A text that holds one of these is let be.
constexpr auto texts_that_stay = std::to_array<Exemption>({
    {"", "#board="},
    {"classroom_", ".txt"},
    {"classroom_class", "key.csv"},
    {"learn_list", ".json"},
    {"dialog_picture_file", ".jpg"},
    {"dialog_picture_file", "wwww"},
    {"dialog_picture_file", "tilewise-test-"},
    // The cause of a failure is worded when it happens, which here is before the language changes.
    {"play_failure", "OPEN is empty"},
    {"my_puzzle_another", "no such picture file"},
    {"dialog_editor_mistyped", "is not a tile"},
    {"dialog_list_of_boards", "appears twice"},
});

bool may_stay(const std::string& text, std::string_view sight) {
    std::vector<std::string> words = plain_words_in(text);
    for (const Exemption& exemption : words_that_stay) {
        if (!sight.starts_with(exemption.sights)) continue;
        for (const std::string& word : plain_words_in(exemption.text)) std::erase(words, word);
    }
    return words.empty() || std::ranges::any_of(texts_that_stay, [&](const Exemption& exemption) {
               return sight.starts_with(exemption.sights) && text.find(exemption.text) != std::string::npos;
           });
}

}  // namespace

std::vector<std::string> untranslated_in(const ui::FrameRecord& record, std::string_view sight) {
    std::vector<std::string> texts = record.announcements;
    texts.push_back(record.dialog);
    for (const ui::FrameRecord::Item& item : record.items) {
        texts.push_back(item.label);
        if (item.role != ui::Role::text_field) texts.push_back(item.value);
    }
    std::erase_if(texts, [&](const std::string& text) { return may_stay(text, sight); });
    return texts;
}

}  // namespace tilewise
