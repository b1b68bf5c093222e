#include "solver/reading/labels.h"

#include <algorithm>
#include <array>
#include <cctype>

#include "solver/reading/wrapping.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

struct Stretch {
    std::size_t first;
    std::size_t end;
};

/// Runs of letters. A capital after a small letter begins another, as in goalState.
std::vector<Stretch> words_in(std::string_view text) {
    std::vector<Stretch> words;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto letter = static_cast<unsigned char>(text[at]);
        if (letter < 0x80 && std::isalpha(letter) == 0) continue;
        const bool follows_a_word = !words.empty() && words.back().end == at;
        if (follows_a_word &&
            (std::isupper(letter) == 0 || std::isupper(static_cast<unsigned char>(text[at - 1])) != 0)) {
            ++words.back().end;
        } else {
            words.push_back({at, at + 1});
        }
    }
    return words;
}

std::string word_at(std::string_view text, Stretch word) {
    return lower_case(text.substr(word.first, word.end - word.first));
}

Role role_of_word(std::string_view word) {
    if (word == "start" || word == "starting" || word == "initial" || word == "init") return Role::start;
    if (word == "goal" || word == "target" || word == "final" || word == "end") return Role::goal;
    return Role::none;
}

bool adds_little(std::string_view word) {
    constexpr std::array<std::string_view, 19> words{
        "state",  "board",  "position", "configuration", "config", "puzzle",      "node", "grid",
        "matrix", "layout", "tiles",    "the",           "is",     "arrangement", "np",   "array",
        "numpy",  "s",      "g"};
    return std::ranges::find(words, word) != words.end();
}

}  // namespace

Role role_named_by(std::string_view words) {
    const std::size_t sign = words.rfind('=');
    const bool is_assignment = sign != std::string_view::npos && !words_in(words.substr(0, sign)).empty() &&
                               words.find("==") == std::string_view::npos;
    if (is_assignment) words = words.substr(0, sign);
    Role role = Role::none;
    for (const Stretch place : words_in(words)) {
        const std::string word = word_at(words, place);
        const Role named = role_of_word(word);
        if (named == Role::none && !is_assignment && !adds_little(word)) return Role::none;
        if (named != Role::none && role != Role::none && named != role) return Role::none;
        if (named != Role::none) role = named;
    }
    return role;
}

std::optional<std::size_t> second_label_in(std::string_view line) {
    Role first = Role::none;
    for (const Stretch word : words_in(line)) {
        const Role role = role_of_word(word_at(line, word));
        if (role != Role::none && first != Role::none && role != first) return word.first;
        if (first == Role::none) first = role;
    }
    return std::nullopt;
}

std::pair<std::string, std::string> halves_of(std::string line) {
    std::vector<Stretch> cells;
    for (std::size_t at = 0; at < line.size();) {
        const std::size_t first = at++;
        if (mark_of(line[first]) != Mark::word) continue;
        while (at < line.size() && mark_of(line[at]) == Mark::word) ++at;
        const std::string_view word = std::string_view(line).substr(first, at - first);
        if (word.ends_with('>') || word == "→" || word == "⇒") {
            line.replace(first, at - first, at - first, ' ');
        } else {
            cells.push_back({first, at});
        }
    }
    if (cells.size() < 2) return {line, ""};
    // Where one half has a gap for its blank, the wider of the two middle spaces parts them.
    const auto space_before = [&](std::size_t cell) { return cells[cell].first - cells[cell - 1].end; };
    std::size_t second = cells.size() / 2;
    if (cells.size() % 2 == 1 && space_before(second + 1) > space_before(second)) ++second;
    const std::size_t left_end = cells[second - 1].end;
    return {line.substr(0, cells[second].first), std::string(left_end, ' ') + line.substr(left_end)};
}

}  // namespace tilewise
