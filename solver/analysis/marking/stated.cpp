#include "solver/analysis/marking/stated.h"

#include <cmath>
#include <set>

#include "solver/analysis/marking/letters.h"
#include "solver/heuristics/heuristic.h"
#include "solver/reading/move_reader.h"
#include "solver/support/in_turns.h"
#include "solver/support/words.h"

namespace tilewise::logs {
namespace {

constexpr std::size_t longest_summary = 100'000;
constexpr std::string_view h_in_full = "heuristic";

/// Moves `at` past the number.
Stated number_at(std::string_view text, std::size_t& at) {
    constexpr double far_too_great = 1e9;
    Stated number;
    for (; is_digit(letter_at(text, at)); ++at)
        number.value = std::min(number.value * 10 + (text[at] - '0'), far_too_great);
    if (letter_at(text, at) != '.' || !is_digit(letter_at(text, at + 1))) return number;
    number.margin = 1;
    for (++at; is_digit(letter_at(text, at)); ++at) {
        number.margin /= 10;
        number.value += number.margin * (text[at] - '0');
    }
    return number;
}

/// The number after a name, as in "h=3", "h(n): 3" and "h_score = 3", unless it only opens a sum or a list.
std::optional<Stated> value_after(std::string_view text, std::size_t at) {
    for (const std::string_view suffix :
         {"(n)", "(x)", "(s)", "_score", "_cost", "_value", "_val", "_n", "-score", "-cost", "-value",
          " score", " cost", " value", "score", "cost", "val"}) {
        if (!text.substr(at).starts_with(suffix)) continue;
        at += suffix.size();
        break;
    }
    at = end_of(text, at, [](char letter) { return is_one_of(letter, " '\""); });
    if (!is_one_of(letter_at(text, at), "=:")) return std::nullopt;
    at = end_of(text, at + 1, is_space);
    if (!is_digit(letter_at(text, at))) return std::nullopt;
    const Stated number = number_at(text, at);
    const std::size_t next = end_of(text, at, is_space);
    const bool opens_a_sum =
        is_one_of(letter_at(text, next), "+*") && is_digit(letter_at(text, end_of(text, next + 1, is_space)));
    const bool opens_a_list = is_one_of(letter_at(text, at), ",/") && is_digit(letter_at(text, at + 1));
    return opens_a_sum || opens_a_list ? std::nullopt : std::optional(number);
}

struct Labelled {
    StatedValues values;
    bool has_rivals = false;  ///< a name comes twice
};

Labelled labelled_in(std::string_view text, bool prefers_last, bool takes_word) {
    Labelled found;
    for (std::size_t at = text.find_first_of("ghf"); at != std::string_view::npos;
         at = text.find_first_of("ghf", at + 1)) {
        if (is_latin(letter_at(text, at - 1)) || letter_at(text, at - 1) == '_') continue;
        const bool is_word = takes_word && text.substr(at).starts_with(h_in_full);
        const std::optional<Stated> value = value_after(text, at + (is_word ? h_in_full.size() : 1));
        if (!value) continue;
        // As in "g + h = 5", "g/h/f: 1 4 5" and "max f = 5".
        const std::string_view lead = text.substr(0, text.substr(0, at).find_last_not_of(" ,/") + 1);
        const std::string_view word = lead.substr(lead.find_last_not_of("abcdefghijklmnopqrstuvwxyz") + 1);
        const bool is_in_a_sum = is_one_of(letter_at(lead, lead.size() - 1), "+*") &&
                                 (is_word || lead.find_first_of("ghw") != std::string_view::npos);
        if (is_word && is_one_of(word, {"total", "weighted", "best", "plus", "and"})) continue;
        if (is_in_a_sum || is_one_of(word, {"g", "h", "f", "max", "min", "parent", "old", "bound", "limit"}))
            continue;
        std::optional<Stated>& place = found.values[std::string_view("ghf").find(text[at])];
        found.has_rivals = found.has_rivals || place;
        if (!place || prefers_last) place = value;
    }
    return found;
}

/// The names that head a table's columns, one after another, as places in value_names.
std::vector<std::size_t> columns_named(std::string_view heading) {
    std::vector<std::size_t> names;
    for (std::size_t at = 0; at < heading.size(); ++at) {
        const std::size_t end = end_of(heading, at, is_latin);
        const std::string_view word = heading.substr(at, end - at);
        if (const auto name = std::ranges::find(value_names, word); name != value_names.end()) {
            names.push_back(static_cast<std::size_t>(name - value_names.begin()));
        } else if (word.size() > 1 || is_one_of(letter_at(heading, end), "=+")) {
            if (names.size() > 1) break;
            names.clear();
        }
        at = end;
    }
    return names.size() > 1 && names.size() <= value_names.size() ? names : std::vector<std::size_t>();
}

Labelled in_columns(std::string_view text, std::span<const std::size_t> names, bool are_last) {
    std::vector<Stated> numbers;
    for (std::size_t at = 0; !names.empty() && at < text.size() && text[at] != '\n'; ++at) {
        if (is_digit(text[at])) numbers.push_back(number_at(text, at));
    }
    Labelled found{.has_rivals = true};
    for (std::size_t column = 0; numbers.size() >= names.size() && column < names.size(); ++column)
        found.values[names[column]] = numbers[column + (are_last ? numbers.size() - names.size() : 0)];
    return found;
}

/// One place in which the values of each step might stand.
struct Side {
    std::vector<StatedValues> steps;
    bool has_rivals = false;
    bool is_plain = true;  ///< no other board has a claim to them
    std::array<int, 3> present{};
    std::array<int, 3> judged{};
    std::array<int, 3> right{};

