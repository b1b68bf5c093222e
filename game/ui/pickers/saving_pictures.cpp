#include "game/ui/pickers/saving_pictures.h"

#include <stdexcept>

#include "game/graphics/pictures/drawing_raster.h"
#include "game/model/commands.h"

namespace tilewise::ui {
namespace {

std::string letters_of_drawings(const Settings& settings) {
    std::string letters = "×–…·²≤≥≠−";
    for (char letter = ' '; letter <= '~'; ++letter) letters += letter;
    for (const SavedFormula& formula : settings.formulas) letters += formula.name;
    return letters;
}

}  // namespace

Action save_picture(PictureFormat format, std::function<NamedDrawing()> picture) {
    return [format, picture = std::move(picture)](Frame& frame) {
        const NamedDrawing named = picture();
        if (format == PictureFormat::svg)
            return frame.send(
                command::Save{{named.name + ".svg", [draw = named.draw] { return to_svg(draw()); }}});
        const auto content = [draw = named.draw,
                              alphabet = frame.paint.alphabet_of(letters_of_drawings(frame.settings)),
                              to_png = frame.gallery.reader().to_png] {
            Expected<std::string> bytes = to_png(rasterise(draw(), alphabet));
            if (!bytes) throw std::runtime_error(bytes.error());
            return std::move(*bytes);
        };
        frame.send(command::Save{{named.name + ".png", content}});
    };
}

}  // namespace tilewise::ui
