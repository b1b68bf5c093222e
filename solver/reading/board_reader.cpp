#include "solver/reading/board_reader.h"

#include <algorithm>

#include "solver/puzzle/notation.h"
#include "solver/support/words.h"

namespace tilewise {

void BoardReader::skip_titles(Titles& titles) {
    for (std::size_t left = grouping_.titles_at(0, boards_ > 0); left > 0; --left) {
        const Row& title = *rows_.peek(0);
        if (title.role != Role::none) titles.role = title.role;
        if (title.role == Role::none && titles.line == 0) titles.line = title.line;
        rows_.drop(1);
    }
}

void BoardReader::read_header() {
    constexpr int most_digits = 8;
    const Row* first = rows_.peek(0);
    if (first == nullptr || (!first->lone_number && !first->lone_size) || first->width() > most_digits)
        return;
    if (grouping_.board_at(0) > 0 || grouping_.column_at(0) > 0) return;
    const Row* second = rows_.peek(1);
    if (second == nullptr || second->line == first->line) return;
    if (first->lone_size) {
        // It may be the first row of a bad grid.
        if (second->is_like(*first) && grouping_.board_at(1) == 0) return;
        header_ = {.line = first->line, .size = first->lone_size};
        grouping_.suggest_flat_size(*first->lone_size);
    } else {
        // So may "283" above "164".
        if (first->width() > 1 && second->lone_number && second->width() == first->width()) return;
        header_ = {first->line, *first->lone_number};
    }
    rows_.drop(1);
}

void BoardReader::check_against_header(Entry& entry) {
    if (!header_ || !entry.board) return;
    const Size size = entry.board->size();
    const auto refuse = [&](const std::string& promise, std::string_view which) {
        entry.line = header_->line;
        entry.board =
            failure("the first line says {}, but {} board of {} follows", promise, which, to_text(size));
    };
    is_header_the_side_ = is_header_the_side_ && size == Size{header_->number, header_->number};
    if (header_->size) {
        if (size != header_->size && Size{size.height, size.width} != header_->size)
            refuse(to_text(*header_->size), "a");
    } else if (boards_ == 1 && header_->number != 1 && !is_header_the_side_ &&
               rows_.peek(grouping_.titles_at(0, true)) == nullptr) {
        refuse(std::to_string(header_->number), "one");
    }
}

std::optional<Entry> BoardReader::closing_fault() const {
    if (!rows_.refusal().empty()) return Entry{rows_.line(), tl::unexpected(rows_.refusal())};
    if (boards_ == 0) return Entry{1, failure("there is no board")};
    if (!header_ || header_->size || boards_ == 1) return std::nullopt;
    const std::int64_t problems = in_pairs_ ? (boards_ + 1) / 2 : boards_ - goals_;
    const bool has_goals = problems < boards_;
    if (header_->number == problems || (has_goals && is_header_the_side_) ||
        (!in_pairs_ && header_->number == boards_))
        return std::nullopt;
    const bool may_count_pairs = !has_goals && boards_ == std::int64_t{2} * header_->number;
    return Entry{header_->line,
                 failure("the first line promises {}, but {} follow{}",
                         count_of(header_->number, in_pairs_ ? "pair" : "board"), with_commas(problems),
                         may_count_pairs ? "; for starts and goals, give --pairs" : "")};
}

std::optional<Entry> BoardReader::next() {
    if (finished_) return std::nullopt;
    Titles titles;
    skip_titles(titles);
    if (boards_ == 0) {
        read_header();
        skip_titles(titles);
    }
    if (rows_.peek(0) == nullptr) {
        finished_ = true;
        closing_line_ = titles.line;
        return closing_fault();
    }
    Entry entry = grouping_.take_board();
    entry.title_line = titles.line;
    if (entry.role == Role::none) entry.role = titles.role;
    if (!entry.board && titles.line > 0)
        entry.board =
            failure("{} (line {} has words, so it was taken for a title)", entry.board.error(), titles.line);
    ++boards_;
    goals_ += entry.role == Role::goal ? 1 : 0;
    check_against_header(entry);
    if (!entry.board && ++bad_boards_ > most_bad_boards) {
        finished_ = true;
        entry.board = failure("more than {} bad boards: the rest was not read", most_bad_boards);
    }
    return entry;
}

}  // namespace tilewise
