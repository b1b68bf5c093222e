#pragma once

#include "game/model/compare/race.h"
#include "game/ui/kit/frame.h"

namespace tilewise::ui {

/// Picks the strategies and heuristics to compare.
class LineupDialog final : public Dialog {
public:
    using Apply = std::function<void(const Lineup&)>;

    LineupDialog(Lineup lineup, Size size, Apply apply)
        : lineup_(std::move(lineup)), size_(size), apply_(std::move(apply)) {}

    std::string title() const override {
        return fmt::format("Choose what to compare: {} of at most {}", lineup_.entrants.size(),
                           most_compared);
    }
    Point size() const override { return {860, 540}; }
    void draw(Frame& frame, Rect content) override;

private:
    void draw_toggle(Frame& frame, Rect rect, const StrategyInfo& strategy, const HeuristicInfo* heuristic);

    Lineup lineup_;
    Size size_;
    Apply apply_;
};

/// The buttons that open this dialog and the one for the lineup's shared options, cut off the left of a row.
void lineup_buttons(Frame& frame, Rect& row, const Lineup& lineup, Size size,
                    const LineupDialog::Apply& apply);

}  // namespace tilewise::ui
