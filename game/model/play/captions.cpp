#include "game/model/play/captions.h"

#include <algorithm>

#include "solver/analysis/report.h"
#include "solver/puzzle/notation.h"
#include "solver/support/words.h"

namespace tilewise {

std::string window_title(const Game& game) {
    return fmt::format("Tilewise - {} - {} move{}{}", to_text(game.board().size()), game.move_count(),
                       game.move_count() == 1 ? "" : "s", game.is_at_goal() ? " - Solved" : "");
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

std::string plan_text(const Plan& plan) {
    if (plan.length() == 1) return "The last move.";
    const std::string length = fmt::format("The first of {}", count_of(plan.length(), "move"));
    if (plan.is_shortest()) return length + ". No shorter way exists.";
    if (plan.is_repaired()) return length + ", by way of the earlier plan.";
    return fmt::format("{}. The shortest has at least {}.", length, with_commas(plan.lower_bound()));
}

std::string plan_cost_text(const Plan& plan, const Result& result) {
    return (plan.is_at_start() || !result.counts ? "" : "From an earlier board:\n") + cost_text(result);
}

std::string tables_text(const TableLoader& tables) {
    const std::string_view size = tables.size_in_hand() == TableSize::small ? "small" : "large";
    if (!tables.fault().empty())
        return fmt::format("The {} tables could not be built: {}.", size, tables.fault());
    const std::optional<double> done = tables.progress();
    return done ? fmt::format("Building the {} tables: {:.0f}%", size, *done * 100) : "";
}

std::string finish_text(int moves, Bounds shortest) {
    if (moves == shortest.least) return "A perfect game: no shorter way exists.";
    if (shortest.is_exact()) {
        return fmt::format("The shortest way has {}, {} fewer.", count_of(shortest.least, "move"),
                           with_commas(moves - shortest.least));
    }
    return fmt::format("The shortest way is not known; it has from {} to {} moves.",
                       with_commas(shortest.least), with_commas(std::min(shortest.most, moves)));
}

std::string precise_time_text(double seconds) {
    const auto hundredths = static_cast<std::int64_t>(seconds * 100);
    if (seconds < 60) return fmt::format("{}.{:02} s", hundredths / 100, hundredths % 100);
    return fmt::format("{}.{:02}", clock_text(seconds), hundredths % 100);
}

std::string record_time_text(const Record& record) {
    std::string time = precise_time_text(record.seconds);
    if (record.has_fair_time()) return time;
    return (record.was_seen ? "Again: " : "Paused: ") + time;
}

std::string streak_text(const Streak& streak) {
    return streak.days == 0 ? "" : fmt::format("A streak of {}.", count_of(streak.days, "day"));
}

std::string next_star_text(const Record& record) {
    const int stars = record.stars();
    if (stars == 3) return {};
    if (stars == 0) return "Stars are for boards that you solve.";
    return fmt::format("{} stars: at most {}{}.", stars == 1 ? "Two" : "Three",
                       count_of(record.limit_for(stars + 1), "move"),
                       stars == 2 && record.help.any() ? ", with no help" : "");
}

std::string help_used_text(const HelpUsed& help) {
    std::vector<std::string> used;
    if (help.hints > 0) used.push_back(count_of(help.hints, "hint"));
    if (help.everything) used.emplace_back("Help at Everything");
    if (help.auto_solve) used.emplace_back("auto-solve");
    return used.empty() ? "" : "With " + listed(used) + ".";
}

std::string mistakes_text(const std::vector<int>& mistakes) {
    constexpr std::size_t most_named = 2;
    if (mistakes.empty()) return {};
    if (mistakes.size() > most_named) return count_of(mistakes.size(), "move") + " led away from the goal";
    std::vector<std::string> numbers;
    numbers.reserve(mistakes.size());
    for (const int move : mistakes) numbers.push_back(with_commas(move));
    return fmt::format("move{} {} led away from the goal", numbers.size() > 1 ? "s" : "", listed(numbers));
}

}  // namespace tilewise
