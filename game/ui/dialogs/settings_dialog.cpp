#include "game/ui/dialogs/settings_dialog.h"

#include "game/model/captions.h"
#include "game/ui/kit/widgets.h"

namespace tilewise::ui {

void SettingsDialog::draw(Frame& frame, Rect content) {
    Settings settings = play_.settings();
    const auto arrows =
        segmented(frame, field(frame, content, "The arrow keys and WASD"),
                  {"Slide a tile that way", "Move the blank that way"}, settings.arrows_move_blank ? 1 : 0);
    const auto tables = segmented(frame, field(frame, content, "Tables for 4×4 and 2×8"), {"Small", "Large"},
                                  static_cast<int>(settings.tables));
    if (arrows) settings.arrows_move_blank = *arrows == 1;
    if (tables) settings.tables = static_cast<TableSize>(*tables);
    if (arrows || tables) frame.send(command::SetSettings{settings});

    const Rect bar = content.cut_bottom(5, 6);
    frame.paint.text(content.cut_bottom(20), tables_text(play_.tables()), Font::caption, frame.theme.text);
    if (const auto done = play_.tables().progress()) progress_bar(frame, bar, *done);
    frame.paint.paragraph(
        content,
        "Tables are built once on this machine, and kept. Both sizes give the shortest way. "
        "For 4×4 the small take 35 MB. The large take about 200 MB, and 600 MB while they are built, "
        "and prove about twice as fast.",
        Font::caption, frame.theme.muted);
}

}  // namespace tilewise::ui
