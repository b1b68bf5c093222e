#include "game/ui/lab/lab_screen.h"

#include <charconv>
#include <cmath>

#include "game/ui/dialogs/board_choice_dialog.h"
#include "game/ui/kit/board_art.h"
#include "game/ui/kit/text_box.h"
#include "game/ui/kit/widgets.h"
#include "game/ui/lab/lab_cards.h"
#include "game/ui/lab/report_dialog.h"
#include "game/ui/method_picker.h"
#include "solver/puzzle/solvability.h"
#include "solver/support/words.h"

namespace tilewise::ui {

bool LabScreen::take_key(const SDL_KeyboardEvent& event, bool keyboard_in_panels) {
    const SDL_Keycode key = event.keysym.sym;
    if (keyboard_in_panels) return false;
    if (key == SDLK_RIGHT || key == SDLK_LEFT) lab_.step_by(key == SDLK_RIGHT ? 1 : -1);
    if (key == SDLK_HOME || key == SDLK_END) lab_.go_to(key == SDLK_END ? Runner::to_the_end : 0);
    if (key == SDLK_SPACE && event.repeat == 0)
        lab_.set_running(!lab_.is_running() && !lab_.is_catching_up());
    if (key == SDLK_ESCAPE) {
        lab_.set_running(false);
        lab_.pick(no_node);
    }
    return true;
}

void LabScreen::draw_toolbar(Frame& frame, Rect row) {
    const bool is_ready = !lab_.waits_for_consent();
    const bool has_more = is_ready && !lab_.is_at_end();
    const bool has_begun = lab_.counts().examined > 0;
    const bool is_moving = lab_.is_running() || lab_.is_catching_up();
    const float unit = row.w > 1100 ? 84 : 64;
    Rect steps = row.cut_right(5.2F * unit + 4 * 6, 16);
    const auto next = [&](float share) { return steps.cut_left(unit * share, 6); };

    board_button(frame, row.cut_left(112, 8), session_);
    draw_method_picker(frame, row.cut_left(std::min(row.w, 480.0F)),
                       {.method = lab_.method(),
                        .size = lab_.puzzle().goal.size(),
                        .apply =
                            [&lab = lab_](Frame& later, const Method& method) {
                                later.defer([&lab, method] { lab.open(lab.puzzle(), method); });
                            },
                        .needs_tree = true});
    if (button(frame, next(1), "Reset", {.enabled = has_begun})) frame.defer([this] { lab_.go_to(0); });
    if (button(frame, next(1), "Back", {.enabled = has_begun})) frame.defer([this] { lab_.step_by(-1); });
    if (button(frame, next(1.2F), lab_.is_at_end() ? "Report" : "Step", {Look::primary, is_ready, "step"})) {
        if (lab_.is_at_end()) frame.open<ReportDialog>(session_);
        frame.defer([this] { lab_.step_by(1); });
    }
    if (button(frame, next(1), is_moving ? "Pause" : "Run", {Look::plain, has_more, "run"}))
        frame.defer([this, is_moving] { lab_.set_running(!is_moving); });
    if (button(frame, next(1), "End", {.enabled = has_more}))
        frame.defer([this] { lab_.go_to(Runner::to_the_end); });
}

void LabScreen::draw_timeline(Frame& frame, Rect row) {
    const Painter& paint = frame.paint;
    const std::uint64_t step = lab_.counts().examined;
    paint.text(row.cut_left(38), "Step", Font::body, frame.theme.muted);
    if (!is_typing_) typed_step_ = with_commas(step);
    if (text_box(frame, row.cut_left(112, 8), "step", typed_step_, &is_typing_)) {
        std::string digits = typed_step_;
        std::erase_if(digits, [](char letter) { return letter == ',' || letter == ' '; });
        std::uint64_t typed = 0;
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), typed);
        if (error == std::errc() && end == digits.data() + digits.size())
            frame.defer([this, typed] { lab_.go_to(typed); });
    }
    const std::uint64_t known =
        lab_.last_step().value_or(std::max<std::uint64_t>(step, lab_.trace()->last_step()));
    const std::string total = fmt::format("of {}{}", with_commas(known), lab_.last_step() ? "" : "+");
    paint.text(row.cut_left(paint.width_of(total, Font::body), 10), total, Font::body, frame.theme.muted);

    const Rect export_button = row.cut_right(92, 16);
    const Rect speed = row.cut_right(row.w > 700 ? 270 : 220, 16);
    const double span = std::max(1.0, static_cast<double>(known));
    if (const auto share =
            slider(frame, row, "position", static_cast<double>(step) / span, std::max(0.01, 1 / span)))
        frame.defer([this, to = std::llround(*share * span)] { lab_.go_to(to); });
    if (const auto chosen = speed_slider(frame, speed, lab_.speed(), Lab::slowest, Lab::fastest))
        lab_.set_speed(*chosen);
    if (button(frame, export_button, "Export…")) {
        lab_.set_running(false);
        frame.open<ReportDialog>(session_);
    }
}

