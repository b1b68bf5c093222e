#include "solver/analysis/compare/experiment.h"

#include <algorithm>

#include "solver/analysis/compare/comparison.h"
#include "solver/analysis/exact_scramble.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

/// Each distance has its own stream, so more boards or more distances leave the earlier ones as they were.
Expected<std::vector<Board>> boards_at(const Experiment& experiment, int distance,
                                       const SearchContext& context) {
    Random random(scatter(experiment.seed) + distance);
    std::vector<Board> boards;
    while (std::ssize(boards) < experiment.boards) {
        const Expected<Board> board =
            scramble_at_distance(experiment.goal, distance, random, std::nullopt, context);
        if (!board) return tl::unexpected(board.error());
        boards.push_back(*board);
    }
    return boards;
}

void add_sample(Series& series, int distance, const std::vector<Board>& boards, const Board& goal,
                const SearchContext& context, const std::function<void(double)>& on_done) {
    Sample sample{distance};
    Counts total;
    for (const Board& board : boards) {
        const Result result = solve(board, goal, series.method, context);
        if (!result.solved() && result.status != Status::exhausted) {
            series.stopped_by = fmt::format("{} at distance {}", outcome_text(result), distance);
            return;
        }
        sample.solved += result.solved() ? 1 : 0;
        total = total + result.counts.value_or(Counts());
        on_done(static_cast<double>(&board - boards.data() + 1) / static_cast<double>(boards.size()));
    }
    sample.mean_examined = static_cast<double>(total.examined) / static_cast<double>(boards.size());
    sample.mean_generated = static_cast<double>(total.generated) / static_cast<double>(boards.size());
    series.samples.push_back(sample);
}

}  // namespace

Findings run_experiment(const Experiment& experiment, const std::stop_token& stop,
                        const std::function<void(const Findings&)>& on_findings,
                        const std::shared_ptr<TableStore>& store) {
    const SearchContext context{.stop = stop, .store = store};
    Findings findings;
    for (const Method& method : experiment.methods) findings.series.push_back({method});
    const auto is_running = [](const Series& series) { return series.stopped_by.empty(); };
    const auto methods = static_cast<double>(findings.series.size());
    for (int distance = 1;
         distance <= experiment.farthest && std::ranges::any_of(findings.series, is_running); ++distance) {
        const Expected<std::vector<Board>> boards = boards_at(experiment, distance, context);
        if (!boards) {
            findings.fault = boards.error();
            break;
        }
        for (std::size_t i = 0; i < findings.series.size(); ++i) {
            if (!is_running(findings.series[i])) continue;
            add_sample(findings.series[i], distance, *boards, experiment.goal, context, [&](double share) {
                findings.done =
                    (distance - 1 + (static_cast<double>(i) + share) / methods) / experiment.farthest;
                if (on_findings) on_findings(findings);
            });
        }
    }
    findings.done = 1;
    return findings;
}

Sheet findings_sheet(const Findings& findings) {
    Sheet sheet{{"Strategy", "Distance", "Solved", "Mean examined", "Mean generated", "Stopped by"}};
    const auto mean = [](double value) { return number_cell(value, mean_text(value)); };
    for (const Series& series : findings.series) {
        const Sheet::Cell name{method_text(series.method)};
        for (const Sample& sample : series.samples) {
            sheet.rows.push_back({name,
                                  count_cell(sample.distance),
                                  count_cell(sample.solved),
                                  mean(sample.mean_examined),
                                  mean(sample.mean_generated),
                                  {}});
        }
        if (!series.stopped_by.empty()) sheet.rows.push_back({name, {}, {}, {}, {}, {series.stopped_by}});
    }
    return sheet;
}

}  // namespace tilewise
