#include "solver/reading/board_reader.h"

#include <algorithm>

#include "solver/puzzle/notation.h"
#include "solver/support/words.h"

namespace tilewise {

int BoardReader::skip_titles() {
    const std::size_t titles = grouping_.titles_at(0);
    const int line = titles > 0 ? rows_.peek(0)->line : 0;
    rows_.drop(titles);
    return line;
}

void BoardReader::read_header() {
    constexpr int most_digits = 8;
    const Row* first = rows_.peek(0);
    if (first == nullptr || !first->lone_number || first->width() > most_digits || grouping_.board_at(0) > 0)
        return;
    const Row* second = rows_.peek(1);
    if (second == nullptr || second->line == first->line) return;
    // "283" above "164" is the first row of a bad grid of digits.
    if (first->width() > 1 && second->lone_number && second->width() == first->width()) return;
    header_ = {*first->lone_number, first->line};
    rows_.drop(1);
}

std::optional<Entry> BoardReader::closing_fault() const {
    if (!rows_.refusal().empty()) return Entry{rows_.line(), tl::unexpected(rows_.refusal())};
    if (boards_ == 0) return Entry{1, failure("there is no board")};
    if (header_ && boards_ > 1 && boards_ != header_->number) {
        return Entry{header_->line, failure("the first line promises {}, but {} follow",
                                            count_of(header_->number, "board"), with_commas(boards_))};
    }
    return std::nullopt;
}

std::optional<Entry> BoardReader::next() {
    if (finished_) return std::nullopt;
    int title_line = skip_titles();
    if (boards_ == 0) {
        read_header();
        title_line = std::max(title_line, skip_titles());
    }
    if (rows_.peek(0) == nullptr) {
        finished_ = true;
        return closing_fault();
    }
    Entry entry = grouping_.take_board();
    entry.title_line = title_line;
    if (!entry.board && title_line > 0)
        entry.board =
            failure("{} (line {} has words, so it was taken for a title)", entry.board.error(), title_line);
    if (++boards_ == 1 && header_ && entry.board && rows_.peek(0) == nullptr) {
        const int number = header_->number;
        if (number != 1 && entry.board->size() != Size{number, number}) {
            entry = {header_->line, failure("the first line says {}, but one board of {} follows", number,
                                            to_text(entry.board->size()))};
        }
    }
    if (!entry.board && ++bad_boards_ > most_bad_boards) {
        finished_ = true;
        entry.board = failure("more than {} bad boards: the rest was not read", most_bad_boards);
    }
    return entry;
}

}  // namespace tilewise
