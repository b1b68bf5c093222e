#include "solver/reading/row.h"

#include <algorithm>
#include <span>

#include "solver/puzzle/notation.h"
#include "solver/reading/cells.h"
#include "solver/reading/shaping.h"
#include "solver/reading/wrapping.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

/// Of one line. An empty one stands for an empty cell.
using Words = std::span<const std::string_view>;

/// Reads a word that has a row to itself, if it is cells run together.
bool read_run(std::string_view word, Row& row) {
    constexpr int widest_row_of_digits = 5;
    std::optional<std::vector<int>> cells = cells_run_together(word);
    if (!cells) return false;
    row.tiles = std::move(*cells);
    row.is_run = true;
    const bool is_dashed = std::ranges::count(word, '-') > 1;
    row.opens_board = row.closes_board = row.width() > widest_row_of_digits && !is_dashed;
    return true;
}

void note_places(Words words, std::string_view line, Row& row) {
    const auto fields_before = [&](std::size_t end) {
        return static_cast<int>(std::ranges::count_if(
            line.substr(0, end), [](char letter) { return letter == '|' || letter == '\t'; }));
    };
    if (words.size() > max_side || std::ranges::any_of(words, &std::string_view::empty)) return;
    // Where commas part the cells, they say where the blank is.
    const std::string_view cells(words.front().begin(), words.back().begin());
    if (row.empty_before + row.empty_after > 0 &&
        (words.size() == 1 || cells.find_first_of(",;") != std::string_view::npos))
        return;
    std::vector<Row::Place> fields;
    const int field_ends = fields_before(line.size());
    row.places.reserve(words.size());
    for (const std::string_view word : words) {
        const auto first = static_cast<int>(word.data() - line.data());
        row.places.push_back({first, first + static_cast<int>(word.size())});
        if (field_ends > 0) fields.push_back({fields_before(first), fields_before(first) + 1});
    }
    row.line_end = static_cast<int>(line.size());
    if (fields.empty() || std::ranges::adjacent_find(fields, {}, &Row::Place::first) != fields.end()) return;
    row.places = std::move(fields);
    row.line_end = field_ends + (trimmed(line).starts_with('|') ? 0 : 1);
}

Row row_of(Words words, std::string_view line) {
    Row row;
    const bool has_empty_ends = words.front().empty() || words.back().empty();
    for (; words.front().empty(); words = words.subspan(1)) ++row.empty_before;
    for (; words.back().empty(); words = words.first(words.size() - 1)) ++row.empty_after;
    note_places(words, line, row);
    if (words.size() == 1) {
        row.lone_number = number_in(words[0]);
        // Beside an empty cell, "12" is one tile.
        if ((!has_empty_ends || words[0].size() > 2) && read_run(words[0], row)) return row;
    }
    row.tiles.reserve(words.size());
    for (const std::string_view word : words) {
        if (const auto cell = word.empty() ? 0 : cell_in(word)) {
            row.tiles.push_back(*cell);
            continue;
        }
        if (row.fault.empty()) row.fault = why_not_a_cell(word);
        row.has_words = row.has_words || (has_a_word(word) && !looks_like_hex(word));
    }
    for (std::size_t at = 0; row.fault.empty() && row.is_lettered() && at < words.size(); ++at) {
        if (words[at] == "x" || words[at] == "X") row.tiles[at] = letter_cell('x');
    }
    return row;
}

struct Split {
    std::vector<Row> rows;
    int open_brackets = 0;
    bool ends_with_slash = false;

    const Row* first_bad() const {
        const auto bad = std::ranges::find_if(rows, [](const Row& row) { return !row.fault.empty(); });
        return bad != rows.end() ? &*bad : nullptr;
    }
};

