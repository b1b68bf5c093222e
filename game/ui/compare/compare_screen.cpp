#include "game/ui/compare/compare_screen.h"

#include "game/model/screen/commands.h"
#include "game/ui/compare/heat_map_view.h"
#include "game/ui/kit/buttons.h"
#include "game/ui/pickers/saving_pictures.h"

namespace tilewise::ui {

static_assert(Theme().series.size() >= most_compared, "no two lines may have one colour");
namespace {

PartRoom::Shape shape_of(const Frame& frame, Point room) {
    using Shape = PartRoom::Shape;
    if (frame.metrics.is_phone) return room.x > room.y ? Shape::sideways_phone : Shape::upright_phone;
    return room.x > room.y ? Shape::wide : Shape::tall;
}

Element export_buttons(const Comparisons& comparisons, bool is_phone) {
    const auto offer = [&](std::string words, const Action& save) {
        const Action action = only_if(comparisons.has_figures(), save);
        return is_phone ? small_button(std::move(words), action).grow()
                        : button(std::move(words), action, Look::quiet);
    };
    const auto figures = [&](Comparisons::Format format) {
        return [&comparisons, format](Frame& frame) {
            frame.send(command::Save{comparisons.figures_as(format)});
        };
    };
    const auto chart = [&comparisons] { return comparisons.chart(); };
    return row({label("Save as", Font::caption, Ink::muted), offer("CSV", figures(Comparisons::Format::csv)),
                offer("Markdown", figures(Comparisons::Format::markdown)),
                offer("SVG", save_picture(PictureFormat::svg, chart)),
                offer("PNG", save_picture(PictureFormat::png, chart))},
               {.gap = space::tiny});
}

}  // namespace

Element CompareScreen::part_view(const Frame& frame, const PartRoom& room) {
    switch (comparisons_.part()) {
        case ComparePart::race: return race_.view(frame, room);
        case ComparePart::experiment: return experiment_.view(frame, room);
        case ComparePart::heat_map: break;
    }
    return heat_map_view(frame, comparisons_.heat_map(), room);
}

Element CompareScreen::view(const Frame& frame, Point room) {
    constexpr float roomy_switch = 340;
    const bool is_phone = frame.metrics.is_phone;
    const Element parts = switch_between<ComparePart>(
        "Part",
        {{"Race", ComparePart::race},
         {"Experiment", ComparePart::experiment},
         {"Heat map", ComparePart::heat_map}},
        comparisons_.part(), [](ComparePart part) { return command::compare::ShowPart{part}; });
    const Element exports = export_buttons(comparisons_, is_phone);
    const Element part = part_view(frame, {shape_of(frame, room), room.x, is_phone ? exports : Element()});
    const Element scoped =
        canvas({}, [part, id = static_cast<int>(comparisons_.part())](Frame& now, Rect rect) {
            const IdScope scope(id);
            part.draw(now, rect);
        });
    return column(
        {is_phone ? parts : row({at_least(parts, {0, roomy_switch}), spacer(), exports}), scoped.grow()});
}

}  // namespace tilewise::ui
