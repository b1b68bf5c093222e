#include "game/model/play/captions.h"

#include <algorithm>
#include <cmath>

#include "game/model/core/own_pictures.h"
#include "solver/puzzle/notation.h"
#include "solver/support/language/language.h"
#include "solver/support/words.h"

namespace tilewise {

std::string window_title(const Game& game) {
    const std::string size = to_text(game.board().size());
    const std::string length = length_text(game.metric(), game.length());
    return game.is_at_goal()
               // Translators: the window's title. {length} is such as "12 moves".
               ? tr("Tilewise - {size} - {length} - Solved", {{"size", size}, {"length", length}})
               : fmt::format("Tilewise - {} - {}", size, length);
}

int count_so_far(const Game& game) {
    const History& history = game.history();
    // Whatever follows a finish is scored only from a restart, and then afresh.
    if (history.has_finished || game.kind().traits.is_unhurried) return game.length();
    return game.metric() == Metric::slides ? history.slides_made : history.moves_made;
}

std::string clock_text(double seconds) {
    const auto whole = static_cast<std::int64_t>(seconds);
    if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
    return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

std::string bounds_text(Bounds bounds) {
    if (bounds.is_exact()) return with_commas(bounds.least);
    if (bounds.most >= Bounds::unbounded) return "≥ " + with_commas(bounds.least);
    return fmt::format("{}–{}", with_commas(bounds.least), with_commas(bounds.most));
}

std::string size_text(Size size) {
    return fmt::format("{}×{}", size.width, size.height);
}

std::string plan_text(const Plan& plan, int least) {
    const bool in_slides = plan.metric() == Metric::slides;
    const int length = plan.length();
    if (length == 1) return in_slides ? tr("The last slide.") : tr("The last move.");
    if (length != least && plan.is_repaired()) {
        return in_slides ? tr_count("The first of {n} slide, by way of the earlier plan.",
                                    "The first of {n} slides, by way of the earlier plan.", length)
                         : tr_count("The first of {n} move, by way of the earlier plan.",
                                    "The first of {n} moves, by way of the earlier plan.", length);
    }
    const std::string first = in_slides
                                  // Translators: said of the slide that a hint shows.
                                  ? tr_count("The first of {n} slide.", "The first of {n} slides.", length)
                                  // Translators: said of the move that a hint shows.
                                  : tr_count("The first of {n} move.", "The first of {n} moves.", length);
    if (length == least) return sentences({first, tr("No shorter way exists.")});
    // Translators: the shortest way has at least so many moves, or slides.
    return sentences({first, tr("The shortest has at least {number}.", {{"number", with_commas(least)}})});
}

std::string plan_in_brief(Metric metric, int length, int least) {
    const bool in_slides = metric == Metric::slides;
    if (length == 1) return in_slides ? tr("The last slide") : tr("The last move");
    if (length == least) {
        // Translators: "at best": if every one is the best.
        return in_slides ? tr_count("{n} slide to go, at best", "{n} slides to go, at best", length)
                         : tr_count("{n} move to go, at best", "{n} moves to go, at best", length);
    }
    return in_slides ? tr_count("{n} slide to go, or fewer", "{n} slides to go, or fewer", length)
                     : tr_count("{n} move to go, or fewer", "{n} moves to go, or fewer", length);
}

std::string plan_cost_text(const Plan& plan, const Result& result) {
    if (!result.counts) return "";
    const std::uint64_t boards = result.counts->examined;
    const Fillings time{{"time", duration_text(result.seconds)}};
    if (plan.is_at_start())
        return tr_count("Examined {n} board in {time}.", "Examined {n} boards in {time}.", boards, time);
    return tr_count("From an earlier board: examined {n} board in {time}.",
                    "From an earlier board: examined {n} boards in {time}.", boards, time);
}

GameHeading heading_of(const Puzzle& puzzle, int today) {
    const GameKind& kind = kind_of(puzzle);
    const std::string size = size_text(puzzle.goal.size());
    const std::optional<GameKind::Figure> figure = kind.figure(puzzle);
    GameHeading heading{kind.title(puzzle), figure ? figure->in_a_line : size};
    if (puzzle.daily) {
        heading.title = info_of(tier_of(puzzle)).name.text();
        if (!figure) heading.detail = puzzle.daily == today ? tr("Today") : worded_date(*puzzle.daily);
    } else if (heading.title.empty()) {
        heading.title = size;
        if (!figure)
            heading.detail =
                puzzle.level == Level::other ? puzzle.origin.text() : std::string(name_of(puzzle.level));
    }
    return heading;
}

std::string picture_title(const std::string& picture) {
    if (picture.empty()) return tr("Numbers");
    const auto own = std::ranges::find(own_pictures, picture, &std::pair<std::string_view, Phrase>::first);
    return own != own_pictures.end() ? std::string(own->second) : tr("Your picture");
}

std::string tables_text(const TableLoader& tables) {
    const bool are_small = tables.size_in_hand() == TableSize::small;
    if (!tables.fault().empty()) {
        const Fillings cause{{"cause", tables.fault()}};
        return are_small ? tr("The small tables could not be built: {cause}.", cause)
                         : tr("The large tables could not be built: {cause}.", cause);
    }
    const std::optional<double> done = tables.progress();
    if (!done) return "";
    const Fillings percent{{"number", decimal_text(*done * 100, 0)}};
    return are_small ? tr("Building the small tables: {number}%", percent)
                     : tr("Building the large tables: {number}%", percent);
}

std::string finish_text(const Record& record) {
    const bool in_slides = record.metric == Metric::slides;
    const int count = record.count();
    const Bounds shortest = record.shortest;
    if (count == shortest.least)
        return record.help.any() ? tr("No shorter way exists.")
                                 : tr("A perfect game: no shorter way exists.");
    if (!shortest.is_exact()) {
        const Fillings least{{"least", with_commas(shortest.least)}};
        const int most = std::min(shortest.most, count);
        return in_slides ? tr_count("The shortest way is not known; it has from {least} to {n} slide.",
                                    "The shortest way is not known; it has from {least} to {n} slides.", most,
                                    least)
                         : tr_count("The shortest way is not known; it has from {least} to {n} move.",
                                    "The shortest way is not known; it has from {least} to {n} moves.", most,
                                    least);
    }
    const Fillings more{{"number", with_commas(count - shortest.least)}};
    if (record.help.auto_solve) {
        return in_slides ? tr_count("The shortest way has {n} slide; this one had {number} more.",
                                    "The shortest way has {n} slides; this one had {number} more.",
                                    shortest.least, more)
                         : tr_count("The shortest way has {n} move; this one had {number} more.",
                                    "The shortest way has {n} moves; this one had {number} more.",
                                    shortest.least, more);
    }
    return in_slides
               ? tr_count("The shortest way has {n} slide; yours had {number} more.",
                          "The shortest way has {n} slides; yours had {number} more.", shortest.least, more)
               : tr_count("The shortest way has {n} move; yours had {number} more.",
                          "The shortest way has {n} moves; yours had {number} more.", shortest.least, more);
}

std::string precise_time_text(double seconds) {
    const std::int64_t thousandths = std::llround(seconds * 1000);
    const std::int64_t whole = thousandths / 1000;
    const std::string fraction = fmt::format("{}{:03}", language_in_use().decimal_mark, thousandths % 1000);
    if (whole < 60) return tr("{number} s", {{"number", std::to_string(whole) + fraction}});
    return clock_text(static_cast<double>(whole)) + fraction;
}

std::string average_text(std::optional<double> seconds) {
    if (!seconds) return "–";
    // Translators: in place of a time, for a game that was given up. Room is tight.
    return std::isinf(*seconds) ? tr("Unfinished") : precise_time_text(*seconds);
}

std::string hint_text(const Settings& settings, Metric metric, const Board& board, const Moves& push) {
    if (!settings.hides_numbers()) return push_instruction(metric, board, push);
    const bool is_one = push.size() == 1;
    // The tiles go against the blank.
    switch (opposite(push.front())) {
        case Move::up: return is_one ? tr("Slide the marked tile up") : tr("Push the marked tiles up");
        case Move::down: return is_one ? tr("Slide the marked tile down") : tr("Push the marked tiles down");
        case Move::left: return is_one ? tr("Slide the marked tile left") : tr("Push the marked tiles left");
        case Move::right: break;
    }
    return is_one ? tr("Slide the marked tile right") : tr("Push the marked tiles right");
}

std::string target_text(const Puzzle& puzzle, const Record& record) {
    return record.help.auto_solve ? "" : kind_of(puzzle).remark(puzzle, record.count());
}

std::string boast_text(const Puzzle& puzzle, const Record& record) {
    const std::string kind = kind_of(puzzle).title(puzzle);
    const std::string size = size_text(record.size);
    const std::string game = kind.empty() ? size : listed_with_commas({kind, size});
    std::string stars;
    for (int star = 0; star < 3 && record.stars() > 0; ++star) stars += star < record.stars() ? "★" : "☆";
    if (!stars.empty()) stars += ' ';
    const Fillings time{{"time", clock_text(record.seconds)}};
    std::string result = record.metric == Metric::slides
                             // Translators: a result to share. {time} is such as 1:05.
                             ? tr_count("{n} slide in {time}", "{n} slides in {time}", record.count(), time)
                             // Translators: a result to share. {time} is such as 1:05.
                             : tr_count("{n} move in {time}", "{n} moves in {time}", record.count(), time);
    if (record.excess()) {
        // Translators: {result} is such as "24 moves in 1:05", and {number} is the length of the shortest
        // way.
        result = tr("{result} (the shortest is {number})",
                    {{"result", result}, {"number", with_commas(record.shortest.least)}});
    }
    std::string text = tr("{name}: {value}", {{"name", "Tilewise"}, {"value", game}}) + "\n" + stars + result;
    if (record.help.any()) text += "\n" + help_used_text(record.help);
    return text;
}

std::string record_time_text(const Record& record) {
    std::string time = precise_time_text(record.seconds);
    if (record.has_fair_time()) return time;
    // Translators: a time that sets no record, since the board had been played before.
    if (record.was_seen) return tr("Again: {time}", {{"time", time}});
    // Translators: a time that sets no record, since the game was paused.
    return tr("Paused: {time}", {{"time", time}});
}

std::string streak_text(const Streak& streak) {
    return streak.days == 0 ? "" : tr_count("A streak of {n} day.", "A streak of {n} days.", streak.days);
}

std::string next_star_text(const Record& record) {
    const int stars = record.stars();
    if (stars == 3 || record.kind().is_series) return {};
    if (stars == 0) return tr("Stars are for boards that you solve.");
    const bool in_slides = record.metric == Metric::slides;
    const int limit = record.limit_for(stars + 1);
    if (stars == 1) {
        return in_slides ? tr_count("Two stars: at most {n} slide.", "Two stars: at most {n} slides.", limit)
                         : tr_count("Two stars: at most {n} move.", "Two stars: at most {n} moves.", limit);
    }
    if (record.help.any()) {
        return in_slides ? tr_count("Three stars: at most {n} slide, with no help.",
                                    "Three stars: at most {n} slides, with no help.", limit)
                         : tr_count("Three stars: at most {n} move, with no help.",
                                    "Three stars: at most {n} moves, with no help.", limit);
    }
    return in_slides ? tr_count("Three stars: at most {n} slide.", "Three stars: at most {n} slides.", limit)
                     : tr_count("Three stars: at most {n} move.", "Three stars: at most {n} moves.", limit);
}

std::string help_used_text(const HelpUsed& help) {
    std::vector<std::string> used;
    // Translators: an item of the list in "With {help}."
    if (help.hints > 0) used.push_back(tr_count("{n} hint", "{n} hints", help.hints));
    // Translators: an item of the list in "With {help}.": the Detail switch was set to Everything.
    if (help.everything) used.push_back(tr("the best moves on show"));
    // Translators: a noun, and an item of the list in "With {help}."
    if (help.auto_solve) used.push_back(tr("auto-solve"));
    // Translators: {help} is a list such as "2 hints and auto-solve". "Help used: {help}." would do as well.
    return used.empty() ? "" : tr("With {help}.", {{"help", listed(used)}});
}

}  // namespace tilewise
