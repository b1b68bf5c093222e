#include <algorithm>
#include <cctype>

#include "solver/analysis/classroom/homework.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

constexpr std::size_t most_log_bytes = 100'000'000;
constexpr std::size_t most_log_cells = 9'000'000;

/// Fails with the cause if the board cannot join it.
Expected<void> add_to(Log& log, Board board) {
    take_turns();
    if (!log.empty() && board.size() != log.front().size())
        return failure("this board is {}, but the first is {}", to_text(board.size()),
                       to_text(log.front().size()));
    if (log.size() * board.size().cells() >= most_log_cells)
        return failure("a log may have {} of this size", count_of(log.size(), "board"));
    log.push_back(std::move(board));
    return {};
}

Expected<Log> read_as_boards(std::string_view text, const Source& source, std::optional<Size> flat_size) {
    Log log;
    Source copy = Source::text(text);
    BoardReader reader(copy.stream(), flat_size);
    while (std::optional<Entry> entry = reader.next()) {
        const Expected<void> added =
            entry->board.and_then([&](const Board& board) { return add_to(log, board); });
        if (!added) return tl::unexpected(source.locate(entry->line, added.error()));
    }
    return log;
}

std::vector<std::string_view> split_at(std::string_view text, std::initializer_list<std::string_view> marks) {
    std::vector<std::string_view> parts;
    std::size_t start = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto mark = std::ranges::find_if(
            marks, [&](std::string_view each) { return text.substr(at).starts_with(each); });
        if (mark == marks.end()) continue;
        parts.push_back(text.substr(start, at - start));
        start = at + mark->size();
        at = start - 1;
    }
    parts.push_back(text.substr(start));
    return parts;
}

/// "3. ..." and "3) ..." lose their number.
std::string_view without_count(std::string_view line) {
    const std::size_t end = line.find_first_not_of("0123456789");
    const bool is_counted =
        end > 0 && end != std::string_view::npos && (line[end] == '.' || line[end] == ')');
    return is_counted ? trimmed(line.substr(end + 1)) : line;
}

/// The board that a step is, or else the first of its columns that is one.
std::optional<Board> board_in(std::string_view step, std::optional<Size> flat_size) {
    constexpr std::size_t longest_step = 4000;
    if (step.size() > longest_step) return std::nullopt;
    step = without_count(trimmed(step));
    if (Expected<Board> whole = read_board(step, flat_size)) return *whole;
    for (const auto& columns : {split_at(step, {"\t", "  ", "|", ";"}), split_at(step, {","})}) {
        for (std::string_view column : columns) {
            if (Expected<Board> board = read_board(column, flat_size)) return *board;
            // As in "142 _38 657": a character for each cell.
            std::string packed(column);
            std::erase(packed, ' ');
            std::ranges::replace(packed, '_', '0');
            if (Expected<Board> board = read_board(packed, flat_size)) return *board;
        }
    }
    return std::nullopt;
}

/// A step on each line, or between arrows, among other columns. Lines of words may come before and after the
/// steps. None may come between them, since it could be a board with a slip in it.
std::optional<Log> read_as_steps(std::string_view text, std::optional<Size> flat_size) {
    constexpr int most_lines_of_words = 100;
    Log log;
    bool has_ended = false;
    int lines_of_words = 0;
    for (const std::string_view step : split_at(text, {"\n", "->", "=>", ">", "→"})) {
        if (trimmed(step).empty()) continue;
        const std::string opening = lower_case(trimmed(step).substr(0, std::size("start")));
        const bool states_problem = opening.starts_with("start") || opening.starts_with("goal");
        if (std::optional<Board> board = states_problem ? std::nullopt : board_in(step, flat_size)) {
            if (has_ended || !add_to(log, std::move(*board))) return std::nullopt;
            continue;
        }
        const bool is_words =
            std::isalpha(static_cast<unsigned char>(opening.front())) != 0 || opening.front() == '#';
        if (!is_words || opening.starts_with("step ") || ++lines_of_words > most_lines_of_words)
            return std::nullopt;
        has_ended = !log.empty();
    }
    return log.empty() ? std::nullopt : std::optional(log);
}

/// Whether it opens with the start, a board that no move leads to, and the start again.
bool opens_with_problem(const Log& log) {
    if (log.size() < 3 || log[0] != log[2] || log[0] == log[1]) return false;
    return std::ranges::none_of(log[0].legal_moves(),
                                [&](Move move) { return log[0].after(move) == log[1]; });
}

}  // namespace

Expected<Log> read_log(Source& source, std::optional<Size> flat_size) {
    std::string text;
    std::string piece(1 << 16, '\0');
    while (source.stream().read(piece.data(), std::ssize(piece)).gcount() > 0) {
        text.append(piece.data(), static_cast<std::size_t>(source.stream().gcount()));
        if (text.size() > most_log_bytes) return failure("a log may be {} long", bytes_text(most_log_bytes));
    }
    // What `solve --expansions` prints after its boards.
    if (const std::size_t summary = text.find("\n\nStart       "); summary != std::string::npos)
        text.resize(summary);
    Expected<Log> log = read_as_boards(text, source, flat_size);
    if (!log) {
        if (std::optional<Log> steps = read_as_steps(text, flat_size)) return std::move(*steps);
    } else if (opens_with_problem(*log)) {
        log->erase(log->begin(), log->begin() + 2);
    }
    return log;
}

}  // namespace tilewise
