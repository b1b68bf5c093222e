#pragma once

#include "game/model/session.h"
#include "game/ui/kit/scroller.h"

namespace tilewise::ui {

/// The outcome of the Lab's search with every board on its path, if it has ended, and the exports.
class ReportDialog final : public Dialog {
public:
    explicit ReportDialog(Session& session);

    std::string title() const override {
        return report_ ? "Report: " + method_text(report_->method) : "Export the tree so far";
    }
    Point size() const override {
        return report_ ? Point{860, report_->result.solved() ? 520.0F : 230.0F} : Point{560, 120};
    }
    void draw(Frame& frame, Rect content) override;

private:
    void draw_figures(const Frame& frame, Rect area) const;
    void draw_path(Frame& frame, Rect area);
    void draw_buttons(Frame& frame, Rect row) const;

    Session& session_;
    std::optional<Report> report_;
    Scroller scroller_;
    /// A board of the path, walked to and fro as the list scrolls.
    Board walker_;
    int walked_ = 0;
};

}  // namespace tilewise::ui
