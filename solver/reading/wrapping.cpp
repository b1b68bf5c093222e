#include "solver/reading/wrapping.h"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <vector>

#include <utf8proc.h>

#include "solver/reading/cells.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

/// Cells with only separators between them.
struct CellRun {
    std::size_t first = 0;
    std::size_t end = 0;
    std::size_t words = 0;
    std::size_t letters = 0;

    /// A lone word may be digits run together.
    std::size_t cells() const { return words == 1 ? letters : words; }
};

bool is_naming_sign(char letter) {
    return letter == '=' || letter == ':';
}

bool is_cells(std::string_view word) {
    const bool has_a_digit = word.find_first_of(decimal_digits) != std::string_view::npos;
    return cell_in(word) || looks_like_hex(word) || (has_a_digit && is_made_of(word, "0123456789xX_-.*"));
}

std::vector<CellRun> runs_of_cells(std::string_view line) {
    std::vector<CellRun> runs(1);
    const auto is_in_word = [&](std::size_t at) {
        return mark_of(line[at]) == Mark::word && !is_naming_sign(line[at]);
    };
    for (std::size_t at = 0; at < line.size();) {
        const std::size_t first = at++;
        if (line[first] == '=') runs.back() = {};  // it was a name, such as b[3][3]
        if (line[first] == ':') runs.emplace_back();
        if (!is_in_word(first)) continue;
        while (at < line.size() && is_in_word(at)) ++at;
        const std::string_view rest = trimmed(line.substr(at));
        const bool is_a_name = !rest.empty() && is_naming_sign(rest.front());
        if (is_a_name || !is_cells(line.substr(first, at - first))) {
            runs.emplace_back();
            continue;
        }
        CellRun& run = runs.back();
        run = {run.words == 0 ? first : run.first, at, run.words + 1, run.letters + at - first};
    }
    return runs;
}

}  // namespace

Mark mark_of(char letter) {
    switch (letter) {
        case ' ':
        case '\t':
        case '|':
        case '"':
        case '`':
        case '\'': return Mark::space;
        case ',':
        case ';': return Mark::comma;
        case '/': return Mark::slash;
        case '[':
        case '(':
        case '{': return Mark::opening;
        case ']':
        case ')':
        case '}': return Mark::closing;
        default: return Mark::word;
    }
}

std::string in_plain_letters(std::string line) {
    if (std::ranges::all_of(line, [](unsigned char byte) { return byte < 0x80; })) return line;
    if (utf8proc_uint8_t* const folded =
            utf8proc_NFKC(reinterpret_cast<const utf8proc_uint8_t*>(line.c_str()))) {
        line = reinterpret_cast<const char*>(folded);
        std::free(folded);
    }
    constexpr std::string_view uprights = "│┃║╎╏┆┇┊┋";
    constexpr std::size_t bytes_of_a_stroke = 3;
    std::string plain;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const std::string_view letter = std::string_view(line).substr(at, bytes_of_a_stroke);
        if (letter >= "─" && letter <= "╿") {
            plain += uprights.find(letter) != std::string_view::npos ? '|' : '-';
            at += bytes_of_a_stroke - 1;
        } else {
            plain += line[at];
        }
    }
    return plain;
}

bool is_ruling(std::string_view line) {
    line = trimmed(line.substr(std::min(line.find_first_not_of(",;\""), line.size())));
    if (line.starts_with("```") || line.starts_with("~~~")) return true;
    const auto strokes = std::ranges::count_if(
        line, [](char letter) { return mark_of(letter) == Mark::word || letter == '|'; });
    return strokes >= 3 && is_made_of(line, "-=+_~*:.|' \t,;\"");
}

bool has_a_word(std::string_view text) {
    const auto is_letter = [](unsigned char byte) { return byte >= 0x80 || std::isalpha(byte) != 0; };
    int letters = 0;
    for (const unsigned char byte : text) {
        const bool continues_a_letter = (byte & 0xC0) == 0x80;
        if (!continues_a_letter) letters = is_letter(byte) ? letters + 1 : 0;
        if (letters == 3) return true;
    }
    return false;
}

std::optional<Unwrapped> unwrap(std::string_view line) {
    const std::vector<CellRun> runs = runs_of_cells(line);
    const CellRun& main = *std::ranges::max_element(
        runs, {}, [](const CellRun& run) { return std::pair(run.cells(), run.words); });
    if (main.cells() < 2) return std::nullopt;
    const std::string_view lead = line.substr(0, main.first);
    const std::string_view tail = line.substr(main.end);
    const std::string around = fmt::format("{} {}", lead, tail);
    if (!has_a_word(around) && std::ranges::none_of(around, is_naming_sign)) return std::nullopt;

    const bool is_bracketed = !trimmed(tail).empty() && mark_of(trimmed(tail).front()) == Mark::closing;
    for (const CellRun& other : runs) {
        const std::size_t most_words = is_bracketed || other.end <= main.first ? 2 : 1;
        if (&other != &main && other.words > most_words) return std::nullopt;
    }
    Unwrapped unwrapped{std::string(line), std::string(lead)};
    for (std::size_t at = 0; at < line.size(); ++at) {
        const Mark mark = mark_of(line[at]);
        const bool is_kept =
            (at >= main.first && at < main.end) || mark == Mark::opening || mark == Mark::closing;
        if (!is_kept) unwrapped.cells[at] = ' ';
    }
    return unwrapped;
}

}  // namespace tilewise
