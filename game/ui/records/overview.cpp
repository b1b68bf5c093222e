#include "game/ui/records/records_screen.h"

namespace tilewise::ui {
namespace {

/// A second decimal keeps a near miss from reading as 1.0.
Filling ratio_filling(double ratio) {
    return {"ratio", decimal_text(ratio, ratio < 1.05 ? 2 : 1)};
}

std::string latest_form_text(const RecentForm& form) {
    const Filling kind{"kind", category_text(form.category)};
    if (form.latest == 1) {
        // Translators: {kind} is such as "4×4 Hard".
        return tr_count("Your last game of {kind} took the shortest way.",
                        "Your last {n} games of {kind} took the shortest way.", form.games, {kind});
    }
    const Filling ratio = ratio_filling(form.latest);
    if (form.category.metric == Metric::slides) {
        // Translators: {kind} is such as "4×4 Hard in slides", and {ratio} such as "1.4".
        return tr_count("Your last game of {kind} took {ratio} times the fewest slides.",
                        "Your last {n} games of {kind} took {ratio} times the fewest slides.", form.games,
                        {kind, ratio});
    }
    // Translators: {kind} is such as "4×4 Hard", and {ratio} such as "1.4".
    return tr_count("Your last game of {kind} took {ratio} times the fewest moves.",
                    "Your last {n} games of {kind} took {ratio} times the fewest moves.", form.games,
                    {kind, ratio});
}

std::string earlier_form_text(const RecentForm& form) {
    constexpr double worth_telling = 0.05;
    if (!form.before) return "";
    // Translators: follows "Your last 5 games took 1.4 times the fewest moves."
    if (std::abs(form.latest - *form.before) < worth_telling && (form.latest > 1 || *form.before == 1))
        return tr("So did those before.");
    const Filling ratio = ratio_filling(*form.before);
    // Translators: follows "Your last 5 games took 1.4 times the fewest moves."
    if (form.latest < *form.before) return tr("That is better than {ratio} before.", {ratio});
    // Translators: follows "Your last 5 games took 1.4 times the fewest moves."
    return tr("Before, it was {ratio}.", {ratio});
}

/// A daily puzzle is kept with the free play of its level, which may go by another name.
std::string level_names(const Category& category) {
    const Tier tier = tier_of(category.size, category.level);
    if (tier == Tier::hard || category.mode != Mode::usual) return name_of(category.level);
    return listed_with_or({info_of(tier).name, name_of(category.level)});
}

std::string boards_of_category(const Category& category) {
    const Filling size{"size", size_text(category.size)};
    const bool in_slides = category.metric == Metric::slides;
    if (category.level == Level::other) {
        // Translators: a kind of game in the records: the player's own boards, counted in slides.
        if (in_slides) return tr("{size} own boards in slides", {size});
        // Translators: a kind of game in the records: the ladder's puzzles and the player's own.
        return tr("{size} ladder and own boards", {size});
    }
    const Filling level{"level", level_names(category)};
    // Translators: a kind of game in the records, such as "4×4 Hard", counted in slides.
    if (in_slides) return tr("{size} {level} in slides", {size, level});
    // Translators: such as "4×4 Hard".
    return tr("{size} {level}", {size, level});
}

Element standing_card(const Records& records) {
    const std::optional<RecentForm>& form = records.recent_form();
    const Element figures =
        grid({figure(tr_in("a count", "Games"), with_commas(records.all().size()), Font::headline),
              figure(tr("Stars"), with_commas(records.stars()), Font::headline),
              // Translators: the most days in a row with a daily puzzle solved. Room is tight.
              figure(tr("Best streak"), with_commas(records.streak().longest), Font::headline)});
    const Element words =
        form ? muted(sentences({latest_form_text(*form), earlier_form_text(*form)})) : Element();
    return card(column({card_heading(tr("How you are doing")), figures, words}));
}

Element totals_row(const Frame& frame, const Records& records, const CategoryTotals& totals) {
    const std::string name = category_text(totals.category);
    std::string about = tr_count("{n} game", "{n} games", totals.games);
    if (totals.fewest_moves) {
        const Filling fewest{"number", with_commas(*totals.fewest_moves)};
        about += " · ";
        about += totals.category.metric == Metric::slides ? tr("fewest slides {number}", {fewest})
                                                          : tr("fewest moves {number}", {fewest});
    }
    if (totals.best_seconds)
        about += " · " + tr("best time {time}", {{"time", clock_text(*totals.best_seconds)}});
    const bool is_phone = frame.metrics.is_phone;
    const Action choose = command::records::Choose{totals.category};
    return choice_card({.title = name,
                        .about = about,
                        .is_selected = !is_phone && totals.category == records.standings().category},
                       is_phone ? choose.then(command::records::Show{RecordsPart::summary}) : choose);
}

}  // namespace

std::string category_text(const Category& category) {
    std::string name = boards_of_category(category);
    if (category.mode != Mode::usual)
        name = tr("{name}: {value}", {{"name", kind_of(category.mode).traits.name}, {"value", name}});
    // Translators: {kind} is such as "4×4 Hard". The help is a hint or the like.
    return category.with_help ? tr("{kind}, with help", {{"kind", name}}) : name;
}

Element records_overview(const Frame& frame, const Records& records) {
    Elements parts{standing_card(records), card(today_panel(records))};
    for (const CategoryTotals& totals : records.totals()) parts.push_back(totals_row(frame, records, totals));
    parts.push_back(button(tr("Export CSV"),
                           lazily([&records] { return command::Save{records.csv_export()}; }), Look::quiet));
    return column(std::move(parts));
}

}  // namespace tilewise::ui