/// At slashes and closing brackets.
Split split_rows(std::string_view text) {
    Split split;
    std::vector<std::string_view> words;
    words.reserve(max_side);
    bool cell_is_open = true;  // a comma now would close an empty cell
    Mark last = Mark::space;
    const auto end_row = [&] {
        if (last == Mark::comma) words.emplace_back();
        if (!std::ranges::all_of(words, &std::string_view::empty)) split.rows.push_back(row_of(words, text));
        words.clear();
    };
    for (std::size_t at = 0; at < text.size();) {
        const bool is_full_stop = text[at] == '.' && at > 0 && mark_of(text[at - 1]) == Mark::closing;
        const Mark mark = is_full_stop ? Mark::space : mark_of(text[at]);
        const std::size_t begin = at++;
        while (mark == Mark::word && at < text.size() && mark_of(text[at]) == Mark::word) ++at;
        if (mark == Mark::space) continue;
        if (mark == Mark::word) words.push_back(text.substr(begin, at - begin));
        if (mark == Mark::comma && cell_is_open) words.emplace_back();
        if (mark == Mark::slash || mark == Mark::closing) end_row();
        split.open_brackets += (mark == Mark::opening) - (mark == Mark::closing);
        cell_is_open =
            mark != Mark::word && mark != Mark::closing && (mark != Mark::opening || words.empty());
        last = mark;
    }
    end_row();
    split.ends_with_slash = last == Mark::slash;
    return split;
}

Expected<Board> board_of_rows(const std::vector<Row>& rows) {
    std::vector<const Row*> each;
    each.reserve(rows.size());
    for (const Row& row : rows) each.push_back(&row);
    return shape_board(each, std::nullopt).board;
}

/// "265 108 437", or "265_1x8_437".
std::optional<Board> board_of_digit_rows(std::string_view line) {
    constexpr std::size_t longest = 20;
    constexpr std::string_view padding = " \t,;\"'[]()";
    line.remove_prefix(std::min(line.find_first_not_of(padding), line.size()));
    line = line.substr(0, line.find_last_not_of(padding) + 1);
    const char between = line.find(' ') != std::string_view::npos ? ' ' : '_';
    if (line.size() > longest || line.find(between) < 2 || !is_made_of(line, "0123456789xX_-.* "))
        return std::nullopt;
    std::string text(line);
    std::ranges::replace(text, between, '/');
    const Split split = split_rows(text);
    if (split.rows.size() < 2) return std::nullopt;
    const Expected<Board> board = board_of_rows(split.rows);
    return board ? std::optional(*board) : std::nullopt;
}

/// "3x3" has its width first, and "3 3" its rows.
std::optional<Size> lone_size_in(const Row& row, std::string_view line) {
    Size size;
    if (row.width() == 2 && !row.is_run && row.fault.empty()) {
        size = {row.tiles[1], row.tiles[0]};
    } else if (const std::size_t sign = std::min(line.find_first_of("xX"), line.find("×"));
               sign != std::string_view::npos) {
        const auto side = [](std::string_view text) {
            return number_in(trimmed(text.substr(0, text.find_first_of(",;")))).value_or(0);
        };
        const std::string_view rest = line.substr(sign);
        size = {side(line.substr(0, sign)),
                side(rest.substr(rest.starts_with("×") ? std::string_view("×").size() : 1))};
    }
    return size.is_playable() ? std::optional(size) : std::nullopt;
}

std::vector<Row> finished_rows(Split split, std::string_view text, std::optional<Size> stated_size = {}) {
    std::vector<Row>& rows = split.rows;
    const bool stands_alone =
        (rows.size() > 1 && split.open_brackets == 0 && !split.ends_with_slash) || stated_size;
    if (const Row* bad = split.first_bad()) {
        const bool has_words =
            std::ranges::any_of(rows, &Row::has_words) || text.find('=') != std::string_view::npos;
        rows = {Row(*bad)};
        rows[0].has_words = has_words;
    }
    if (rows.size() > 1) {
        for (Row& row : rows) row.opens_board = row.closes_board = false;
    } else if (rows.size() == 1 && rows[0].width() < long_row) {
        rows[0].lone_size = lone_size_in(rows[0], text);
        rows[0].digit_rows = board_of_digit_rows(text);
    }
    if (stands_alone) {
        rows.front().opens_board = rows.back().closes_board = true;
        rows.front().stated_size = stated_size;
    }
    return std::move(rows);
}

