#include "solver/support/words.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>

#include <fmt/format.h>
#include <utf8proc.h>

#include "solver/support/language/language.h"
#include "solver/support/text.h"

namespace tilewise {
namespace {

std::string listed_ending_in(const std::vector<std::string>& items, Phrase ending) {
    if (items.size() < 2) return listed_with_commas(items);
    return ending({{"most", listed_with_commas({items.begin(), items.end() - 1})}, {"last", items.back()}});
}

std::string with_decimal_mark(std::string number) {
    const std::size_t point = number.find('.');
    return point == std::string::npos ? number : number.replace(point, 1, language_in_use().decimal_mark);
}

}  // namespace

std::string with_commas(std::uint64_t number) {
    if (number < 1000) return std::to_string(number);
    return fmt::format("{}{}{:03}", with_commas(number / 1000), language_in_use().thousands_mark,
                       number % 1000);
}

std::string decimal_text(double value, int places) {
    return with_decimal_mark(fmt::format("{:.{}f}", value, places));
}

std::string general_text(double value, int digits) {
    return with_decimal_mark(fmt::format("{:.{}g}", value, digits));
}

std::string listed(const std::vector<std::string>& items) {
    // Translators: the end of a list. {most} is all of its items but the last.
    return listed_ending_in(items, phrase("{most} and {last}"));
}

std::string listed_with_or(const std::vector<std::string>& items) {
    // Translators: the end of a list. {most} is all of its items but the last.
    return listed_ending_in(items, phrase("{most} or {last}"));
}

std::string listed_with_commas(const std::vector<std::string>& items) {
    const std::string comma = tr_in("between the items of a list", ", ");
    std::string text;
    for (const std::string& item : items) text += (&item == items.data() ? "" : comma) + isolated(item);
    return text;
}

std::string sentences(const std::vector<std::string>& each) {
    std::string text;
    for (const std::string& sentence : each) {
        if (!text.empty() && !sentence.empty() && language_in_use().has_spaces) text += ' ';
        text += sentence;
    }
    return text;
}

std::string clauses(const std::vector<std::string>& each) {
    const std::string semicolon = tr_in("between the clauses of a sentence", "; ");
    std::string text;
    for (const std::string& clause : each) {
        if (!text.empty() && !clause.empty()) text += semicolon;
        text += clause;
    }
    return text;
}

std::string duration_text(double seconds) {
    // Translators: microseconds.
    if (seconds < 1e-3) return tr("{number} µs", {{"number", decimal_text(seconds * 1e6, 0)}});
    // Translators: milliseconds.
    if (seconds < 1) return tr("{number} ms", {{"number", decimal_text(seconds * 1e3, 1)}});
    // Translators: seconds.
    return tr("{number} s", {{"number", decimal_text(seconds, 2)}});
}

std::string bytes_text(double bytes) {
    // Translators: bytes.
    if (bytes < 1e3) return tr("{number} B", {{"number", decimal_text(bytes, 0)}});
    if (bytes < 1e6) return tr("{number} kB", {{"number", decimal_text(bytes / 1e3, 0)}});
    return tr("{number} MB", {{"number", decimal_text(bytes / 1e6, 1)}});
}

std::string mean_text(double mean) {
    return mean < 100 ? decimal_text(mean, 1) : with_commas(std::llround(mean));
}

std::string value_text(double value) {
    constexpr double longest_written_out = 1e12;
    if (std::isnan(value)) return "–";
    if (value < 0) return "-" + value_text(-value);
    if (value >= longest_written_out) return with_decimal_mark(fmt::format("{:.3g}", value));
    const auto hundredths = static_cast<std::uint64_t>(std::llround(value * 100));
    std::string fraction = fmt::format(".{:02}", hundredths % 100);
    fraction.erase(fraction.find_last_not_of(".0") + 1);
    return with_commas(hundredths / 100) + with_decimal_mark(fraction);
}

std::string as_markup(std::string_view text) {
    std::string markup;
    for (const char letter : text) {
        switch (letter) {
            case '&': markup += "&amp;"; break;
            case '<': markup += "&lt;"; break;
            case '>': markup += "&gt;"; break;
            case '"': markup += "&quot;"; break;
            default: markup += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
        }
    }
    return markup;
}

std::string lower_case(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lowered;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string with_capital(std::string_view text) {
    utf8proc_int32_t first = 0;
    const auto length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &first);
    if (length <= 0) return std::string(text);
    std::array<utf8proc_uint8_t, 4> capital{};
    const auto capital_length = utf8proc_encode_char(utf8proc_totitle(first), capital.data());
    return std::string(capital.begin(), capital.begin() + capital_length).append(text.substr(length));
}

std::string as_sentence(std::string cause) {
    if (cause.empty()) return cause;
    // In other languages, a Latin letter at the start belongs to a name or a formula.
    if (language_in_use().has_capitals) cause = with_capital(cause);
    const std::string full_stop = tr_in("the end of a sentence", ".");
    if (!cause.ends_with(full_stop)) cause += full_stop;
    return cause;
}

std::string excerpt(std::string_view text) {
    constexpr int longest = 24;
    const std::string valid = as_valid_utf8(text.substr(0, std::size_t{8} * longest));
    const std::string first = fmt::format("{:.{}}", valid, longest);
    return fmt::format("{:?}{}", first, first.size() < valid.size() ? "..." : "");
}

std::string printable(std::string_view text) {
    std::string shown;
    for (const char byte : as_valid_utf8(text)) {
        const bool is_control = std::iscntrl(static_cast<unsigned char>(byte)) != 0 && byte != '\n';
        shown += is_control ? replacement_letter : std::string_view(&byte, 1);
    }
    return shown;
}

Expected<std::string> fill_in(std::string_view text,
                              const std::function<Expected<std::string>(std::string_view)>& value) {
    std::string filled;
    for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
        const std::size_t close = text.find('}', open);
        if (close == std::string_view::npos)
            return failure("the {brace} of {text} is not closed",
                           {{"brace", '{'}, {"text", excerpt(text.substr(open))}});
        const Expected<std::string> replacement = value(text.substr(open + 1, close - open - 1));
        if (!replacement) return tl::unexpected(replacement.error());
        filled.append(text.substr(0, open)).append(*replacement);
        text.remove_prefix(close + 1);
    }
    return filled.append(text);
}

}  // namespace tilewise
