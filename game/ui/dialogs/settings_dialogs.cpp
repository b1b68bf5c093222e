#include "game/ui/dialogs/settings_dialogs.h"

#include "game/model/play/captions.h"
#include "game/model/screen/commands.h"
#include "game/ui/board/board_art.h"
#include "game/ui/kit/buttons.h"
#include "game/ui/kit/cards.h"
#include "game/ui/kit/text_field.h"

namespace tilewise::ui {
namespace {

template <typename Value>
Element setting(const Settings& settings, const std::string& name, Value Settings::* part,
                const std::vector<std::pair<std::string, Value>>& choices) {
    return field(name, switch_between(name, choices, settings.*part, [&](Value value) {
                     return command::SetSettings{settings.with(part, value)};
                 }));
}

Element tables_note(const TableLoader& tables) {
    const std::string building = tables_text(tables);
    if (building.empty()) {
        return caption(
            "Both give the shortest way, and are built once. The small take 35 MB. The large take about 200 "
            "MB, 600 MB while they are built, and prove about twice as fast.");
    }
    const std::optional<double> done = tables.progress();
    return column({text(building, Font::caption), done ? progress_bar(*done) : Element()});
}

Element backup_buttons() {
    return field("Your games, lessons and settings, as one file",
                 grid({button("Save a backup", command::SaveBackup{}),
                       button("Restore…", command::ChooseFile{FileKind::backup})}));
}

Element speed_settings(const Settings& settings) {
    const Element toggle = setting(settings, "Speed-solving: averages, splits and more kinds of game",
                                   &Settings::speed_solving, {{"Off", false}, {"On", true}});
    return column({toggle, setting(settings, "The clock, until the finish", &Settings::hides_clock,
                                   {{"Shown", false}, {"Hidden", true}})},
                  {.gap = space::medium});
}

Element site_field(const Settings& settings) {
    const std::string name = "The address that copied links begin with";
    return field(name, text_field(name, settings.site, [settings](const std::string& address) {
                     return command::SetSettings{settings.with(&Settings::site, address)};
                 }));
}

}  // namespace

DialogView settings_dialog(const Settings& settings, const TableLoader& tables, bool is_at_a_site) {
    constexpr float width = 800;
    constexpr float least_column_width = 280;
    const Element look = column(
        {setting(
             settings, "Theme", &Settings::theme,
             {{"Dark", ThemeId::dark}, {"Light", ThemeId::light}, {"High contrast", ThemeId::high_contrast}}),
         setting(
             settings, "Tile colours", &Settings::colouring,
             {{"Plain", Colouring::plain}, {"By row", Colouring::rows}, {"By fringe", Colouring::fringe}}),
         setting(settings, "Text size", &Settings::text_size,
                 {{"Normal", TextSize::normal}, {"Large", TextSize::large}, {"Larger", TextSize::larger}}),
         setting(settings, "Motion", &Settings::reduced_motion, {{"Full", false}, {"Reduced", true}}),
         field("Tiles cut from a picture",
               button("Choose a picture…", command::OpenDialog{dialog::Picture{}})),
         speed_settings(settings)},
        {.gap = space::medium});
    const Element feel =
        column({setting(settings, "Sound", &Settings::sound, {{"Off", false}, {"On", true}}),
                setting(settings, "The pointer slides tiles by", &Settings::hover_slides,
                        {{"Click or drag", false}, {"Hovering", true}}),
                setting(settings, "The arrow keys and WASD move", &Settings::arrows_move_blank,
                        {{"A tile", false}, {"The blank", true}}),
                setting(settings, "Solver's tables for 4×4 and 2×8", &Settings::tables,
                        {{"Small", TableSize::small}, {"Large", TableSize::large}}),
                tables_note(tables), backup_buttons(), is_at_a_site ? Element() : site_field(settings)},
               {.gap = space::medium});
    return {"Settings", width, grid({look, feel}, {.gap = space::wide, .least_width = least_column_width})};
}

}  // namespace tilewise::ui
