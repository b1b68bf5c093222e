#include "game/ui/dialogs/new_game_dialog.h"

#include <algorithm>
#include <array>

#include "game/ui/dialogs/editor_dialog.h"
#include "game/ui/dialogs/picture_dialog.h"
#include "game/ui/dialogs/puzzle_fields.h"
#include "game/ui/kit/board_art.h"
#include "game/ui/kit/widgets.h"
#include "solver/analysis/exact_scramble.h"

namespace tilewise::ui {

std::optional<int> NewGameDialog::farthest() {
    if (const Board goal = deal_.goal_board(); goal != measured_goal_) {
        measured_goal_ = goal;
        farthest_.reset();
        measuring_.start([goal](auto&) { return farthest_offered(goal); });
    }
    if (const auto measured = measuring_.take()) farthest_ = measured->value_or(1);
    return farthest_;
}

void NewGameDialog::draw_size(Frame& frame, Rect& area) {
    constexpr std::array sides{3, 4, 5, 6, 10};
    const Size before = deal_.size;
    const auto* const current =
        std::ranges::find_if(sides, [&](int side) { return before == Size{side, side}; });
    const auto chosen = segmented(frame, field(frame, area, "Size"), {"3×3", "4×4", "5×5", "6×6", "10×10"},
                                  static_cast<int>(current - sides.begin()));
    if (chosen) deal_.size = {sides[*chosen], sides[*chosen]};
    deal_.size = size_steppers(frame, area.cut_top(38, gap).moved({0, -4}), deal_.size);
    if (deal_.size != before && deal_.goal.arrangement() != nullptr) deal_.goal = {};
}

void NewGameDialog::draw_shuffle(Frame& frame, Rect& area) {
    switch_between(frame, field(frame, area, "Shuffle"), {"Easy", "Medium", "Hard", "Walk", "Exact"},
                   deal_.shuffle);
    const auto amount = [&](Rect row, int& value, int most) {
        value = std::min(value, most);
        whole_stepper(frame, row.cut_right(120, 8), "amount", value, 1, most);
        value = whole_slider(frame, row, "amount", value, 1, most).value_or(value);
    };
    std::string_view about =
        deal_.shuffle == Shuffle::easy ? "Only a few tiles are out of place."
        : deal_.shuffle == Shuffle::medium
            ? "Well mixed, but no tile has had long to wander."
            : "A full shuffle: any board that can be solved, each as likely as the next.";
    if (deal_.shuffle == Shuffle::walk) {
        about = "Random steps from the goal. The way back may be shorter.";
        Rect row = area.cut_top(36, 6);
        const Look look = deal_.random_walk_steps ? Look::primary : Look::plain;
        if (button(frame, row.cut_left(104, 8), "Surprise me", {.look = look}))
            deal_.random_walk_steps = !deal_.random_walk_steps;
        if (deal_.random_walk_steps) {
            frame.paint.text(row, fmt::format("From 1 to {} steps", longest_walk), Font::body,
                             frame.theme.text);
        } else {
            amount(row, deal_.walk_steps, longest_walk);
        }
    } else if (deal_.shuffle == Shuffle::distance) {
        about = "The shortest solution has exactly this many moves.";
        if (const auto most = farthest()) amount(area.cut_top(36, 6), deal_.distance, *most);
    }
    frame.paint.paragraph(area, about, Font::caption, frame.theme.muted);
}

void NewGameDialog::draw_presets(Frame& frame, Rect area) {
    const Game& game = session_.play.game();
    const Rect buttons = area.cut_bottom(48, gap);
    if (button(frame, buttons.column(0, 2, 8), "Your own board"))
        frame.open<EditorDialog>(game.board(), game.goal());
    if (button(frame, buttons.column(1, 2, 8), "Picture…")) frame.open<PictureDialog>(session_.executor());
    const int rows = std::max(3, static_cast<int>(session_.presets().size())) + 1;
    daily_card(frame, area.row(0, rows, 8), session_);
    for (int index = 0; const Preset& preset : session_.presets())
        preset_card(frame, area.row(++index, rows, 8), preset);
}

void NewGameDialog::draw(Frame& frame, Rect content) {
    Rect form = content.cut_left(content.w * 0.52F, 28);
    const bool can_start = deal_.shuffle != Shuffle::distance || farthest();
    if (button(frame, form.cut_bottom(48, 4), "Start", {Look::primary, can_start})) {
        frame.send(command::NewGame{deal_});
        frame.close_dialog = true;
    }
    if (!session_.play.left_games().empty() &&
        button(frame, form.cut_bottom(40, 4).moved({0, -4}), "Back to last game")) {
        frame.send(command::TakeBack{});
        frame.close_dialog = true;
    }
    draw_size(frame, form);
    Rect goal_row = field(frame, form, deal_.goal.arrangement() != nullptr ? "Goal: your own" : "Goal");
    const Board goal = deal_.goal_board();
    draw_still_board(frame, goal_row.cut_right(64, gap).moved({0, -12}).inset(0, -12), goal, goal);
    if (const NamedGoal* named = goal_buttons(frame, goal_row, deal_.goal)) deal_.goal = GoalChoice(*named);
    draw_shuffle(frame, form);
    draw_presets(frame, content);
}

}  // namespace tilewise::ui
