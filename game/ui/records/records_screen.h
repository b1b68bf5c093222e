#pragma once

#include "game/model/session.h"
#include "game/ui/kit/screen.h"
#include "game/ui/kit/scroller.h"
#include "game/ui/records/progress_chart.h"

namespace tilewise::ui {

/// The standings of one category of games, their chart, and the games themselves.
class RecordsScreen final : public Screen {
public:
    explicit RecordsScreen(Session& session) : session_(session), records_(session.records) {}

    void draw(Frame& frame, Rect area) override;

private:
    void draw_categories(Frame& frame, Rect row);
    void draw_figures(const Frame& frame, Rect rect) const;
    void draw_games(Frame& frame, Rect rect);
    void draw_game(Frame& frame, Rect row, const Record& record);
    void draw_nothing(Frame& frame, Rect rect);

    Session& session_;
    Records& records_;
    ProgressChart chart_;
    Scroller scroller_;
    int edition_ = -1;
    std::int64_t picked_ = 0;
};

}  // namespace tilewise::ui
