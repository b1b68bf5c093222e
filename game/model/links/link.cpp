#include "game/model/links/link.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/ranges.h>

#include "game/model/core/calendar.h"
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

void add_puzzle(LinkFields& fields, const Puzzle& puzzle) {
    if (puzzle.daily) {
        fields.emplace_back("daily", date_text(*puzzle.daily));
        return;
    }
    const auto named = std::ranges::find_if(
        named_goals, [&](const NamedGoal& each) { return each.make(puzzle.goal.size()) == puzzle.goal; });
    fields.emplace_back("board", board_in_link(puzzle.start));
    fields.emplace_back("goal",
                        named != named_goals.end() ? std::string(named->id) : board_in_link(puzzle.goal));
}

void add_parameters(LinkFields& fields, const Parameters& chosen) {
    const Parameters usual;
    if (chosen.depth_limit != usual.depth_limit)
        fields.emplace_back("depth-limit", fmt::to_string(chosen.depth_limit));
    if (chosen.weight != usual.weight) fields.emplace_back("weight", fmt::to_string(chosen.weight));
    if (chosen.beam_width != usual.beam_width)
        fields.emplace_back("beam-width", fmt::to_string(chosen.beam_width));
    if (chosen.order != usual.order) fields.emplace_back("order", to_text(chosen.order));
    if (chosen.ties != usual.ties) fields.emplace_back("ties", convention_of(chosen.ties).id);
    if (chosen.goal_test != usual.goal_test)
        fields.emplace_back("goal-test", convention_of(chosen.goal_test).id);
    if (chosen.repeats) fields.emplace_back("repeats", convention_of(*chosen.repeats).id);
    if (chosen.cost != usual.cost) fields.emplace_back("cost", convention_of(chosen.cost).id);
}

void add_sampling(LinkFields& fields, const Sampling& sampling) {
    if (sampling.size) fields.emplace_back("size", to_text(*sampling.size));
    if (sampling.count) fields.emplace_back("count", fmt::to_string(*sampling.count));
    if (sampling.up_to) fields.emplace_back("up-to", fmt::to_string(*sampling.up_to));
    if (sampling.seed) fields.emplace_back("seed", fmt::to_string(*sampling.seed));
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
    if (text.starts_with("Tilewise: ")) text.remove_prefix(text.find_last_of(" \n") + 1);
    return is_link(text) ? std::optional(text) : std::nullopt;
}

Expected<LinkFields> fields_of_link(std::string_view link) {
    if (link.size() > longest_link) return failure("it is longer than {} letters", with_commas(longest_link));
    link = trimmed(link);
    const std::size_t mark = link.find('#');
    if (mark == std::string_view::npos) return failure("it has no part that begins with #");
    LinkFields fields;
    for (link.remove_prefix(mark + 1); !link.empty();) {
        const std::string_view field = link.substr(0, link.find('&'));
        link.remove_prefix(std::min(link.size(), field.size() + 1));
        const std::size_t equals = std::min(field.find('='), field.size());
        const std::string key = unescaped(field.substr(0, equals));
        const bool may_hold_a_formula = key == "heuristic" || key == "strategies";
        if (!field.empty())
            fields.emplace_back(key, unescaped(field.substr(std::min(equals + 1, field.size())),
                                               may_hold_a_formula ? '+' : ' '));
    }
    return fields;
}

std::string link_to(const Destination& destination, std::string_view address) {
    LinkFields fields;
    if (destination.puzzle) add_puzzle(fields, *destination.puzzle);
    if (destination.puzzle && destination.puzzle->target && !destination.puzzle->rung)
        fields.emplace_back("beat", fmt::to_string(*destination.puzzle->target));
    if (!destination.picture.empty()) fields.emplace_back("picture", destination.picture);
    if (destination.place.screen != ScreenId::play) fields.emplace_back("screen", destination.place.id);
    if (destination.goal != nullptr) fields.emplace_back("goal", destination.goal->id);
    add_sampling(fields, destination.sampling);
    if (destination.strategy != nullptr) fields.emplace_back("strategy", destination.strategy->id);
    if (destination.heuristic) fields.emplace_back("heuristic", destination.heuristic->id);
    if (!destination.entrants.empty())
        fields.emplace_back("strategies", entrants_in_link(destination.entrants));
    if (destination.parameters) add_parameters(fields, *destination.parameters);
    if (destination.right_parameters) {
        LinkFields right;
        add_parameters(right, *destination.right_parameters);
        for (const auto& [key, value] : right) fields.emplace_back("right-" + key, value);
        if (right.empty()) fields.emplace_back("right-order", to_text(all_moves));
    }
    if (destination.examined)
        fields.emplace_back("examined",
                            fmt::format("{}-{}", destination.examined->least, destination.examined->most));
    if (!destination.lesson.empty()) fields.emplace_back("lesson", destination.lesson);
    if (!destination.moves.empty())
        fields.emplace_back("moves", to_text(destination.moves, Notation::blank, true));
    if (!destination.pauses.empty()) fields.emplace_back("times", times_in_link(destination.pauses));
    if (destination.step) fields.emplace_back("step", fmt::to_string(*destination.step));

    std::vector<std::string> parts;
    for (const auto& [key, value] : fields) parts.push_back(key + "=" + escaped(value));
    if (destination.is_projecting) parts.emplace_back("projector");
    address = trimmed(address);
    return fmt::format("{}#{}", address.substr(0, address.find('#')), fmt::join(parts, "&"));
}

}  // namespace tilewise
