#include "game/ui/pickers/saving_pictures.h"

#include <stdexcept>

#include "game/graphics/pictures/drawing_raster.h"
#include "game/model/screen/commands.h"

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
        if (format == PictureFormat::svg) return frame.send(command::Save{as_svg(named)});
        Alphabet alphabet = frame.paint.alphabet_of(letters_of_drawings(frame.settings));
        frame.send(command::Save{
            {named.name + ".png", png_maker(frame.gallery.reader(), std::move(alphabet), named.draw)}});
    };
}

}  // namespace tilewise::ui