void LabScreen::draw_waiting(Frame& frame, Rect rect) {
    const Painter& paint = frame.paint;
    const Puzzle& puzzle = lab_.puzzle();
    Rect area = card(frame, rect).centred(480, 420);
    if (!lab_.fault().empty()) {
        paint.paragraph(area, lab_.fault(), Font::prose, frame.theme.bad, Align::centre);
        return;
    }
    if (!lab_.waits_for_consent()) {
        const std::optional<double> tables = lab_.tables_built();
        paint.text(area, tables ? "Building tables…" : "Searching…", Font::title, frame.theme.muted,
                   Align::centre);
        if (tables) progress_bar(frame, area.centred(240, 4).moved({0, 24}), *tables);
        return;
    }
    draw_still_board(frame, area.cut_top(150, 16), puzzle.start, puzzle.goal);
    paint.text(area.cut_top(36, 4), "This puzzle cannot be solved", Font::headline, frame.theme.bad,
               Align::centre);
    const std::string reason = fmt::format(
        "{} {} A search that keeps every board ends when it has met all that it can reach: on 3×3, 181,440.",
        why_unsolvable(puzzle.start, puzzle.goal), reachable_goals_text(puzzle.start));
    area.cut_top(paint.paragraph(area, reason, Font::body, frame.theme.text, Align::centre), 18);
    const Rect buttons = area.cut_top(44).centred(380, 44);
    if (button(frame, buttons.column(0, 2, 8), "Search anyway", {.look = Look::primary}))
        frame.defer([this] { lab_.search_anyway(); });
    if (button(frame, buttons.column(1, 2, 8), mending_text(puzzle)))
        frame.send(command::Open{mended(puzzle)});
}

void LabScreen::draw_side(Frame& frame, Rect area, bool is_beside) {
    const Rect rules = is_beside ? area.cut_top(rules_card_height(frame, lab_, area), gap)
                                 : area.cut_left(area.w / 2 - gap / 2, gap);
    draw_rules_card(frame, rules, lab_);
    const int lists = lab_.moment() != nullptr ? static_cast<int>(lab_.moment()->lists().size()) : 0;
    // A second row of the first list is worth more than a roomier second list.
    const float last = area.h > 320 && area.h < 400 ? 124 : (area.h - gap) / 2;
    for (int list = 0; list < lists; ++list)
        draw_list_card(frame, list + 1 < lists ? area.cut_top(area.h - gap - last, gap) : area, lab_, list,
                       scrollers_[list]);
}

void LabScreen::draw(Frame& frame, Rect area) {
    draw_toolbar(frame, area.cut_top(40, gap));
    const bool is_wide = area.w > area.h;
    const bool is_roomy = is_wide && area.w > 1100;
    Rect side = is_roomy ? area.cut_right(372, gap) : Rect();
    const Rect timeline = area.cut_bottom(36, gap);
    if (!is_roomy) side = is_wide ? area.cut_right(346, gap) : area.cut_bottom(340, gap);
    if (lab_.moment() == nullptr) {
        draw_waiting(frame, area);
    } else {
        if (lab_.picked() != no_node)
            draw_picked_card(frame, area.cut_bottom(picked_card_height, gap), session_);
        tree_.draw(frame, area);
        draw_timeline(frame, timeline);
    }
    draw_side(frame, side, is_wide);
}

}  // namespace tilewise::ui
