#pragma once

#include "game/model/core/presets.h"
#include "game/model/play/play.h"
#include "game/model/session.h"
#include "game/ui/kit/frame.h"

namespace tilewise::ui {

class NewGameDialog final : public Dialog {
public:
    explicit NewGameDialog(Session& session)
        : session_(session), deal_(session.play.deal()), measuring_(session.executor()) {}

    std::string title() const override { return "New game"; }
    Point size() const override { return {840, 520}; }
    void draw(Frame& frame, Rect content) override;

private:
    void draw_size(Frame& frame, Rect& area);
    void draw_shuffle(Frame& frame, Rect& area);
    void draw_presets(Frame& frame, Rect area);

    /// The greatest exact distance on offer for the chosen goal, once that is known.
    std::optional<int> farthest();

    Session& session_;
    Deal deal_;
    Job<int> measuring_;
    std::optional<Board> measured_goal_;
    std::optional<int> farthest_;
};

}  // namespace tilewise::ui
