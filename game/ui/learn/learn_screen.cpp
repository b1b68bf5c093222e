#include "game/ui/learn/learn_screen.h"

#include "game/ui/kit/key_commands.h"
#include "game/ui/kit/keypad.h"
#include "game/ui/kit/widgets.h"
#include "game/ui/lab/tree_art.h"

namespace tilewise::ui {

void LearnScreen::press(Attempt& attempt, char key) {
    constexpr std::size_t most_digits = 7;
    if (attempt.step().task == Task::number && type_on_keypad(typed_, key, most_digits))
        attempt.answer(std::stoll(std::exchange(typed_, "")));
}

bool LearnScreen::take_key(const SDL_KeyboardEvent& event, bool keyboard_in_panels) {
    const SDL_Keycode key = event.keysym.sym;
    Attempt* attempt = course_.attempt();
    if (key == SDLK_ESCAPE) course_.leave();
    if (attempt == nullptr || key == SDLK_ESCAPE) return false;
    const char pad_key = keypad_key(event.keysym);
    if (keyboard_in_panels && (key == SDLK_SPACE || pad_key == keypad_enter)) return false;
    if (attempt->is_done() && (key == SDLK_SPACE || pad_key == keypad_enter)) {
        if (event.repeat == 0) course_.go_on();
    } else if (const auto move = move_for_key(event, keyboard_in_panels, session_.play.settings())) {
        attempt->slide(*move);
    } else if (key == SDLK_h) {
        attempt->hint() ? attempt->slide(*attempt->hint()) : attempt->ask_for_help();
    } else if (key == SDLK_z && (event.keysym.mod & KMOD_CTRL) != 0) {
        attempt->undo();
    } else if (pad_key != 0) {
        press(*attempt, pad_key);
    } else {
        return false;
    }
    return true;
}

bool LearnScreen::take_pointer(const Pointer& pointer) {
    Attempt* attempt = course_.attempt();
    return attempt != nullptr && attempt->step().task == Task::slide &&
           board_.take_pointer(pointer, attempt->board(), false, [&](int cell) { attempt->tap(cell); });
}

void LearnScreen::draw_board(Frame& frame, Rect area, Attempt& attempt) {
    const LessonStep& step = attempt.step();
    std::optional<ShownWorking> working;
    if (attempt.working() != nullptr) working = {*attempt.working(), step.working};
    BoardScene scene{
        .board = attempt.board(),
        .goal = step.goal,
        .can_slide = step.task == Task::slide && !attempt.is_done(),
        .is_finished = attempt.is_done() && step.task == Task::slide && attempt.board() == step.goal,
        // Green tiles would give away what the learner is asked to work out.
        .marks_home = step.task == Task::slide,
        .coach = attempt.coach(),
        .working = working ? &*working : nullptr,
        .ringed_cells = attempt.marked_cells()};
    if (const auto hint = attempt.hint()) scene.hints = {*hint};
    for (int cell = 0; cell < std::ssize(step.target); ++cell) {
        if (step.target[cell]) scene.targets.emplace_back(*step.target[cell], cell);
    }
    board_.draw(frame, area, scene);
    for (int cell = 0; (step.task == Task::tap || step.task == Task::swap) && cell < step.goal.size().cells();
         ++cell) {
        const IdScope scope(cell);
        if (sense(frame, board_.layout().square(cell), "cell").clicked)
            frame.defer([&attempt, cell] { attempt.tap(cell); });
    }
}

void LearnScreen::draw_tree(Frame& frame, Rect rect, Attempt& attempt) {
    const Moment& moment = *attempt.moment();
    Rect view = card(frame, rect).inset(-14, 0);
    draw_tree_legend(frame, view.cut_bottom(22).inset(14, 0), moment.trace());
    const TreeLayout layout(moment.trace(), moment.node_count());
    camera_.set_mode(TreeCamera::Mode::whole);
    camera_.frame(view, layout, attempt.board().size());
    if (camera_.ease(0, 0, 1)) frame.keep_animating();
    const TreeArt art(frame, view, moment, layout, camera_);
    art.draw();
    art.draw_ring(attempt.hinted_node(), frame.theme.good);
    for (NodeId id = 0; attempt.step().task == Task::pick && !attempt.is_done() && id < moment.node_count();
         ++id) {
        const IdScope scope(static_cast<int>(id));
        const Touch touch = sense(frame, art.box_of(id), "node");
        if (touch.hovered && moment.state_of(id) == NodeState::open && id != attempt.hinted_node())
            art.draw_ring(id, frame.theme.text);
        if (touch.clicked) frame.defer([&attempt, id] { attempt.pick(id); });
    }
}

void LearnScreen::draw_heading(Frame& frame, Rect& area) {
    const Lesson& lesson = *course_.lesson();
    Rect top = area.cut_top(38, 8);
    if (button(frame, top.cut_right(104, 8).moved({10, 0}), "All lessons", {.look = Look::quiet}))
        frame.defer([this] { course_.leave(); });
    frame.paint.text(top, lesson.title, Font::title, frame.theme.text);
    const Rect steps = area.cut_top(5, 14);
    for (int step = 0; step < std::ssize(lesson.steps); ++step) {
        const bool is_done =
            step < course_.step_number() ||
            (step == course_.step_number() && course_.attempt() != nullptr && course_.attempt()->is_done());
        frame.paint.fill(steps.column(step, static_cast<int>(lesson.steps.size()), 4),
                         is_done                         ? frame.theme.good
                         : step == course_.step_number() ? frame.theme.accent
                                                         : frame.theme.line,
                         2.5F);
    }
}

void LearnScreen::draw_buttons(Frame& frame, Rect row, Attempt& attempt) {
    if (attempt.is_done()) {
        const char* const label = !course_.is_last_step()             ? "Next"
                                  : course_.lesson_after() != nullptr ? "Next lesson"
                                                                      : "Finish";
        if (button(frame, row.column(0, 2, 8), label, {.look = Look::primary, .id = "first"}))
            frame.defer([this] { course_.go_on(); });
        if (button(frame, row.column(1, 2, 8), "Another board")) frame.defer([this] { course_.repeat(); });
        return;
    }
    const int count = attempt.step().task == Task::slide ? 3 : 1;
    if (button(frame, row.column(0, count, 8), "Help me", {.id = "first"}))
        frame.defer([&attempt] { attempt.ask_for_help(); });
    if (count == 1) return;
    if (button(frame, row.column(1, count, 8), "Undo", {.enabled = attempt.move_count() > 0}))
        frame.defer([&attempt] { attempt.undo(); });
    if (button(frame, row.column(2, count, 8), "Restart", {.enabled = attempt.move_count() > 0}))
        frame.defer([&attempt] { attempt.start_over(); });
}

void LearnScreen::draw_answering(Frame& frame, Rect& area, Attempt& attempt) {
    const LessonStep& step = attempt.step();
    if (step.task == Task::number) {
        if (const char key = keypad(frame, area.cut_bottom(136, gap), typed_.empty() ? "Your answer" : typed_,
                                    !typed_.empty(), "Check"))
            frame.defer([this, &attempt, key] { press(attempt, key); });
    }
    if (step.options.empty()) return;
    const int count = static_cast<int>(step.options.size());
    const Rect rows = area.cut_bottom(real(count) * 46, gap);
    for (int option = 0; option < count; ++option) {
        const IdScope scope(option);
        if (button(frame, rows.row(option, count, 6), step.options[option], {.look = Look::selected}))
            frame.defer([&attempt, option] { attempt.answer(option); });
    }
}

void LearnScreen::draw_panel(Frame& frame, Rect area, Attempt& attempt) {
    const Painter& paint = frame.paint;
    const Theme& theme = frame.theme;
    draw_buttons(frame, area.cut_bottom(46, gap), attempt);
    if (!attempt.is_done()) draw_answering(frame, area, attempt);

    const auto write = [&](const std::string& words, Font font, Colour colour) {
        if (!words.empty()) area.cut_top(paint.paragraph(area, words, font, colour), 12);
    };
    write(attempt.step().say, Font::prose, attempt.is_done() ? theme.muted : theme.text);
    write(attempt.live_text(), Font::title, theme.open);
    if (const Coach* coach = attempt.coach(); coach != nullptr && coach->stage() != nullptr) {
        write(coach->words().aim + ".", Font::title, theme.open);
        area.cut_top(-8);
        if (attempt.remark().empty())
            write(coach->help() == Coach::Help::aim ? coach->words().reason : coach->words().route,
                  Font::body, theme.text);
    }
    const Attempt::Tone tone = attempt.tone();
    write(attempt.remark(), attempt.is_done() ? Font::prose : Font::body,
          tone == Attempt::Tone::right   ? theme.good
          : tone == Attempt::Tone::wrong ? theme.bad
                                         : theme.accent);
}

void LearnScreen::draw(Frame& frame, Rect area) {
    if (course_.lesson() == nullptr) return list_.draw(frame, area, course_);
    Attempt* attempt = course_.attempt();
    const bool has_tree = course_.lesson()->steps[course_.step_number()].search.has_value();
    Rect panel = card(
        frame, area.w > area.h ? area.cut_right(area.w > 1100 ? 440 : 390, 20) : area.cut_bottom(520, 20));
    draw_heading(frame, panel);
    if (attempt == nullptr) return typed_.clear();

    Rect goal = has_tree ? Rect{area.x + 16, area.y + 10, 64, 84} : area.cut_top(84, 10).centred(130, 84);
    has_tree ? draw_tree(frame, area, *attempt) : draw_board(frame, area, *attempt);
    frame.paint.text(has_tree ? goal.cut_top(20) : goal.cut_left(46), "Goal", Font::caption,
                     frame.theme.muted);
    draw_still_board(frame, goal, attempt->step().goal, attempt->step().goal);
    draw_panel(frame, panel, *attempt);
}

}  // namespace tilewise::ui
