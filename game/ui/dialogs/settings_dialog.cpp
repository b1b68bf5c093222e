#include "game/ui/dialogs/settings_dialog.h"

#include "game/model/play/captions.h"
#include "game/ui/dialogs/picture_dialog.h"
#include "game/ui/kit/widgets.h"

namespace tilewise::ui {

void SettingsDialog::draw(Frame& frame, Rect content) {
    Settings settings = frame.settings;
    const auto row = [&](Rect& column, std::string_view caption, const std::vector<std::string_view>& labels,
                         auto& value) {
        const IdScope scope(caption);
        switch_between(frame, field(frame, column, caption), labels, value);
    };
    Rect look = content.column(0, 2, 32);
    row(look, "Theme", {"Dark", "Light", "High contrast"}, settings.theme);
    row(look, "Tile colours", {"Plain", "By row", "By fringe"}, settings.colouring);
    row(look, "Text size", {"Normal", "Large", "Larger"}, settings.text_size);
    row(look, "Motion", {"Full", "Reduced"}, settings.reduced_motion);
    if (button(frame, field(frame, look, "Tiles cut from a picture"), "Choose a picture…"))
        frame.open<PictureDialog>(executor_);

    Rect feel = content.column(1, 2, 32);
    row(feel, "Sound", {"Off", "On"}, settings.sound);
    row(feel, "The pointer slides tiles by", {"Click or drag", "Hovering"}, settings.hover_slides);
    row(feel, "The arrow keys and WASD move", {"A tile", "The blank"}, settings.arrows_move_blank);
    row(feel, "Solver's tables for 4×4 and 2×8", {"Small", "Large"}, settings.tables);
    if (settings != frame.settings) frame.send(command::SetSettings{settings});

    const std::string building = tables_text(play_.tables());
    frame.paint.paragraph(
        feel.moved({0, -4}),
        !building.empty()
            ? building
            : "Both give the shortest way, and are built once. The small take 35 MB. The large take "
              "about 200 MB, 600 MB while they are built, and prove about twice as fast.",
        Font::caption, building.empty() ? frame.theme.muted : frame.theme.text);
    if (const auto done = play_.tables().progress())
        progress_bar(frame, feel.moved({0, 22}).cut_top(5), *done);
}

}  // namespace tilewise::ui
