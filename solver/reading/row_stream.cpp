#include "solver/reading/row_stream.h"

#include <algorithm>
#include <utility>

#include "solver/reading/cells.h"
#include "solver/reading/wrapping.h"
#include "solver/support/words.h"

namespace tilewise {

/// std::getline would hold a line of any length, and knows only one of the three line endings.
bool RowStream::read_line() {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    text_.clear();
    ++line_;
    while (!ended_) {
        const int byte = input_.sbumpc();
        const bool completes_crlf = after_return_ && byte == '\n';
        after_return_ = byte == '\r';
        if (completes_crlf) continue;
        if (byte == '\n' || byte == '\r') break;
        if (byte == 0) refusal_ = "this is not UTF-8 text; if it is UTF-16, save it as UTF-8";
        if (text_.size() == longest_line && byte != std::streambuf::traits_type::eof())
            refusal_ = "the line is longer than 64 KiB";
        ended_ = byte == std::streambuf::traits_type::eof() || !refusal_.empty();
        if (!ended_) text_ += static_cast<char>(byte);
    }
    // Files that were joined end to end have a mark where each began.
    if (text_.starts_with(byte_order_mark)) text_.erase(0, byte_order_mark.size());
    return refusal_.empty();
}

void RowStream::add_rows(std::string_view text, int line) {
    std::vector<Row> rows = rows_of_line(text);
    for (Row& row : rows) {
        row.line = line;
        row.follows_gap = std::exchange(after_gap_, false);
        rows_.push_back(std::move(row));
    }
    after_gap_ = after_gap_ || rows.empty();
}

void RowStream::end_side_by_side() {
    for (const auto& [text, line] : std::exchange(right_half_, {})) add_rows(text, line);
}

void RowStream::give_up_list() {
    if (!list_) return;
    for (const auto& [text, line] : *list_) add_rows(text, line);
    list_.reset();
}

/// Indented JSON spreads a row over many lines, between two that have its brackets.
bool RowStream::take_into_list(std::string_view text) {
    constexpr std::size_t most_digits = 3;
    text = trimmed(text);
    if (list_ && list_->size() > 1 && text.starts_with(']')) {
        std::string joined = "[";
        for (const auto& [cell, line] : *list_) joined += cell + " ";
        add_rows(joined + "]", list_->front().second);
        list_.emplace();
    }
    const std::string_view cell = text.substr(0, text.size() - (text.ends_with(',') ? 1 : 0));
    const bool is_one_cell = !cell.empty() && cell.size() <= most_digits && is_made_of(cell, decimal_digits);
    if (list_ && is_one_cell && list_->size() <= max_cells) {
        list_->emplace_back(text, line_);
        return true;
    }
    give_up_list();
    if (text.ends_with('[')) list_.emplace();
    return false;
}

void RowStream::take_line(const std::string& line) {
    const std::string_view text =
        std::string_view(line).substr(0, std::min(line.find('#'), line.find("// ")));
    const bool is_empty =
        std::ranges::none_of(text, [](char letter) { return mark_of(letter) == Mark::word; });
    if ((is_empty && text.size() < line.size()) || is_ruling(text)) return;
    if (text.find("(define") != std::string_view::npos) {
        refusal_ = "this is PDDL, which names cells but does not say where they lie; write the board as rows";
        ended_ = true;
        return;
    }
    if (take_into_list(text)) return;
    const bool has_words = has_a_word(text);
    if (!right_half_.empty() && !has_words && right_half_.size() <= max_side) {
        if (is_empty) return;
        auto [left, right] = halves_of(std::string(text));
        add_rows(left, line_);
        right_half_.emplace_back(std::move(right), line_);
        return;
    }
    end_side_by_side();
    const std::size_t second = has_words ? second_label_in(text).value_or(0) : 0;
    const std::string_view left = text.substr(0, second);
    const std::string_view right = text.substr(second);
    const std::vector<Row> left_rows = rows_of_line(left);
    if (left_rows.empty() || left_rows.front().role == Role::none) return add_rows(text, line_);
    const std::vector<Row> right_rows = rows_of_line(right);
    if (right_rows.empty() || right_rows.front().role == Role::none) return add_rows(text, line_);
    add_rows(left, line_);
    right_half_.emplace_back(right, line_);
    if (!left_rows.front().tiles.empty()) end_side_by_side();
}

const Row* RowStream::peek(std::size_t ahead) {
    while (rows_.size() <= ahead && !ended_ && read_line()) take_line(in_plain_letters(text_));
    if (ended_) {
        give_up_list();
        end_side_by_side();
    }
    return ahead < rows_.size() ? &rows_[ahead] : nullptr;
}

}  // namespace tilewise
