#include "solver/support/words.h"

#include <algorithm>
#include <cctype>
#include <cmath>

#include <fmt/format.h>

#include "solver/support/text.h"

namespace tilewise {

std::string with_commas(std::uint64_t number) {
    if (number < 1000) return std::to_string(number);
    return fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

std::string count_of(std::uint64_t number, std::string_view noun) {
    return fmt::format("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
    std::string text;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0) text += i + 1 == items.size() ? fmt::format(" {} ", conjunction) : ", ";
        text += items[i];
    }
    return text;
}

std::string duration_text(double seconds) {
    if (seconds < 1e-3) return fmt::format("{:.0f} µs", seconds * 1e6);
    if (seconds < 1) return fmt::format("{:.1f} ms", seconds * 1e3);
    return fmt::format("{:.2f} s", seconds);
}

std::string bytes_text(double bytes) {
    if (bytes < 1e3) return fmt::format("{:.0f} B", bytes);
    return bytes < 1e6 ? fmt::format("{:.0f} kB", bytes / 1e3) : fmt::format("{:.1f} MB", bytes / 1e6);
}

std::string mean_text(double mean) {
    return mean < 100 ? fmt::format("{:.1f}", mean) : with_commas(std::llround(mean));
}

std::string value_text(double value) {
    constexpr double longest_written_out = 1e12;
    if (std::isnan(value)) return "–";
    if (value < 0) return "-" + value_text(-value);
    if (value >= longest_written_out) return fmt::format("{:.3g}", value);
    const auto hundredths = static_cast<std::uint64_t>(std::llround(value * 100));
    std::string fraction = fmt::format(".{:02}", hundredths % 100);
    fraction.erase(fraction.find_last_not_of(".0") + 1);
    return with_commas(hundredths / 100) + fraction;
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

std::string as_sentence(std::string cause) {
    if (cause.empty()) return cause;
    cause.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(cause.front())));
    if (cause.back() != '.') cause += '.';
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
            return failure("the {{ of {} is not closed", excerpt(text.substr(open)));
        const Expected<std::string> replacement = value(text.substr(open + 1, close - open - 1));
        if (!replacement) return tl::unexpected(replacement.error());
        filled.append(text.substr(0, open)).append(*replacement);
        text.remove_prefix(close + 1);
    }
    return filled.append(text);
}

}  // namespace tilewise
