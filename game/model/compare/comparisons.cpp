#include "game/model/compare/comparisons.h"

#include "solver/analysis/compare/charts.h"

namespace tilewise {
namespace {

Export sheet_export(const std::string& name, Sheet sheet, Comparisons::Format format) {
    if (format == Comparisons::Format::csv)
        return {name + ".csv", [sheet = std::move(sheet)] { return as_csv_file(to_csv(sheet)); }};
    return {name + ".md", [sheet = std::move(sheet)] { return to_markdown(sheet); }};
}

std::vector<Report> as_sorted(const Race& race) {
    std::vector<Report> reports;
    for (const std::size_t row : race.order()) reports.push_back(race.reports()[row]);
    return reports;
}

}  // namespace

void Comparisons::apply(const CompareCommand& command) {
    std::visit([this](const auto& each) { on(each); }, command);
}

void Comparisons::on(const command::compare::ShowPart& request) {
    part_ = request.part;
}

void Comparisons::on(const command::compare::Open& request) {
    race_.open(request.puzzle);
    part_ = ComparePart::race;
}

void Comparisons::on(const command::compare::StartRace& /*request*/) {
    race_.start();
}

void Comparisons::on(const command::compare::StopRace& /*request*/) {
    race_.stop();
}

void Comparisons::on(const command::compare::RunClassicExercise& /*request*/) {
    race_.open(exercise_);
    race_.set_lineup({classic_strategies, Race::seconds_each});
    race_.start();
}

void Comparisons::on(const command::compare::OfferMeasures& request) {
    offers_measures_ = request.are_offered;
}

void Comparisons::on(const command::compare::SortBy& request) {
    race_.sort_by(*request.measure);
    offers_measures_ = false;
}

void Comparisons::on(const command::compare::PickRow& request) {
    race_.pick(request.row);
}

void Comparisons::on(const command::compare::SetUp& request) {
    experiment_.set(request.setup);
}

void Comparisons::on(const command::compare::StartExperiment& /*request*/) {
    experiment_.start();
}

void Comparisons::on(const command::compare::CancelExperiment& /*request*/) {
    experiment_.cancel();
}

void Comparisons::on(const command::compare::PickDistance& request) {
    experiment_.pick(request.distance);
}

void Comparisons::on(const command::compare::ShowTable& request) {
    shows_table_ = request.is_shown;
}

void Comparisons::on(const command::compare::ChooseGoal& request) {
    heat_map_.choose(heat_map_.heuristic(), *request.goal);
}

void Comparisons::on(const command::compare::PickCell& request) {
    heat_map_.pick(request.place);
}

void Comparisons::choose_method(MethodOwner owner, const Method& method) {
    if (owner == MethodOwner::heat_map) {
        heat_map_.choose(method.heuristic_in_use(), heat_map_.goal());
        return;
    }
    Lineup lineup = owner == MethodOwner::race ? race_.lineup() : experiment_.setup().lineup;
    lineup.options = method;
    choose_lineup(owner, lineup);
}

void Comparisons::choose_lineup(MethodOwner owner, const Lineup& lineup) {
    if (owner == MethodOwner::race) {
        race_.set_lineup(lineup);
        return;
    }
    ExperimentRun::Setup setup = experiment_.setup();
    setup.lineup = lineup;
    experiment_.set(setup);
}

void Comparisons::update(double seconds, bool is_on_show) {
    if (is_on_show && part_ == ComparePart::heat_map) heat_map_.want();
    race_.update(seconds);
    experiment_.update();
    heat_map_.update();
}

std::optional<double> Comparisons::seconds_to_next_change() const {
    if (race_.is_running()) return 0;
    return experiment_.is_running() ? std::optional(progress_interval) : std::nullopt;
}

bool Comparisons::has_figures() const {
    switch (part_) {
        case ComparePart::race: return race_.has_started() && !race_.is_running();
        case ComparePart::experiment:
            return !experiment_.findings().series.empty() && !experiment_.is_running();
        case ComparePart::heat_map: break;
    }
    return heat_map_.map() != nullptr;
}

Export Comparisons::figures_as(Format format) const {
    const bool is_csv = format == Format::csv;
    const Findings& findings = experiment_.findings();
    switch (part_) {
        case ComparePart::race:
            return sheet_export("race", comparison_sheet(as_sorted(race_), race_.shortest(), is_csv), format);
        case ComparePart::experiment:
            return sheet_export(
                "experiment",
                shows_table_ ? by_distance_sheet(findings, is_csv) : findings_sheet(findings, is_csv),
                format);
        case ComparePart::heat_map: break;
    }
    return sheet_export("heat-map", heat_map_.map()->sheet(*heat_map_.heuristic(), is_csv), format);
}

NamedDrawing Comparisons::chart() const {
    const auto named = [](const char* name, Drawing drawing) {
        return NamedDrawing{name, [drawing = std::move(drawing)] { return drawing; }};
    };
    switch (part_) {
        case ComparePart::race:
            return named("race", race_chart(as_sorted(race_), race_.charted(), race_.shortest()));
        case ComparePart::experiment: return named("experiment", experiment_chart(experiment_.findings()));
        case ComparePart::heat_map: break;
    }
    return named("heat-map", heat_map_chart(*heat_map_.map(), heat_map_.heuristic()->full_name()));
}

}  // namespace tilewise
