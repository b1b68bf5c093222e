#include "game/ui/dialogs/settings_dialogs.h"

#include "game/model/commands.h"
#include "game/model/play/captions.h"
#include "game/ui/board/board_art.h"
#include "game/ui/kit/buttons.h"
#include "game/ui/kit/cards.h"
#include "game/ui/kit/text_field.h"

namespace tilewise::ui {
namespace {

template <typename Value>
Action settings_with(Settings settings, Value Settings::* part, Value value) {
    settings.*part = std::move(value);
    return command::SetSettings{std::move(settings)};
}

template <typename Value>
Element setting(const Settings& settings, const std::string& name, Value Settings::* part,
                const std::vector<std::pair<std::string, Value>>& choices) {
    return field(name, switch_between(name, choices, settings.*part,
                                      [&](Value value) { return settings_with(settings, part, value); }));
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

Element picture_choice(const Settings& settings, const std::string& name, const std::string& title) {
    constexpr Span side{84, 140};
    const auto draw_picture = [name](Frame& frame, Rect room) {
        const Rect square = room.centred(std::min(room.w, room.h), std::min(room.w, room.h));
        const std::optional<Picture> picture =
            frame.gallery.find(name, frame.paint.to_pixels({square.w, square.h}));
        if (!picture) return;
        const SDL_FRect crop = picture->crop;
        frame.paint.image(square, picture->texture, {crop.x, crop.y, crop.w, crop.h}, control_radius - 3);
    };
    const Board plain = standard_goal({3, 3});
    const Element shown =
        name.empty() ? still_board(plain, plain, side) : canvas(board_canvas({1, 1}, side), draw_picture);
    const bool is_selected = settings.picture == name;
    const Element content =
        padded(column({shown, label(title, Font::label, {}, Align::centre)}, {.gap = space::tiny}),
               {space::small, space::small});
    return pressable(is_selected ? ringed(content) : content,
                     {.role = Role::option, .label = title, .is_selected = is_selected},
                     settings_with(settings, &Settings::picture, name).then(command::CloseDialog{}));
}

Element backup_buttons() {
    return field("Your games, lessons and settings, as one file",
                 grid({button("Save a backup", command::SaveBackup{}),
                       button("Restore…", command::ChooseFile{FileKind::backup})}));
}

Element site_field(const Settings& settings) {
    const std::string name = "The address that copied links begin with";
    return field(name, text_field(name, settings.site, [settings](const std::string& address) {
                     return settings_with(settings, &Settings::site, address);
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
         backup_buttons()},
        {.gap = space::medium});
    const Element feel =
        column({setting(settings, "Sound", &Settings::sound, {{"Off", false}, {"On", true}}),
                setting(settings, "The pointer slides tiles by", &Settings::hover_slides,
                        {{"Click or drag", false}, {"Hovering", true}}),
                setting(settings, "The arrow keys and WASD move", &Settings::arrows_move_blank,
                        {{"A tile", false}, {"The blank", true}}),
                setting(settings, "Solver's tables for 4×4 and 2×8", &Settings::tables,
                        {{"Small", TableSize::small}, {"Large", TableSize::large}}),
                tables_note(tables), is_at_a_site ? Element() : site_field(settings)},
               {.gap = space::medium});
    return {"Settings", width, grid({look, feel}, {.gap = space::wide, .least_width = least_column_width})};
}

DialogView picture_dialog(const Settings& settings) {
    constexpr float width = 800;
    Elements choices{picture_choice(settings, "", "No picture")};
    for (const auto& [name, title] : own_pictures)
        choices.push_back(picture_choice(settings, std::string(name), std::string(title)));
    const Element numbers = setting(settings, "Numbers on a picture", &Settings::numbers_on_picture,
                                    {{"Off", false}, {"On", true}});
    const Element own = field("Drop a PNG or JPEG on the window, or pick one",
                              button("Your own picture…", command::ChooseFile{FileKind::picture}));
    return {"Picture", width,
            column({grid(std::move(choices)), grid({numbers, unbroken(own)}, {.gap = space::large})},
                   {.gap = space::large})};
}

}  // namespace tilewise::ui
