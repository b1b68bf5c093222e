#include "game/ui/dialogs/dialogs.h"
#include "game/ui/kit/text_field.h"

namespace tilewise::ui {
namespace {

Element tables_note(const TableLoader& tables) {
    const std::string building = tables_text(tables);
    if (building.empty()) {
        return caption(tr(
            // Translators: "both" are the small tables and the large.
            "Both give the shortest way, and are built once. The small take 35 MB. The large take about 200 "
            "MB, 600 MB while they are built, and prove about twice as fast."));
    }
    const std::optional<double> done = tables.progress();
    return column({text(building, Font::caption), done ? progress_bar(*done) : Element()});
}

Element metric_choice(const Play& play) {
    const Metric wanted = play.settings().metric;
    std::string note = tr("A slide pushes a whole run of tiles at once.");
    if (wanted != play.game().metric() && !play.game().is_finished())
        note = wanted == Metric::slides
                   ? tr("This game goes on in moves. New games count in slides, but for the ladder.")
                   : tr("This game goes on in slides. New games count in moves.");
    return column({form_of(play.settings())
                       .named_choice(tr("Count in"), &Settings::metric,
                                     {{tr("Moves"), Metric::moves}, {tr("Slides"), Metric::slides}}),
                   caption(note)},
                  {.gap = space::tiny});
}

constexpr auto keys = std::to_array<std::pair<Phrase, Phrase>>({
    {phrase_in("keys", "Arrows, WASD"), phrase_in("what keys do", "Slide a tile that way")},
    {phrase_in("keys", "H"), phrase_in("what keys do", "Show a hint; again, play it")},
    {phrase_in("keys", "Shift+H"),
     phrase_in("what keys do", "The coach: the aim, then the way, then the move")},
    {phrase_in("keys", "Space"), phrase_in("what keys do", "Start or pause the auto-solve")},
    {phrase_in("keys", "Ctrl+Z, Ctrl+Y"), phrase_in("what keys do", "Undo; redo")},
    {phrase_in("keys", "Ctrl+C, Ctrl+V"),
     phrase_in("what keys do", "Copy the board; paste a board, a list or moves")},
    {phrase_in("keys", "N, B"), phrase_in("what keys do", "The next puzzle; back to the one you left")},
    {phrase_in("keys", "R"), phrase_in("what keys do", "Restart; Redo brings the moves back")},
    {phrase_in("keys", "P, M"), phrase_in("what keys do", "Pause; sound on or off")},
    {phrase_in("keys", "Tab"),
     phrase_in("what keys do", "To the panels, where arrows and Space work, and back")},
    {phrase_in("keys", "Ctrl+1 to 6"),
     phrase_in("what keys do", "Play; Learn; Lab; Compare; Records; My puzzle")},
    {phrase_in("keys", "← →, Home, End"),
     phrase_in("what keys do", "In the Lab or a review: step and jump. Space runs")},
    {phrase_in("keys", "Enter, Esc"), phrase_in("what keys do", "Press the obvious button; close or cancel")},
    {phrase_in("keys", "F1, F11"), phrase_in("what keys do", "These keys; full screen")},
    {phrase_in("keys", "Ctrl+Q"), phrase_in("what keys do", "Quit")},
    {phrase_in("keys", "Game pad"),
     phrase_in("what keys do", "X hint, Y panels, A press, B close, shoulders undo and redo")},
});

Element key_cap(std::string_view key) {
    const Element words =
        padded(text(std::string(key), Font::caption_bold, {}, Align::centre), {space::small, space::tiny});
    const auto draw_cap = [](Frame& frame, Rect rect) {
        frame.paint.fill(rect, frame.theme.control, control_radius - 3);
    };
    return placed(backed(words, draw_cap), Place::start);
}

}  // namespace

DialogView view_of(const dialog::Settings& /*state*/, const Session& session, bool is_phone) {
    constexpr float width = 800;
    const Settings& settings = play_in(session).settings();
    const Form<Settings> form = form_of(settings);
    const Element look = column(
        {form.named_choice(tr("Theme"), &Settings::theme,
                           {{tr_in("a theme", "Dark"), ThemeId::dark},
                            {tr_in("a theme", "Light"), ThemeId::light},
                            {tr_in("a theme", "High contrast"), ThemeId::high_contrast}}),
         form.named_choice(tr("Tile colours"), &Settings::colouring,
                           {{tr_in("tile colours", "Plain"), Colouring::plain},
                            {tr_in("tile colours", "By row"), Colouring::rows},
                            {tr_in("tile colours", "By fringe"), Colouring::fringe}}),
         form.named_choice(tr("Text size"), &Settings::text_size,
                           {{tr_in("text size", "Normal"), TextSize::normal},
                            {tr_in("text size", "Large"), TextSize::large},
                            {tr_in("text size", "Larger"), TextSize::larger}}),
         form.named_choice(tr("Motion"), &Settings::reduced_motion,
                           {{tr_in("motion", "Full"), false}, {tr_in("motion", "Reduced"), true}}),
         field(tr("Tiles cut from a picture"),
               button(tr("Choose a picture…"), command::OpenDialog{dialog::Picture{}})),
         form.named_choice(tr("Speed-solving: averages, splits and more kinds of game"),
                           &Settings::speed_solving,
                           {{tr_in("a setting", "Off"), false}, {tr_in("a setting", "On"), true}}),
         form.named_choice(tr("The clock, until the finish"), &Settings::hides_clock,
                           {{tr_in("the clock", "Shown"), false}, {tr_in("the clock", "Hidden"), true}}),
         metric_choice(play_in(session))},
        {.gap = space::medium});
    const Element backup = grid({button(tr("Save a backup"), command::SaveBackup{}),
                                 button(tr("Restore…"), command::ChooseFile{FileKind::backup})});
    const std::string site = tr("The address that copied links begin with");
    const Element for_desktops = column(
        {form.named_choice(tr("The pointer slides tiles by"), &Settings::hover_slides,
                           {{tr_in("the pointer slides tiles by", "Click or drag"), false},
                            {tr_in("the pointer slides tiles by", "Hovering"), true}}),
         form.named_choice(
             tr("The arrow keys and WASD move"), &Settings::arrows_move_blank,
             {{tr_in("the keys move", "A tile"), false}, {tr_in("the keys move", "The gap"), true}}),
         form.named_choice(
             tr("Solver's tables for 4×4 and 2×8"), &Settings::tables,
             {{tr_in("tables", "Small"), TableSize::small}, {tr_in("tables", "Large"), TableSize::large}}),
         tables_note(play_in(session).tables())},
        {.gap = space::medium});
    const Element feel = column(
        {form.named_choice(tr("Sound"), &Settings::sound,
                           {{tr_in("a setting", "Off"), false}, {tr_in("a setting", "On"), true}}),
         is_phone ? Element() : for_desktops,
         field(tr("Your games, lessons and settings, as one file"), backup),
         session.is_at_a_site() ? Element()
                                : field(site, text_field(site, settings.site, form.setter(&Settings::site)))},
        {.gap = space::medium});
    return {tr("Settings"), width, grid({look, feel}, {.gap = space::wide, .least_width = 280})};
}

DialogView view_of(const dialog::Keys& /*state*/, const Session& /*session*/) {
    constexpr float width = 620;
    std::vector<TableRow> rows;
    rows.reserve(keys.size());
    for (const auto& [key, action] : keys)
        rows.push_back({{key_cap(key), padded(text(std::string(action)), {0, space::tiny}).grow()}});
    return {tr("Keys"), width, table(std::move(rows), {.gap = space::medium, .row_height = {28, 38}}),
            button(tr("Choose your own keys"), command::OpenDialog{dialog::OwnKeys{}})};
}

DialogView view_of(const dialog::OwnKeys& state, const Session& session) {
    constexpr float width = 620;
    const Settings& settings = play_in(session).settings();
    Elements buttons;
    for (const NamedKeyUse& named : key_uses) {
        const bool is_awaited = state.awaited == named.use;
        const std::string key =
            settings.own_keys.contains(named.use) ? settings.own_keys.at(named.use) : tr("As usual");
        buttons.push_back(choice_card({.title = std::string(named.label),
                                       .about = is_awaited ? tr("Press a key…") : key,
                                       .is_selected = is_awaited},
                                      command::ChangeDialog{dialog::OwnKeys{named.use}}));
    }
    // Left and Right share the second row, and Left stays on the left.
    static_assert(key_uses[2].use == KeyUse::left && key_uses[3].use == KeyUse::right);
    if (language_in_use().is_right_to_left) std::swap(buttons[2], buttons[3]);
    const Element about = caption(
        tr("Pick one, and press its key. The usual keys go on working, but for those that you take."));
    const Action forget = command::SetSettings{settings.with(&Settings::own_keys, {})};
    return {tr("Your own keys"), width,
            column({about, grid(std::move(buttons), {.least_width = 140, .most_columns = 2})}),
            button(tr("Back to the usual keys"), only_if(!settings.own_keys.empty(), forget))};
}

}  // namespace tilewise::ui
