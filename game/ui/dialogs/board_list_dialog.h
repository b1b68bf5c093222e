#pragma once

#include <memory>

#include "game/model/core/importer.h"
#include "game/ui/kit/scroller.h"

namespace tilewise::ui {

/// The boards of a file, to pick one from.
class BoardListDialog final : public Dialog {
public:
    BoardListDialog(std::shared_ptr<const BoardList> list, GoalChoice goal)
        : list_(std::move(list)), goal_(std::move(goal)) {}

    std::string title() const override;
    Point size() const override;
    void draw(Frame& frame, Rect content) override;

private:
    void draw_entry(Frame& frame, Rect row, std::int64_t index) const;

    std::shared_ptr<const BoardList> list_;
    GoalChoice goal_;
    Scroller scroller_;
};

}  // namespace tilewise::ui
