#include <fmt/format.h>

#include "game/model/play/captions.h"
#include "game/model/play/splits.h"
#include "game/model/records/records.h"
#include "game/ui/kit/buttons.h"
#include "game/ui/kit/cards.h"
#include "game/ui/kit/layout.h"
#include "game/ui/kit/text.h"
#include "game/ui/play/cards.h"

namespace tilewise::ui {
namespace {

TableRow figures_row(std::string name, const std::vector<std::string>& values, Font font, Ink ink = {}) {
    TableRow line{{text(std::move(name), Font::caption, Ink::muted).grow()}};
    for (const std::string& value : values) line.cells.push_back(text(value, font, ink, Align::right));
    return line;
}

Element averages_table(const Standings& standings) {
    std::vector<TableRow> lines{
        figures_row("Of", {"Now", "Best"}, Font::caption, Ink::muted),
        figures_row("1", {" ", average_text(standings.best_seconds)}, Font::caption_bold)};
    for (const Average& average : standings.averages) {
        lines.push_back(figures_row(std::to_string(average.count),
                                    {average_text(average.latest), average_text(average.best)},
                                    Font::caption_bold));
    }
    return table(std::move(lines), {.gap = space::small});
}

Element splits_table(const Play& play, const std::vector<Split>* splits) {
    if (splits == nullptr) return {};
    std::vector<TableRow> lines{figures_row(" ", {"Time", "Moves", "Solver"}, Font::caption, Ink::muted)};
    Elements sentences;
    for (const Split& split : *splits) {
        sentences.push_back(
            caption(fmt::format("{}: {}, in {}; the solver took {}", split.name, average_text(split.seconds),
                                count_of(split.moves, "move"), with_commas(split.solver_moves))));
        lines.push_back(figures_row(
            split.name,
            {average_text(split.seconds), with_commas(split.moves), with_commas(split.solver_moves)},
            Font::caption_bold));
    }
    const Element kinds = switch_between<Splitting>(
        "Splits", {{"Rows", Splitting::rows}, {"Fringes", Splitting::fringes}}, play.settings().splitting,
        [&](Splitting splitting) { return setting_to(play, &Settings::splitting, splitting); });
    const Element figures = first_that_fits(
        {table(std::move(lines), {.gap = space::small}), column(std::move(sentences), {.gap = space::tiny})});
    return column({card_heading("Splits", kinds), figures}, {.gap = space::tiny});
}

}  // namespace

Element speed_card(const Play& play, const Records& records, const Splitter& splitter) {
    const Record record = play.record();
    const Standings& standings = records.standings_in_play();
    const Category& kind = standings.category;
    const std::string about =
        fmt::format("{} {}, {}{}", name_of(kind.level), size_text(kind.size),
                    lower_case(kind_of(kind.mode).traits.name), kind.with_help ? ", with help" : "");
    const Element solve = play.game().is_finished()
                              ? text(fmt::format("{} · {:.2f} moves a second", record_time_text(record),
                                                 record.moves_a_second()),
                                     Font::label, Ink::good)
                              : Element();
    return card(column({solve, card_heading("Averages", caption(about)), averages_table(standings),
                        splits_table(play, splitter.splits())}));
}

Element speed_strip(const Records& records) {
    const Standings& standings = records.standings_in_play();
    const auto cell = [](std::string name, std::optional<double> seconds) {
        return column({label(std::move(name), Font::caption, Ink::muted, Align::centre),
                       label(average_text(seconds), Font::caption_bold, {}, Align::centre)},
                      {.gap = space::none})
            .grow();
    };
    return row({cell("Best", standings.best_seconds), cell("Of 5", standings.averages[0].latest),
                cell("Of 12", standings.averages[1].latest)},
               {.gap = space::tiny});
}

}  // namespace tilewise::ui
