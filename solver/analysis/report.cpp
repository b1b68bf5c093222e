#include "solver/analysis/report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solver/support/text.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

std::string slides_text(const Result& result) {
    if (result.has_fewest_slides())
        return tr_count("{n} slide, proven fewest", "{n} slides, proven fewest", result.slides());
    return tr_count("{n} slide, not proven fewest (at least {least})",
                    "{n} slides, not proven fewest (at least {least})", result.slides(),
                    {{"least", with_commas(result.slides_lower_bound)}});
}

std::string length_text(const Result& result) {
    if (result.is_shortest())
        return tr_count("{n} move, proven shortest", "{n} moves, proven shortest", result.length());
    return tr_count("{n} move, not proven shortest (at least {least})",
                    "{n} moves, not proven shortest (at least {least})", result.length(),
                    {{"least", with_commas(result.lower_bound)}});
}

std::string with_labels_in_line(const std::vector<std::pair<std::string, std::string>>& lines) {
    std::size_t width = 11;
    for (const auto& [label, value] : lines) width = std::max(width, columns_of(label));
    std::string text;
    for (const auto& [label, value] : lines) {
        if (!text.empty()) text += '\n';
        text.append(label).append(width + 1 - columns_of(label), ' ').append(isolated(value));
    }
    return text;
}

}  // namespace

std::string method_text(const Method& method) {
    const HeuristicChoice heuristic = method.heuristic_in_use();
    if (!heuristic) return std::string(method.strategy->label);
    // Translators: the names of a search and of its heuristic: "A* with Manhattan".
    return tr("{strategy} with {heuristic}",
              {{"strategy", method.strategy->label}, {"heuristic", heuristic->label}});
}

std::string why_unsolved(const Report& report) {
    return why_unsolved(report.start, report.goal, report.method, report.result);
}

double f_of(const Method& method, NodeValues values) {
    return values.g + (method.strategy->uses.weight ? method.parameters.weight : 1) * values.h;
}

std::string values_line(const Method& method, NodeValues values) {
    if (!method.strategy->is_informed()) return fmt::format("g = {}", values.g);
    return fmt::format("g = {}, h = {}, f = {}", values.g, value_text(values.h),
                       value_text(f_of(method, values)));
}

std::vector<NodeValues> path_values(const Report& report, const SearchContext& context) {
    const HeuristicChoice info = report.method.heuristic_in_use();
    const auto heuristic = info ? info->make(report.goal, report.method.table_request(context)) : nullptr;
    Board board = report.start;
    const auto estimate = [&] { return heuristic ? heuristic->estimate(board.tiles()) : 0; };
    std::vector<NodeValues> values{{estimate(), 0}};
    for (const Move move : report.result.moves) {
        const int g = values.back().g + cost_of(board.tile_moved_by(move), report.method.cost());
        board.slide(move);
        values.push_back({estimate(), g});
    }
    return values;
}

std::vector<NamedCount> counts_of(const Result& result) {
    if (!result.counts) return {};
    std::vector<NamedCount> counts{
        // Translators: this and the next six name counts of boards in a search.
        {phrase("Examined"), result.counts->examined,
         phrase("The boards whose turn came, with the goal. Most courses mean this by “visited” or "
                "“expanded”.")},
        {phrase("Generated"), result.counts->generated,
         phrase("The boards that were made and kept to wait their turn, with the start.")}};
    if (const std::optional<LoopCounts>& loop = result.loop_counts) {
        counts.insert(
            counts.end(),
            {{phrase("Expanded"), loop->expanded,
              phrase("Those examined that were given children, for a course that leaves out the goal.")},
             {phrase_in("a count of boards", "Taken"), loop->taken,
              phrase("All that left OPEN, with the copies that were skipped.")},
             {phrase("Children"), loop->children,
              phrase("Every child, with those that were dropped as repeats.")},
             {phrase("Most in OPEN"), loop->max_open, phrase("The most boards that waited at once.")},
             {phrase("Deepest"), static_cast<std::uint64_t>(loop->max_depth),
              phrase("The most moves from the start to a board that was made.")}});
    }
    return counts;
}

std::string summary_text(const Report& report, Notation notation, bool with_counts) {
    const Result& result = report.result;
    std::vector<std::pair<std::string, std::string>> lines;
    const auto add = [&](std::string label, std::string value) {
        lines.emplace_back(std::move(label), std::move(value));
    };
    add(tr_in("the first board", "Start"), to_text(report.start));
    add(tr("Goal"), to_text(report.goal));
    add(tr("Strategy"), method_text(report.method));
    if (result.solved()) {
        const bool is_in_slides = report.method.parameters.metric == Metric::slides;
        // Translators: a label before such as "5 moves, proven shortest".
        add(tr("Solved in"), is_in_slides ? slides_text(result) : length_text(result));
        if (is_in_slides) add(tr("Length"), length_text(result));
        if (result.length() > 0) {
            // Translators: a label before a list of directions, as is "Tiles go".
            add(notation == Notation::blank ? tr("Blank goes") : tr("Tiles go"),
                to_text(result.moves, notation, with_counts));
            add(tr("Tiles"), fmt::to_string(fmt::join(tiles_moved(report.start, result.moves), " ")));
        }
    } else {
        add(tr("Not solved"), why_unsolved(report));
    }
    if (result.counts) {
        add(tr("Examined"), with_commas(result.counts->examined));
        add(tr("Generated"), with_commas(result.counts->generated));
    }
    if (const auto efficiency = result.efficiency()) add(tr("Efficiency"), decimal_text(*efficiency, 10));
    if (result.status != Status::unsolvable) add(tr("Time"), duration_text(result.seconds));
    if (result.solved() && report.method.cost() != Cost::moves) add(tr("Cost"), with_commas(result.cost));
    if (const std::optional<LoopCounts>& loop = result.loop_counts) {
        // Translators: counts of boards. Write each as "label: number" if words must agree with it.
        add(tr("OPEN"), tr("{taken} taken, {expanded} expanded, {children} children; at most {waiting} "
                           "waiting, to depth {depth}",
                           {{"taken", with_commas(loop->taken)},
                            {"expanded", with_commas(loop->expanded)},
                            {"children", with_commas(loop->children)},
                            {"waiting", with_commas(loop->max_open)},
                            {"depth", with_commas(loop->max_depth)}}));
    }
    const std::vector<std::string> flags = convention_flags(report.method, notation);
    if (result.counts && !flags.empty()) add(tr("Conventions"), fmt::to_string(fmt::join(flags, " ")));
    return with_labels_in_line(lines);
}

void write_path(const Report& report, Notation notation, const SearchContext& context, const Sink& sink) {
    const std::vector<NodeValues> values = path_values(report, context);
    Board board = report.start;
    sink(fmt::format("{}\n{}\n{}", tr_in("the first board", "Start"), to_grid(board),
                     values_line(report.method, values[0])));
    int number = 0;
    for (const Move move : report.result.moves) {
        ++number;
        sink(fmt::format("\n\n{}. {}\n", number,
                         tr("{name} ({detail})",
                            {{"name", instruction(board, move)}, {"detail", letter_of(move, notation)}})));
        board.slide(move);
        sink(fmt::format("{}\n{}", to_grid(board), values_line(report.method, values[number])));
    }
}

std::string path_text(const Report& report, Notation notation, const SearchContext& context) {
    std::string text;
    write_path(report, notation, context, [&text](std::string_view part) { text += part; });
    return text;
}

}  // namespace tilewise
