#include "solver/reading/row_stream.h"

#include <utility>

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

const Row* RowStream::peek(std::size_t ahead) {
    bool gap = false;
    while (rows_.size() <= ahead && !ended_ && read_line()) {
        std::vector<Row> rows = rows_of_line(text_);
        gap = gap || (rows.empty() && text_.find('#') == std::string::npos);
        for (Row& row : rows) {
            row.line = line_;
            row.follows_gap = std::exchange(gap, false);
            rows_.push_back(std::move(row));
        }
    }
    return ahead < rows_.size() ? &rows_[ahead] : nullptr;
}

}  // namespace tilewise
