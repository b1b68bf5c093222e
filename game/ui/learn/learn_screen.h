#pragma once

#include "game/model/session.h"
#include "game/ui/board/board_view.h"
#include "game/ui/kit/screen.h"
#include "game/ui/lab/tree_camera.h"
#include "game/ui/learn/lesson_list.h"

namespace tilewise::ui {

/// The list of lessons, or one step of a lesson: a board or a tree, beside what to do with it.
class LearnScreen final : public Screen {
public:
    explicit LearnScreen(Session& session) : session_(session), course_(session.course) {}

    void draw(Frame& frame, Rect area) override;
    bool take_key(const SDL_KeyboardEvent& event, bool keyboard_in_panels) override;
    bool take_pointer(const Pointer& pointer) override;

private:
    void draw_board(Frame& frame, Rect area, Attempt& attempt);
    void draw_tree(Frame& frame, Rect rect, Attempt& attempt);
    void draw_heading(Frame& frame, Rect& area);
    void draw_panel(Frame& frame, Rect area, Attempt& attempt);
    void draw_buttons(Frame& frame, Rect row, Attempt& attempt);
    void draw_answering(Frame& frame, Rect& area, Attempt& attempt);
    void press(Attempt& attempt, char key);

    Session& session_;
    Course& course_;
    LessonList list_;
    BoardView board_;
    TreeCamera camera_;
    std::string typed_;
};

}  // namespace tilewise::ui