    void add(const Labelled& labelled, bool is_shared, std::span<const TrueValues> truth) {
        for (std::size_t name = 0; name < value_names.size(); ++name) {
            if (!labelled.values[name]) continue;
            ++present[name];
            has_rivals = has_rivals || labelled.has_rivals;
            is_plain = is_plain && !is_shared && !labelled.has_rivals;
            const std::optional<double> exact =
                steps.size() < truth.size() ? truth[steps.size()][name] : std::nullopt;
            judged[name] += exact ? 1 : 0;
            right[name] += exact && labelled.values[name]->is(*exact) ? 1 : 0;
        }
        steps.push_back(labelled.values);
    }

    bool is_credible() const {
        // Neighbours often share their f, so that says little.
        return is_plain || (judged[0] > 1 && 3 * right[0] >= 2 * judged[0]) ||
               (judged[1] > 1 && 3 * right[1] >= 2 * judged[1]) ||
               (present[0] + present[1] == 0 && 10 * right[2] >= 9 * judged[2]);
    }
    std::pair<int, int> worth() const {
        return {right[0] + right[1] + right[2], present[0] + present[1] + present[2]};
    }
};

Moves moves_on(std::string_view line) {
    constexpr std::size_t longest_line = 100'000;
    if (line.size() > longest_line) return {};
    // A label comes before the moves, and a count may follow them.
    Moves longest;
    for (std::string_view part : split(line, ':')) {
        part = part.substr(part.rfind('=') + 1);
        const std::size_t bracket = part.rfind('(');
        if (bracket != std::string_view::npos && std::ranges::any_of(part.substr(bracket), is_digit))
            part = part.substr(0, bracket);
        if (Moves moves = read_moves(part, Notation::blank).value_or(Moves()); moves.size() > longest.size())
            longest = std::move(moves);
    }
    return longest;
}

std::vector<StatedValues> values_labelled(const Log& log, const LogReading& reading,
                                          std::span<const TrueValues> truth, bool takes_word) {
    const std::vector<std::size_t> names = columns_named(log.above(reading.first()));
    const auto count = static_cast<int>(log.sightings.size());
    std::array<Side, 6> sides;
    Turns turns(256);
    for (int at = 0; at < reading.size(); ++at) {
        turns.step();
        const int step = reading.steps[at];
        if (step == LogReading::unseen) {
            for (Side& side : sides) side.add({}, false, truth);
            continue;
        }
        const auto is_step = [&](int other) {
            return (at > 0 && reading.steps[at - 1] == other) ||
                   (at + 1 < reading.size() && reading.steps[at + 1] == other);
        };
        const auto is_beside = [&](int other) {
            return other >= 0 && other < count && log.sightings[other].line == log.sightings[step].line;
        };
        sides[0].add(labelled_in(log.after(step), false, takes_word), is_beside(step + 1), truth);
        sides[1].add(labelled_in(log.before(step), true, takes_word), is_beside(step - 1), truth);
        sides[2].add(labelled_in(log.above(step), true, takes_word), at > 0 && !is_step(step - 1), truth);
        sides[3].add(labelled_in(log.below(step), false, takes_word),
                     at + 1 < reading.size() && !is_step(step + 1), truth);
        sides[4].add(in_columns(log.after(step), names, false), true, truth);
        sides[5].add(in_columns(log.before(step), names, true), true, truth);
    }
    // Lines with the values of several boards, as of children, are no step's own.
    for (Side& side : std::span(sides).subspan(2, 2)) {
        if (side.has_rivals) side.present = {};
    }
    const auto is_own_line = [&](const Side& side) { return &side - sides.data() < 2 && side.is_plain; };
    std::vector<StatedValues> values(reading.steps.size());
    for (std::size_t name = 0; name < value_names.size(); ++name) {
        const Side* best = nullptr;
        for (const Side& side : sides) {
            const int least = is_own_line(side) ? 1 : (reading.size() + 1) / 2;
            if (side.present[name] < least || !side.is_credible()) continue;
            if (best == nullptr || (!is_own_line(*best) && side.worth() > best->worth())) best = &side;
        }
        for (std::size_t at = 0; best != nullptr && at < values.size(); ++at)
            values[at][name] = best->steps[at][name];
    }
    return values;
}

/// Programs also say "heuristic" of f, and of the number by which one was chosen.
bool are_values_of_h(std::span<const StatedValues> values, std::span<const TrueValues> truth) {
    std::set<double> different;
    bool may_be_f = true;
    for (std::size_t at = 0; at < values.size(); ++at) {
        const std::optional<Stated>& value = values[at][1];
        if (!value) continue;
        different.insert(value->value);
        if (at < truth.size() && truth[at][0] && truth[at][1])
            may_be_f = may_be_f && value->is(truth[at][2].value_or(*truth[at][0] + *truth[at][1]));
    }
    return different.size() > 1 && !may_be_f;
}

}  // namespace

bool Stated::is(double exact) const {
    const bool is_rounded = margin == 0 && exact != std::floor(exact);
    return std::abs(value - exact) < (is_rounded ? 1 : std::max(margin - rounding_error, rounding_error));
}

std::vector<StatedValues> values_stated(const Log& log, const LogReading& reading,
                                        std::span<const TrueValues> truth) {
    std::vector<StatedValues> values = values_labelled(log, reading, truth, false);
    const bool has_h =
        std::ranges::any_of(values, [](const StatedValues& step) { return step[1].has_value(); });
    if (has_h || !mentions(log.text, {h_in_full})) return values;
    const std::vector<StatedValues> in_full = values_labelled(log, reading, truth, true);
    if (!are_values_of_h(in_full, truth)) return values;
    for (std::size_t at = 0; at < values.size(); ++at) values[at][1] = in_full[at][1];
    return values;
}

std::optional<StatedLength> length_stated(std::string_view summary) {
    summary = summary.substr(0, longest_summary);
    for (std::size_t at = 0, last_end = 0; at < summary.size(); ++at) {
        if (!is_digit(summary[at])) continue;
        std::string_view label = summary.substr(last_end, at - last_end);
        label = label.substr(label.find_last_of("\n,;|.") + 1);
        label = label.substr(0, label.find_last_not_of(" \t:=\"'") + 1);
        const bool is_in_a_word = is_latin(letter_at(summary, at - 1));
        const Stated number = number_at(summary, at);
        last_end = at;
        const std::string_view rest = summary.substr(std::min(at, summary.size()));
        const bool is_of_the_search =
            mentions(label, {"max", "open", "closed", "frontier", "queue", "search", "limit", "tried",
                             "legal", "possible", "generat", "expan", "explor", "list"});
        if (is_of_the_search || is_in_a_word || number.margin > 0 ||
            (label.ends_with("moves") && is_one_of(letter_at(rest, 0), ".)") && !rest.starts_with(".\n")))
            continue;
        const bool is_before_moves = rest.starts_with(" moves") && !mentions(rest.substr(0, rest.find('\n')),
                                                                             {"tried", "generat", "explor"});
        const bool is_in_a_list =
            is_one_of(letter_at(rest, 0), " ,") && is_digit(letter_at(rest, end_of(rest, 1, is_space)));
        if (is_in_a_list) continue;
        const bool names_length = label.ends_with("length") || label.ends_with("length is") ||
                                  label.ends_with("solution depth") || trimmed(label) == "depth";
        if (names_length || is_before_moves || label.ends_with("moves"))
            return StatedLength{static_cast<int>(number.value),
                                names_length && !is_before_moves && !mentions(label, {"solution", "depth"})};
    }
    return std::nullopt;
}

std::vector<Moves> solutions_stated(std::string_view summary, int length) {
    std::vector<Moves> lists;
    for (const std::string_view line : split(summary.substr(0, longest_summary), '\n')) {
        if (!mentions(line, {"solved", "solution", "path", "moves", "actions"}) ||
            mentions(line, {"legal", "valid", "possible", "available", "order", "tried", "revers", "back",
                            "from goal", "from the goal", "goal to", "scrambl", "shuffl"}))
            continue;
        if (Moves moves = moves_on(line); length > 1 && std::ssize(moves) == length)
            lists.push_back(std::move(moves));
    }
    return lists;
}

std::optional<StatedMoves> moves_stated(const Log& log) {
    StatedMoves longest;
    StatedMoves column;
    for (int line = 0; line < log.line_count(); ++line) {
        take_turns();
        if (trimmed(log.line(line)).empty()) continue;
        const Moves moves = moves_on(log.line(line));
        if (moves.size() != 1 || column.moves.empty()) column = {.line = line};
        if (moves.size() == 1) column.moves.push_back(moves.front());
        column.last_line = line;
        if (moves.size() > longest.moves.size()) longest = {moves, line, line};
        if (column.moves.size() <= longest.moves.size()) continue;
        if (longest.line != column.line) longest = column;
        longest.moves.resize(column.moves.size(), column.moves.back());
        longest.last_line = line;
    }
    return longest.moves.empty() ? std::nullopt : std::optional(longest);
}

}  // namespace tilewise::logs
