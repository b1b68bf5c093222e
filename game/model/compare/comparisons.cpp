#include "game/model/compare/comparisons.h"

namespace tilewise {

void Comparisons::apply(const CompareCommand& command) {
    std::visit([this](const auto& each) { on(each); }, command);
}

void Comparisons::on(const command::compare::Open& request) {
    race_.open(request.puzzle);
}

void Comparisons::choose_method(MethodOwner owner, const Method& method) {
    if (owner == MethodOwner::heat_map) return heat_map_.choose(*method.heuristic_in_use(), heat_map_.goal());
    Lineup lineup = owner == MethodOwner::race ? race_.lineup() : experiment_.setup().lineup;
    lineup.options = method;
    choose_lineup(owner, lineup);
}

void Comparisons::choose_lineup(MethodOwner owner, const Lineup& lineup) {
    if (owner == MethodOwner::race) return race_.set_lineup(lineup);
    ExperimentRun::Setup setup = experiment_.setup();
    setup.lineup = lineup;
    experiment_.set(setup);
}

void Comparisons::update(double seconds) {
    race_.update(seconds);
    experiment_.update();
    heat_map_.update();
}

std::optional<double> Comparisons::seconds_to_next_change() const {
    if (race_.is_running()) return 0;
    return experiment_.is_running() ? std::optional(progress_interval) : std::nullopt;
}

}  // namespace tilewise
