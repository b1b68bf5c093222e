#include "game/ui/shell/overlays.h"

#include "game/ui/kit/buttons.h"
#include "game/ui/kit/scrolling.h"

namespace tilewise::ui {

Rect draw_dialog(Frame& frame, Rect window, const DialogView& dialog) {
    const bool is_phone = frame.metrics.is_phone;
    const Point padding = is_phone ? Point{space::medium, space::small} : Point{space::wide, space::large};
    const Element close = icon_button(Icon::close, "Close", command::CloseDialog{}, Look::quiet);
    const Element heading = row({with_width(abridged(dialog.title, 3, Font::title), {}).grow(), close});
    const Element content = padded(
        column({heading, scrolling(dialog.body), obvious(dialog.footer)}, {.gap = frame.metrics.gap()}),
        padding);

    const Rect room = window.inset(is_phone ? space::tiny : space::medium);
    const float wanted = dialog.width * frame.paint.em_of(Font::body) / Font::body.em;
    const float width = std::min(wanted + 2 * padding.x, room.w);
    Rect sheet = room.centred(width, std::min(content.height(frame, width).natural, room.h));
    if (is_phone) sheet.y = room.bottom() - sheet.h;

    constexpr float radius = card_radius + space::tiny;
    frame.paint.fill(window, faded(frame.theme.well, 0.78F));
    frame.paint.fill(sheet, frame.theme.card, radius);
    frame.paint.outline(sheet, frame.theme.line, radius, 1);
    frame.record.dialog = dialog.title;
    content.draw(frame, sheet);
    return sheet;
}

void NoticeView::show(std::string words) {
    const bool joins =
        is_fresh_ && !words.empty() && !words_.empty() && words_.find(words) == std::string::npos;
    words_ = joins ? words_ + "\n" + words : std::move(words);
    shown_at_.reset();
    is_fresh_ = true;
}

void NoticeView::draw(Frame& frame, Rect area) {
    constexpr double seconds_to_notice = 1.5;
    constexpr double seconds_a_letter = 0.06;
    constexpr int most_lines = 12;
    constexpr float widest = 660;
    if (words_.empty()) return;
    if (!shown_at_) shown_at_ = frame.now;
    const double noticed_at = *shown_at_ + seconds_to_notice;
    const double read_at = noticed_at + seconds_a_letter * static_cast<double>(words_.size());
    is_fresh_ = frame.now < noticed_at;
    if (frame.now >= read_at) return words_.clear();
    frame.redraw_in((is_fresh_ ? noticed_at : read_at) - frame.now);

    ++frame.record.layer;
    const Element words = padded(announced(abridged(words_, most_lines, Font::body, frame.theme.well)),
                                 {space::large, space::medium});
    const Element bubble =
        backed(words, [](Frame& now, Rect rect) { now.paint.fill(rect, now.theme.text, card_radius); });
    placed(bubble, Place::centre, Place::start).draw(frame, area.centred(std::min(area.w, widest), area.h));
}

}  // namespace tilewise::ui
