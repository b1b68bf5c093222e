#include <algorithm>
#include <cctype>
#include <set>

#include "solver/analysis/classroom/homework.h"
#include "solver/support/text.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

constexpr std::size_t most_log_bytes = 100'000'000;
constexpr std::size_t most_log_cells = 9'000'000;

/// Gathers the steps of a log. Labelled boards before the first step state the problem, and a start after
/// it opens a summary.
struct Steps {
    /// Fails with the cause if the board cannot join them.
    Expected<void> add(Board board, Role role) {
        take_turns();
        if (role == Role::start && log.empty()) start = board;
        has_ended = role == Role::start && !log.empty();
        if (has_ended || (role != Role::none && log.empty())) return {};
        if (log.empty() && start && *start != board) log.push_back(*start);
        if (!log.empty() && board.size() != log.front().size())
            return failure("this board is {}, but the first is {}", to_text(board.size()),
                           to_text(log.front().size()));
        if (log.size() * board.size().cells() >= most_log_cells)
            return failure("a log may have {} of this size", count_of(log.size(), "board"));
        log.push_back(std::move(board));
        return {};
    }

    Expected<Log> finish() && {
        if (log.empty() && start) log.push_back(*start);
        if (log.empty()) return failure("the log has no step");
        return std::move(log);
    }

    Log log;
    std::optional<Board> start;
    bool has_ended = false;
};

Expected<Log> read_as_boards(std::string_view text, const Source& source, std::optional<Size> flat_size) {
    Steps steps;
    Source copy = Source::text(text);
    BoardReader reader(copy.stream(), flat_size);
    while (const std::optional<Entry> entry = steps.has_ended ? std::nullopt : reader.next()) {
        const Expected<void> added =
            entry->board.and_then([&](const Board& board) { return steps.add(board, entry->role); });
        if (!added) return tl::unexpected(source.locate(entry->line, added.error()));
    }
    return std::move(steps).finish();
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
    constexpr std::size_t most_lines_of_words = 100;
    Steps steps;
    // The words before the first number, such as "Step". A line that opens as steps do has a slip in it.
    std::set<std::string_view> openings_of_steps;
    std::vector<std::string_view> openings_of_words;
    bool have_words_followed = false;
    for (const std::string_view part : split_at(text, {"\n", "->", "=>", ">", "→"})) {
        const std::string_view step = trimmed(part);
        if (step.empty()) continue;
        const std::string_view opening = trimmed(step.substr(0, step.find_first_of("0123456789")));
        if (std::optional<Board> board = board_in(step, flat_size)) {
            const Role role = role_named_by(opening);
            if (role == Role::none) openings_of_steps.insert(opening);
            if (!steps.add(std::move(*board), role)) return std::nullopt;
            if (steps.has_ended) break;
            if (have_words_followed) return std::nullopt;
            continue;
        }
        const bool is_words =
            std::isalpha(static_cast<unsigned char>(step.front())) != 0 || step.front() == '#';
        if (!is_words || openings_of_words.size() == most_lines_of_words) return std::nullopt;
        openings_of_words.push_back(opening);
        have_words_followed = !steps.log.empty();
    }
    Expected<Log> log = std::move(steps).finish();
    if (!log || std::ranges::find_first_of(openings_of_words, openings_of_steps) != openings_of_words.end())
        return std::nullopt;
    return std::move(*log);
}

}  // namespace

Expected<Log> read_log(Source& source, std::optional<Size> flat_size) {
    std::string text;
    std::string piece(1 << 16, '\0');
    while (source.stream().read(piece.data(), std::ssize(piece)).gcount() > 0) {
        text.append(piece.data(), static_cast<std::size_t>(source.stream().gcount()));
        if (text.size() > most_log_bytes) return failure("a log may be {} long", bytes_text(most_log_bytes));
    }
    if (source.stream().bad()) return failure("the log could not be read to its end");
    text = decode_text(text);
    Expected<Log> log = read_as_boards(text, source, flat_size);
    if (log) return log;
    if (std::optional<Log> steps = read_as_steps(text, flat_size)) return std::move(*steps);
    return log;
}

}  // namespace tilewise
