#include "game/model/links/link.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/ranges.h>

#include "game/model/core/calendar.h"
#include "game/model/core/daily.h"
#include "solver/options.h"
#include "solver/puzzle/goal.h"
#include "solver/puzzle/notation.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

std::string escaped(std::string_view value) {
    constexpr std::string_view plain_signs = ",/:-_.";
    std::string text;
    for (const char byte : value) {
        const bool is_letter = (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
        const bool is_plain =
            is_letter || (byte >= '0' && byte <= '9') || plain_signs.find(byte) != std::string_view::npos;
        text += is_plain ? std::string(1, byte) : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
    return text;
}

/// As a browser does, it leaves a % that begins no escape as it is.
std::string unescaped(std::string_view text, char plus = ' ') {
    constexpr int hexadecimal = 16;
    std::string value;
    for (std::size_t at = 0; at < text.size(); ++at) {
        unsigned char byte = 0;
        const char* const digits = text.data() + at + 1;
        if (text[at] == '%' && at + 2 < text.size() &&
            std::from_chars(digits, digits + 2, byte, hexadecimal).ptr == digits + 2) {
            value += static_cast<char>(byte);
            at += 2;
        } else {
            value += text[at] == '+' ? plus : text[at];
        }
    }
    return value;
}

std::string board_in_link(const Board& board) {
    std::string text = to_text(board);
    std::ranges::replace(text, ' ', ',');
    return text;
}

using FieldList = std::vector<std::pair<std::string, std::string>>;

void add_puzzle(FieldList& fields, const Puzzle& puzzle) {
    if (puzzle.daily) {
        fields.emplace_back("daily", date_text(*puzzle.daily));
        if (tier_of(puzzle) != Tier::hard) fields.emplace_back("tier", info_of(tier_of(puzzle)).id);
        return;
    }
    const NamedGoal* const named = name_of_goal(puzzle.goal);
    fields.emplace_back("board", board_in_link(puzzle.start));
    fields.emplace_back("goal", named != nullptr ? std::string(named->id) : board_in_link(puzzle.goal));
}

/// In the order of their table, and only those that name the search, or only the others.
void add_options(FieldList& fields, const NamedOptions& options, bool name_the_search,
                 std::string_view prefix = "") {
    for (const SearchOption& option : search_options()) {
        const auto named = options.find(option.name);
        if (named != options.end() && (option.group == SearchOption::Group::what) == name_the_search)
            fields.emplace_back(fmt::format("{}{}", prefix, option.name), named->second);
    }
}

std::string joined(const auto& fields) {
    std::vector<std::string> parts;
    parts.reserve(fields.size());
    for (const auto& [key, value] : fields) parts.push_back(value.empty() ? key : key + "=" + escaped(value));
    return fmt::format("#{}", fmt::join(parts, "&"));
}

std::string entrants_in_link(const std::vector<Method>& entrants) {
    std::vector<std::string> names;
    for (const Method& entrant : entrants) {
        names.emplace_back(entrant.strategy->id);
        if (entrant.heuristic) names.back() += fmt::format(":{}", entrant.heuristic->id);
    }
    return fmt::to_string(fmt::join(names, ","));
}

std::string times_in_link(const std::vector<double>& pauses) {
    std::vector<long> milliseconds;
    milliseconds.reserve(pauses.size());
    for (const double pause : pauses) milliseconds.push_back(std::lround(pause * 1000));
    return fmt::to_string(fmt::join(milliseconds, ","));
}

}  // namespace

bool is_link(std::string_view text) {
    text = trimmed(text);
    const std::size_t mark = text.find('#');
    if (mark == std::string_view::npos || text.find_first_of("\r\n") != std::string_view::npos) return false;
    const std::string_view address = text.substr(0, mark);
    if (address.find("://") != std::string_view::npos || address.ends_with(".html")) return true;
    // Anything else that begins with a # may be a comment beside a board.
    const std::string_view first_key = text.substr(mark + 1, text.find_first_of("=&", mark) - mark - 1);
    const auto is_of_a_key = [](char letter) { return (letter >= 'a' && letter <= 'z') || letter == '-'; };
    return address.find(' ') == std::string_view::npos && !first_key.empty() &&
           std::ranges::all_of(first_key, is_of_a_key);
}

std::optional<std::string_view> link_in(std::string_view text) {
    text = trimmed(text);
    const std::string_view last_word = text.substr(text.find_last_of(" \n") + 1);
    const auto has = [&](std::string_view part) { return last_word.find(part) != std::string_view::npos; };
    if (text.starts_with("Tilewise") || has("#board=") || has("#daily=")) text = last_word;
    return is_link(text) ? std::optional(text) : std::nullopt;
}

Expected<LinkFields> fields_of_link(std::string_view link) {
    if (link.size() > longest_link)
        return tl::unexpected(
            tr_count("it is longer than {n} letter", "it is longer than {n} letters", longest_link));
    link = trimmed(link);
    const std::size_t mark = link.find('#');
    // Translators: "it" is a link.
    if (mark == std::string_view::npos) return failure("it has no part that begins with #");
    LinkFields fields;
    for (link.remove_prefix(mark + 1); !link.empty();) {
        const std::string_view field = link.substr(0, link.find('&'));
        link.remove_prefix(std::min(link.size(), field.size() + 1));
        const std::size_t equals = std::min(field.find('='), field.size());
        const std::string key = unescaped(field.substr(0, equals));
        const bool may_hold_a_formula = key.ends_with("heuristic") || key == "strategies";
        if (!field.empty())
            fields[key] =
                unescaped(field.substr(std::min(equals + 1, field.size())), may_hold_a_formula ? '+' : ' ');
    }
    return fields;
}

std::string link_of_fields(const LinkFields& fields) {
    return joined(fields);
}

std::string link_to(const Destination& place, std::string_view address) {
    FieldList fields;
    const auto add_number = [&](const char* key, const auto& number) {
        if (number) fields.emplace_back(key, fmt::to_string(*number));
    };
    if (place.puzzle) add_puzzle(fields, *place.puzzle);
    if (place.puzzle && !place.puzzle->rung) add_number("beat", place.puzzle->target);
    const bool is_of_a_game = place.screen == Destination().screen || !place.moves.empty();
    if (is_of_a_game && place.puzzle && place.puzzle->metric != Metric::moves)
        fields.emplace_back("metric", metric_id(place.puzzle->metric));
    if (!place.picture.empty()) fields.emplace_back("picture", place.picture);
    if (place.screen != Destination().screen) fields.emplace_back("screen", place.screen);
    for (const NamedGoal& named : named_goals) {
        if (!place.puzzle && place.goal == GoalChoice(named)) fields.emplace_back("goal", named.id);
    }
    if (place.size) fields.emplace_back("size", to_text(*place.size));
    add_number("count", place.count);
    add_number("up-to", place.up_to);
    add_number("seed", place.seed);
    add_options(fields, place.options, true);
    if (!place.entrants.empty()) fields.emplace_back("strategies", entrants_in_link(place.entrants));
    add_options(fields, place.options, false);
    for (const bool name_the_search : {true, false})
        add_options(fields, place.right_options, name_the_search, "right-");
    if (place.examined)
        fields.emplace_back("examined", fmt::format("{}-{}", place.examined->least, place.examined->most));
    if (place.is_revealing) fields.emplace_back("revealing", "");
    if (!place.lesson.empty()) fields.emplace_back("lesson", place.lesson);
    if (!place.moves.empty()) fields.emplace_back("moves", to_text(place.moves, Notation::blank, true));
    if (!place.pauses.empty()) fields.emplace_back("times", times_in_link(place.pauses));
    if (place.undone > 0) fields.emplace_back("undone", std::to_string(place.undone));
    add_number("step", place.step);
    if (place.is_projecting) fields.emplace_back("projector", "");
    if (!place.language.empty()) fields.emplace_back("language", place.language);
    address = trimmed(address);
    return std::string(address.substr(0, address.find('#'))) + joined(fields);
}

}  // namespace tilewise
