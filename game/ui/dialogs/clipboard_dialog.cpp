#include "game/ui/dialogs/clipboard_dialog.h"

#include "game/ui/kit/widgets.h"
#include "solver/support/words.h"

namespace tilewise::ui {
namespace {

void copy_row(Frame& frame, Rect& area, std::string_view caption, const std::string& text) {
    Rect row = field(frame, area, caption);
    if (button(frame, row.cut_right(96, 8), "Copy", {.enabled = !text.empty(), .id = caption})) {
        ImGui::SetClipboardText(text.c_str());
        frame.notice = "Copied.";
    }
    frame.paint.fill(row, frame.theme.well, control_radius);
    constexpr std::size_t more_than_fits = 200;
    frame.paint.text(row.inset(12, 0), std::string_view(text).substr(0, more_than_fits), Font::body,
                     frame.theme.text);
}

}  // namespace

void ClipboardDialog::draw_solution(Frame& frame, Rect& area) const {
    const Advisor& advisor = play_.advisor();
    if (const Plan* plan = advisor.plan()) {
        const std::string caption =
            fmt::format("A solution from here: {}{}", count_of(plan->length(), "move"),
                        plan->is_shortest() ? ", the shortest" : "");
        return copy_row(frame, area, caption, to_text(plan->moves(), notation_, with_counts_));
    }
    Rect row = field(frame, area, "A solution from here");
    const bool can_search = play_.game().is_solvable() && !play_.game().is_at_goal() &&
                            !advisor.is_searching() && advisor.result() == nullptr;
    if (button(frame, row.cut_right(96, 8), "Find", {.enabled = can_search})) frame.send(command::Hint{});
    const std::string_view state = advisor.is_searching() ? "Searching…"
                                   : can_search           ? "Not looked for yet."
                                                          : "There is none to copy.";
    frame.paint.paragraph(row, advisor.result() != nullptr ? advisor.result()->message : state, Font::caption,
                          frame.theme.muted);
}

void ClipboardDialog::draw(Frame& frame, Rect content) {
    copy_row(frame, content, "The board (Ctrl+C)", to_text(play_.game().board()));
    draw_solution(frame, content);
    copy_row(frame, content, "Your moves so far", to_text(play_.game().played(), notation_, with_counts_));
    const Rect forms = field(frame, content, "How moves are written");
    if (const auto chosen = segmented(frame, forms.column(0, 2, gap), {"Where the blank goes", "The tile"},
                                      static_cast<int>(notation_))) {
        notation_ = static_cast<Notation>(*chosen);
    }
    if (const auto chosen = segmented(frame, forms.column(1, 2, gap), {"RRU", "R2U"}, with_counts_ ? 1 : 0))
        with_counts_ = *chosen == 1;

    const Rect buttons = content.cut_bottom(48, 8);
    frame.paint.paragraph(content.cut_bottom(42),
                          "Paste a board in almost any form, a list of boards, or moves. You can also drop a "
                          "file of boards on the window.",
                          Font::body, frame.theme.muted);
    if (button(frame, buttons.column(0, reopen_list_ ? 2 : 1, gap), "Paste (Ctrl+V)",
               {.look = Look::primary}))
        paste_();
    if (reopen_list_ && button(frame, buttons.column(1, 2, gap), "Back to the list of boards"))
        reopen_list_(frame);
}

}  // namespace tilewise::ui
