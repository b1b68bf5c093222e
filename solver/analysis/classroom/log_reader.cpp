#include <algorithm>
#include <cctype>
#include <set>

#include "solver/analysis/classroom/homework.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

constexpr std::size_t most_log_bytes = 100'000'000;
constexpr std::size_t most_log_cells = 9'000'000;

/// Gathers the steps of a log. Labelled boards before the first step state the problem, and a start after
/// it opens a summary.
class Steps {
public:
    bool has_ended() const { return has_ended_; }
    bool has_begun() const { return !log_.empty(); }

    /// Fails with the cause if the board cannot join them.
    Expected<void> add(Board board, Role role) {
        take_turns();
        if (role != Role::none && !has_begun()) {
            if (role == Role::start) start_ = std::move(board);
            return {};
        }
        has_ended_ = role == Role::start;
        if (has_ended_) return {};
        if (!has_begun() && start_ && *start_ != board) log_.push_back(*start_);
        if (has_begun() && board.size() != log_.front().size())
            return failure("this board is {}, but the first is {}", to_text(board.size()),
                           to_text(log_.front().size()));
        if (log_.size() * board.size().cells() >= most_log_cells)
            return failure("a log may have {} of this size", count_of(log_.size(), "board"));
        log_.push_back(std::move(board));
        return {};
    }

    Expected<Log> finish() && {
        if (!has_begun() && start_) log_.push_back(*start_);
        if (!has_begun()) return failure("the log has no step");
        return std::move(log_);
    }

private:
    Log log_;
    std::optional<Board> start_;
    bool has_ended_ = false;
};

/// The words before a line's first number, such as "Step".
std::string_view opening_of(std::string_view line) {
    return trimmed(line.substr(0, line.find_first_of("0123456789")));
}

/// A line that is no board, but opens with the words of one that is, has a slip in it.
class Openings {
public:
    void note_step(std::string_view line) {
        const std::string_view opening = opening_of(line);
        const auto is_letter = [](unsigned char byte) { return byte >= 0x80 || std::isalpha(byte) != 0; };
        if (std::ranges::any_of(opening, is_letter)) of_steps_.insert(opening);
    }
    bool is_like_a_step(std::string_view line) const { return of_steps_.contains(opening_of(line)); }

private:
    std::set<std::string_view> of_steps_;
};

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

Expected<Log> read_as_boards(std::string_view text, const Source& source, std::optional<Size> flat_size) {
    const std::vector<std::string_view> lines = split_at(text, {"\r\n", "\n", "\r"});
    const auto line_count = static_cast<int>(lines.size());
    std::vector<int> skipped_lines;
    const auto note_skipped = [&](int first, int end) {
        for (int line = first; line > 0 && line < std::min(end, line_count + 1); ++line)
            skipped_lines.push_back(line);
    };

    Steps steps;
    Openings openings;
    Source copy = Source::text(text);
    BoardReader reader(copy.stream(), flat_size);
    while (!steps.has_ended()) {
        const std::optional<Entry> entry = reader.next();
        if (!entry) break;
        const Expected<void> added =
            entry->board.and_then([&](const Board& board) { return steps.add(board, entry->role); });
        if (!added) return tl::unexpected(source.locate(entry->line, added.error()));
        if (entry->role == Role::none && entry->line <= line_count)
            openings.note_step(lines[entry->line - 1]);
        note_skipped(entry->title_line, entry->line);
    }
    note_skipped(reader.closing_line(), line_count + 1);
    for (const int line : skipped_lines) {
        if (openings.is_like_a_step(lines[line - 1]))
            return tl::unexpected(source.locate(line, "this begins as the steps do, but holds no board"));
    }
    return std::move(steps).finish();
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
    Openings openings;
    std::vector<std::string_view> lines_of_words;
    bool have_words_followed = false;
    for (const std::string_view part : split_at(text, {"\n", "->", "=>", ">", "→"})) {
        const std::string_view step = trimmed(part);
        if (step.empty()) continue;
        const Role role = role_named_by(opening_of(step));
        if (std::optional<Board> board = board_in(step, flat_size)) {
            if (role == Role::none) openings.note_step(step);
            if (!steps.add(std::move(*board), role)) return std::nullopt;
            if (steps.has_ended()) break;
            if (have_words_followed) return std::nullopt;
            continue;
        }
        const bool is_words =
            std::isalpha(static_cast<unsigned char>(step.front())) != 0 || step.front() == '#';
        if (!is_words || lines_of_words.size() == most_lines_of_words) return std::nullopt;
        lines_of_words.push_back(step);
        have_words_followed = steps.has_begun();
    }
    Expected<Log> log = std::move(steps).finish();
    const auto is_slip = [&](std::string_view line) { return openings.is_like_a_step(line); };
    if (!log || std::ranges::any_of(lines_of_words, is_slip)) return std::nullopt;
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
    Expected<Log> log = read_as_boards(text, source, flat_size);
    if (log) return log;
    if (std::optional<Log> steps = read_as_steps(text, flat_size)) return std::move(*steps);
    return log;
}

}  // namespace tilewise