/// Cells that have words beside them, or that are letters, may be a title after all. Where the line does not
/// settle that, they are left in doubt for the lines around them to settle.
std::vector<Row> rows_or_title(std::vector<Row> rows, bool is_left_open, Row title) {
    Row& first = rows.front();
    const auto is_numbers = [](const Row& row) {
        return !row.is_run && !row.is_lettered() && row.width() >= 2;
    };
    const bool is_long = rows.size() > 1 || first.width() >= long_row;
    const bool is_labelled = first.role != Role::none && (first.opens_board || is_numbers(first));
    const bool is_certain = is_labelled || first.digit_rows || (is_long && board_of_rows(rows)) ||
                            ((is_long || is_left_open) && std::ranges::all_of(rows, is_numbers));
    if (is_certain) return rows;
    if (rows.size() > 1 || !first.fault.empty()) return {std::move(title)};
    first.has_words = true;
    first.words_fault = title.fault;
    return rows;
}

/// "3x2:" before the cells.
std::optional<std::vector<Row>> rows_after_size(std::string_view line) {
    const std::size_t colon = line.find(':');
    const std::string_view prefix = trimmed(line.substr(0, colon));
    if (colon == std::string_view::npos || !is_made_of(prefix, "0123456789xX") ||
        is_made_of(prefix, decimal_digits))
        return std::nullopt;
    const Expected<Size> size = read_size(prefix);
    Split split = split_rows(line.substr(colon + 1));
    if (size && !split.rows.empty()) return finished_rows(std::move(split), line.substr(colon + 1), *size);
    return {{Row{.fault = size ? "no tiles follow the size" : size.error()}}};
}

}  // namespace

bool Row::is_lettered() const {
    return std::ranges::any_of(tiles, is_letter_cell) && std::ranges::max(tiles) <= 0;
}

std::optional<int> Row::gap_under(const Row& full) const {
    if (std::ssize(places) != width() || places.size() + 1 != full.places.size() ||
        std::ranges::count(tiles, 0) > 0)
        return std::nullopt;
    const auto lies_under = [&](int cell, int above) {
        return places[cell].first < full.places[above].end && full.places[above].first < places[cell].end;
    };
    int gap = 0;
    while (gap < width() && lies_under(gap, gap)) ++gap;
    for (int cell = gap; cell < width(); ++cell) {
        if (!lies_under(cell, cell + 1)) return std::nullopt;
    }
    return line_end >= full.places[gap].end ? std::optional(gap) : std::nullopt;
}

bool Row::can_be_as_wide_as(const Row& other) const {
    return width() == other.width() ||
           (width() + 1 == other.width() && (empty_before + empty_after > 0 || gap_under(other)));
}

bool Row::is_like(const Row& other) const {
    return !opens_board && !other.opens_board && is_as_wide_as(other) && is_run == other.is_run &&
           is_lettered() == other.is_lettered();
}

std::vector<Row> rows_of_line(std::string_view line) {
    if (std::optional<std::vector<Row>> rows = rows_after_size(line)) return std::move(*rows);
    Split split = split_rows(line);
    const bool is_readable = split.first_bad() == nullptr;
    std::vector<Row> rows = finished_rows(std::move(split), line);
    if (rows.empty()) return rows;
    if (is_readable) {
        if (!rows[0].is_lettered() || rows[0].width() < 2) return rows;
        Row title{.fault = why_not_a_cell(trimmed(line)), .has_words = true, .role = role_named_by(line)};
        if (title.role != Role::none) return {std::move(title)};
        return rows_or_title(std::move(rows), false, std::move(title));
    }
    const std::optional<Unwrapped> unwrapped = rows[0].digit_rows ? std::nullopt : unwrap(line);
    Split inner = unwrapped ? split_rows(unwrapped->cells) : Split();
    const bool is_one_number =
        inner.rows.size() == 1 && inner.rows[0].lone_number && !inner.rows[0].opens_board;
    Row& title = rows.front();
    if (title.has_words) title.tiles.clear();
    title.role = title.has_words ? role_named_by(line) : Role::none;
    if (inner.rows.empty() || (is_one_number && title.role != Role::none)) return rows;

    const bool is_left_open = inner.open_brackets != 0;
    std::vector<Row> inner_rows = finished_rows(std::move(inner), unwrapped->cells);
    inner_rows.front().role = role_named_by(unwrapped->lead);
    inner_rows.front().lone_number.reset();
    inner_rows.front().lone_size.reset();
    return rows_or_title(std::move(inner_rows), is_left_open, std::move(title));
}

}  // namespace tilewise
