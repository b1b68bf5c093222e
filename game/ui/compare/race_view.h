#pragma once

#include "game/model/session.h"
#include "game/ui/kit/frame.h"

namespace tilewise::ui {

/// A race as a sortable table, and one of its columns as bars on a log scale.
class RaceView {
public:
    explicit RaceView(Session& session) : session_(session), race_(session.race) {}

    void draw(Frame& frame, Rect area);

private:
    void draw_toolbar(Frame& frame, Rect row);
    void draw_headings(Frame& frame, Rect row);
    void draw_row(Frame& frame, Rect row, std::size_t index);
    void draw_footer(Frame& frame, Rect row);
    void draw_chart(const Frame& frame, Rect rect, std::span<const std::size_t> order) const;

    Session& session_;
    Race& race_;
    const Measure* sorted_by_ = nullptr;
    bool descending_ = false;
    const Measure* pointed_at_ = nullptr;
    std::optional<std::size_t> picked_;
};

}  // namespace tilewise::ui
