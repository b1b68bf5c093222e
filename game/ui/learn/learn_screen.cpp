#include "game/ui/learn/learn_screen.h"

#include <algorithm>

#include "game/model/screen/commands.h"
#include "game/ui/kit/buttons.h"
#include "game/ui/kit/cards.h"
#include "game/ui/kit/key_commands.h"
#include "game/ui/kit/keypad.h"
#include "game/ui/learn/lesson_list.h"
#include "game/ui/learn/step_panel.h"

namespace tilewise::ui {
namespace {

constexpr float phone_goal_side = 52;
constexpr float desktop_goal_side = 84;

const LessonStep& step_on_show(const Course& course) {
    return course.lesson()->steps[course.step_number()];
}

Element lesson_goal(const Course& course, float side) {
    const Board& goal = step_on_show(course).goal;
    return row({label("Goal", Font::caption, Ink::muted), still_board(goal, goal, Span::exactly(side))},
               {.gap = space::tiny, .across = Place::centre});
}

/// It opens the list of steps.
Element steps_button(const Course& course, Element heading) {
    const std::string place =
        fmt::format("Step {} of {}", course.step_number() + 1, course.lesson()->steps.size());
    const Element content = column({heading ? std::move(heading) : caption(place), step_marks(course)},
                                   {.gap = space::tiny, .down = Place::centre});
    return pressable(padded(content, {space::small, space::tiny}), {.label = "Steps", .value = place},
                     command::OpenDialog{dialog::LessonSteps{}});
}

/// The way back, the title and the goal on one line.
Element lesson_bar(const Frame& frame, const Course& course) {
    const bool is_phone = frame.metrics.is_phone;
    const Element title =
        steps_button(course, text(course.lesson()->title, is_phone ? Font::caption_bold : Font::title));
    return row({icon_button(Icon::close, "All lessons", command::learn::Leave{}),
                with_width(title, {}).grow(),
                unbroken(lesson_goal(course, is_phone ? phone_goal_side : desktop_goal_side))});
}

}  // namespace

Response LearnScreen::take_key(const SDL_KeyboardEvent& event, bool keyboard_in_panels) {
    const SDL_Keycode key = event.keysym.sym;
    if (key == SDLK_ESCAPE) return Response::with(command::learn::Leave{});
    const Attempt* attempt = course_.attempt();
    if (attempt == nullptr) return {};

    const std::optional<KeypadKey> pad_key = keypad_key(event.keysym);
    const bool confirms = key == SDLK_SPACE || (pad_key && pad_key->kind == KeypadKey::Kind::enter);
    if (confirms && keyboard_in_panels) return {};
    if (confirms && attempt->is_done())
        return event.repeat == 0 ? Response::with(command::learn::GoOn{}) : Response::taken();
    if (attempt->task<WatchTask>() != nullptr && !keyboard_in_panels &&
        (key == SDLK_LEFT || key == SDLK_RIGHT || confirms))
        return Response::with(command::learn::StepBy{key == SDLK_LEFT ? -1 : 1});
    if (const auto move = move_for_key(event, keyboard_in_panels, settings_))
        return Response::with(command::learn::Slide{*move});
    if (key == SDLK_h) {
        if (const auto hint = attempt->hint()) return Response::with(command::learn::Slide{*hint});
        return Response::with(command::learn::AskForHelp{});
    }
    if (key == SDLK_z && (event.keysym.mod & KMOD_CTRL) != 0) return Response::with(command::learn::Undo{});
    if (pad_key) return Response::with(command::learn::Press{*pad_key});
    return {};
}

Response LearnScreen::take_pointer(const Pointer& pointer) {
    const Attempt* attempt = course_.attempt();
    if (attempt == nullptr) return {};
    if (attempt->moment() != nullptr) tree_.take_pointer(pointer);
    if (attempt->task<SlideTask>() == nullptr && attempt->task<WatchTask>() == nullptr) return {};
    const BoardGesture::Reading reading =
        board_.take_pointer(pointer, attempt->board(), course_.attempt_number());
    if (reading.cell == no_cell) return {reading.is_ours};
    return {reading.is_ours, {command::learn::Tap{reading.cell}}};
}

void LearnScreen::draw_board(Frame& frame, Rect area, const Attempt& attempt) {
    const LessonStep& step = attempt.step();
    const bool slides = step.task == Task::slide;
    BoardScene scene{.board = attempt.board(),
                     .goal = step.goal,
                     .subject = course_.attempt_number(),
                     .can_slide = slides && !attempt.is_done(),
                     .is_finished = slides && attempt.is_done() && attempt.board() == step.goal,
                     // Green tiles would give away what the learner is asked to work out.
                     .marks_home = slides || step.task == Task::watch,
                     .coach = attempt.coach(),
                     .ringed_cells = attempt.marked_cells()};
    if (const Working* working = attempt.working()) scene.working = ShownWorking{*working, step.working};
    if (const auto hint = attempt.hint()) scene.hints = {*hint};
    for (int cell = 0; cell < std::ssize(step.target); ++cell) {
        // Marks on their homes would argue with a demonstration, which first leads them elsewhere.
        if (step.target[cell] && step.task == Task::watch) scene.steered.push_back(*step.target[cell]);
        if (step.target[cell] && step.task != Task::watch)
            scene.targets.emplace_back(*step.target[cell], cell);
    }
    board_.draw(frame, area, scene);

    if (step.task != Task::tap && step.task != Task::swap) return;
    const IdScope of_this_board(scene.subject);
    for (int cell = 0; cell < scene.board.size().cells(); ++cell) {
        const IdScope scope(cell);
        const Touch touch = interact(frame, board_.layout().square(cell),
                                     {.role = Role::cell,
                                      .label = cell_name(scene.board[cell]),
                                      .is_selected = std::ranges::count(scene.ringed_cells, cell) > 0});
        if (touch.clicked) frame.send(command::learn::Tap{cell});
    }
}

Element LearnScreen::stage() {
    const Attempt* attempt = course_.attempt();
    if (attempt == nullptr) return spacer();
    if (attempt->moment() != nullptr) return tree_.view(*attempt, course_.attempt_number()).grow();
    return canvas({}, [this, attempt](Frame& frame, Rect area) { draw_board(frame, area, *attempt); }).grow();
}

Element LearnScreen::panel(const Frame& frame, Element heading) const {
    const ColumnStyle style{.gap = frame.metrics.gap()};
    if (course_.attempt() == nullptr) return card(column({std::move(heading), spacer()}, style));
    return card(
        column({std::move(heading), step_words(frame, course_), step_controls(frame, course_)}, style));
}

/// What is left by the sentence, the controls and a few lines for remarks, whether or not there are any yet.
float LearnScreen::upright_stage_height(const Frame& frame, Point room) const {
    const Attempt* attempt = course_.attempt();
    if (attempt == nullptr) return room.y / 2;
    const bool has_tree = attempt->moment() != nullptr;
    const float gap = frame.metrics.gap();
    const float width = room.x - 2 * frame.metrics.padding().x;
    const float fixed =
        step_controls(frame, course_).height(frame, width).natural + 2 * frame.metrics.padding().y + 2 * gap;
    const float sentence = step_sentence(frame, *attempt).height(frame, width).natural;
    const float remark_lines = attempt->step().shows_coach ? 5 : 3;
    const float remarks = gap + remark_lines * frame.paint.line_height(Font::body);

    // The remarks give way first, down to a stage that is good to use, and the sentence only for the least.
    constexpr float least_share = 0.28F;
    const float good_share = has_tree ? 0.62F : 0.45F;
    const float beside_sentence = room.y - fixed - sentence;
    const float good = std::min(room.y * good_share, beside_sentence);
    const float height = std::max({beside_sentence - remarks, good, room.y * least_share});
    return has_tree ? height : std::min(height, room.x);
}

Element LearnScreen::upright(const Frame& frame, Point room) {
    const float gap = frame.metrics.gap();
    const Element bar = lesson_bar(frame, course_);
    room.y -= bar.height(frame, room.x).natural + gap;
    const Span height = Span::exactly(upright_stage_height(frame, room));
    return column({bar, at_least(stage().grow(0), {}, height), panel(frame, {}).grow()}, {.gap = gap});
}

Element LearnScreen::on_its_side(const Frame& frame, Point room) {
    // The keypad takes two lines at this width, and a tree is worth more than long lines of text.
    constexpr float keypad_width = 330;
    const bool has_keypad = step_on_show(course_).task == Task::number;
    const float width = has_keypad ? keypad_width : room.x / 2;
    const Element bar = lesson_bar(frame, course_);
    const Element both = row({with_width(stage(), {}), with_width(panel(frame, {}), Span::exactly(width))},
                             {.down = Place::stretch});
    return column({bar, both.grow()}, {.gap = space::tiny});
}

Element LearnScreen::on_a_desktop(const Frame& frame, Point room) {
    constexpr float wide_room = 1100;
    constexpr Span panel_width{390, 440};
    const float width = room.x > wide_room ? panel_width.natural : panel_width.least;
    const Element heading = column(
        {card_heading(course_.lesson()->title, button("All lessons", command::learn::Leave{}, Look::quiet)),
         steps_button(course_, {})});
    const Element left = column({lesson_goal(course_, desktop_goal_side), stage()});
    return row({with_width(left, {}).grow(), with_width(panel(frame, heading), Span::exactly(width))},
               {.gap = space::large, .down = Place::stretch});
}

Element LearnScreen::view(const Frame& frame, Point room) {
    if (course_.lesson() == nullptr) return lesson_list(frame, course_, room);
    if (room.x <= room.y) return upright(frame, room);
    return frame.metrics.is_phone ? on_its_side(frame, room) : on_a_desktop(frame, room);
}

}  // namespace tilewise::ui
