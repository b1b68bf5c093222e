#include "game/model/kiosk/key_file.h"

#include <algorithm>
#include <map>
#include <vector>

#include <utf8proc.h>

#include "solver/support/words.h"

// The lines are split here because INI libraries read more into them: they end a value at " ;", take ":" for
// "=", join an indented line to the one before, and cut long lines.

namespace tilewise {
namespace {

/// A zero byte is refused too: it is the sign of UTF-16.
bool is_utf8_text(std::string_view text) {
    while (!text.empty()) {
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t length = utf8proc_iterate(
            reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &character);
        if (length <= 0 || character == 0) return false;
        text.remove_prefix(length);
    }
    return true;
}

std::string_view unquoted(std::string_view value) {
    const bool opens_quote = value.starts_with('"') || value.starts_with('\'');
    const bool is_quoted = opens_quote && value.find(value.front(), 1) == value.size() - 1;
    return is_quoted ? value.substr(1, value.size() - 2) : value;
}

bool is_heading_line(std::string_view line) {
    return line.size() > 2 && line.starts_with('[') && line.ends_with(']') &&
           line.find_first_of("[]\t\r", 1) == line.size() - 1;
}

struct KeySection {
    std::vector<std::string_view> keys;  ///< in the order in which they first come
    std::map<std::string_view, std::string_view> values;
};

/// A heading that comes again carries on its section.
Expected<std::vector<KeySection>> split_key_sections(std::string_view text,
                                                     const StrayLineTaker& take_stray) {
    std::vector<KeySection> sections(1);
    std::map<std::string_view, std::size_t> section_under{{"[kiosk]", 0}};
    std::size_t current = 0;
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        const std::string_view line = trimmed(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
        if (line.empty() || line.starts_with('#')) continue;
        if (is_heading_line(line)) {
            if (!section_under.contains(line)) {
                section_under[line] = sections.size();
                sections.emplace_back();
            }
            current = section_under[line];
            continue;
        }
        const std::size_t equals = line.find('=');
        if (equals == 0 || equals == std::string_view::npos) {
            const std::string fault = fmt::format(
                "line {}: {} is not key = value, a [heading] or a # comment", number, excerpt(line));
            if (!take_stray) return tl::unexpected(fault);
            take_stray(fault);
            continue;
        }
        const std::string_view key = trimmed(line.substr(0, equals));
        KeySection& section = sections[current];
        if (!section.values.contains(key)) section.keys.push_back(key);
        section.values[key] = unquoted(trimmed(line.substr(equals + 1)));
    }
    return sections;
}

}  // namespace

Expected<void> read_keys(std::string_view text, const KeyTaker& take, const StrayLineTaker& take_stray) {
    if (!is_utf8_text(text)) return failure("it is not UTF-8 text; save it as UTF-8");
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    const Expected<std::vector<KeySection>> sections = split_key_sections(text, take_stray);
    if (!sections) return tl::unexpected(sections.error());
    for (const KeySection& section : *sections) {
        for (const std::string_view key : section.keys) {
            const Expected<void> taken = take(std::string(key), std::string(section.values.at(key)));
            if (!taken) return failure("{}: {}", key, taken.error());
        }
    }
    return {};
}

Expected<void> read_key_file(const Files& files, const std::filesystem::path& file, const KeyTaker& take,
                             const StrayLineTaker& take_stray) {
    constexpr std::size_t most_bytes = 256'000;
    return files.read(file, most_bytes)
        .and_then([&](const std::string& text) { return read_keys(text, take, take_stray); })
        .map_error([&](const std::string& cause) { return file.string() + ": " + cause; });
}

}  // namespace tilewise
