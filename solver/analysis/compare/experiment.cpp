#include "solver/analysis/compare/experiment.h"

#include <algorithm>
#include <numeric>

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
    std::vector<double> branchings;
    for (const Board& board : boards) {
        const Result result = solve(board, goal, series.method, context);
        if (!result.solved() && result.status != Status::exhausted) {
            series.stopped_by = fmt::format("{} at distance {}", outcome_text(result), distance);
            if (result.status == Status::invalid) series.stopped_by = result.message;
            return;
        }
        if (const auto branching = effective_branching(result)) branchings.push_back(*branching);
        sample.solved += result.solved() ? 1 : 0;
        total = total + result.counts.value_or(Counts());
        on_done(static_cast<double>(&board - boards.data() + 1) / static_cast<double>(boards.size()));
    }
    sample.mean_examined = static_cast<double>(total.examined) / static_cast<double>(boards.size());
    sample.mean_generated = static_cast<double>(total.generated) / static_cast<double>(boards.size());
    if (!branchings.empty())
        sample.mean_branching =
            std::reduce(branchings.begin(), branchings.end()) / static_cast<double>(branchings.size());
    series.samples.push_back(sample);
}

Sheet::Cell mean_cell(double mean) {
    return number_cell(mean, mean_text(mean));
}

Sheet::Cell branching_cell(const Sample& sample) {
    if (!sample.mean_branching) return {};
    return number_cell(*sample.mean_branching, fmt::format("{:.2f}", *sample.mean_branching));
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

std::vector<Method> methods_of(const Findings& findings) {
    std::vector<Method> methods;
    methods.reserve(findings.series.size());
    for (const Series& series : findings.series) methods.push_back(series.method);
    return methods;
}

Sheet findings_sheet(const Findings& findings, bool with_conventions) {
    Sheet sheet{
        {"Strategy", "Distance", "Solved", "Mean examined", "Mean generated", "Stopped by", "Branching"}};
    if (with_conventions) sheet.headings.emplace_back("Conventions");
    for (const Series& series : findings.series) {
        const auto add = [&](std::vector<Sheet::Cell> row) {
            row.insert(row.begin(), {method_text(series.method)});
            if (with_conventions) row.push_back({conventions_text(series.method)});
            sheet.rows.push_back(std::move(row));
        };
        for (const Sample& sample : series.samples) {
            add({count_cell(sample.distance), count_cell(sample.solved), mean_cell(sample.mean_examined),
                 mean_cell(sample.mean_generated), Sheet::Cell(), branching_cell(sample)});
        }
        if (!series.stopped_by.empty()) add({{}, {}, {}, {}, {series.stopped_by}, {}});
    }
    return sheet;
}

Sheet by_distance_sheet(const Findings& findings, bool with_conventions) {
    Sheet sheet{{"Distance"}};
    std::size_t distances = 0;
    for (const std::string_view figure : {"Generated", "Branching"}) {
        for (const Series& series : findings.series) {
            sheet.headings.push_back(fmt::format("{}: {}", figure, method_text(series.method)));
            distances = std::max(distances, series.samples.size());
        }
    }
    if (with_conventions) sheet.headings.emplace_back("Conventions");
    for (std::size_t index = 0; index < distances; ++index) {
        std::vector<Sheet::Cell>& row = sheet.rows.emplace_back(sheet.headings.size());
        row.front() = count_cell(index + 1);
        for (std::size_t column = 0; column < findings.series.size(); ++column) {
            const std::vector<Sample>& samples = findings.series[column].samples;
            if (index >= samples.size()) continue;
            row[1 + column] = mean_cell(samples[index].mean_generated);
            row[1 + findings.series.size() + column] = branching_cell(samples[index]);
        }
        if (with_conventions && index == 0) row.back() = {conventions_note(methods_of(findings))};
    }
    return sheet;
}

}  // namespace tilewise
