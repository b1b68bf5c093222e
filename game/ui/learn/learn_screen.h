#pragma once

#include "game/model/learn/course.h"
#include "game/model/play/play_model.h"
#include "game/model/session.h"
#include "game/ui/board/board_view.h"
#include "game/ui/kit/screen.h"
#include "game/ui/learn/lesson_tree.h"

namespace tilewise::ui {

/// The list of lessons, or one step of a lesson: a board or a tree, beside what to do with it.
class LearnScreen final : public Screen {
public:
    explicit LearnScreen(const Session& session)
        : course_(session.get<Course>()), settings_(session.get<PlayModel>().play().settings()) {}

    Element view(const Frame& frame, Point room) override;
    Response take_key(const SDL_KeyboardEvent& event, bool keyboard_in_panels) override;
    Response take_pointer(const Pointer& pointer) override;

private:
    /// The board or the tree. It asks for no room, so what is said never changes its size.
    Element stage();
    void draw_board(Frame& frame, Rect area, const Attempt& attempt);
    Element panel(const Frame& frame, Element heading) const;
    float upright_stage_height(const Frame& frame, Point room) const;

    Element upright(const Frame& frame, Point room);
    Element on_its_side(const Frame& frame, Point room);
    Element on_a_desktop(const Frame& frame, Point room);

    const Course& course_;
    const Settings& settings_;
    BoardView board_;
    LessonTree tree_;
};

}  // namespace tilewise::ui
