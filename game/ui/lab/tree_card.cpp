#include "game/ui/lab/tree_card.h"

#include <cmath>

#include "game/graphics/imgui_backend.h"
#include "game/ui/kit/widgets.h"
#include "game/ui/lab/tree_art.h"
#include "solver/support/words.h"

namespace tilewise::ui {

void TreeCard::draw_heading(Frame& frame, Rect row) {
    constexpr double zoom_step = 1.5;
    const Point middle{row.centre().x, row.y + 250};
    if (icon_button(frame, row.cut_right(36, 4), Icon::plus)) camera_.zoom_by(zoom_step, middle);
    if (icon_button(frame, row.cut_right(36, 8), Icon::minus)) camera_.zoom_by(1 / zoom_step, middle);
    if (const auto mode = segmented(frame, row.cut_right(172, 8), {"Follow", "Whole tree"},
                                    static_cast<int>(camera_.mode())))
        camera_.set_mode(static_cast<TreeCamera::Mode>(*mode));
    const Counts counts = lab_.counts();
    const std::string text = fmt::format("Examined {} · Generated {}", with_commas(counts.examined),
                                         with_commas(counts.generated));
    frame.paint.text(row, text, frame.paint.width_of(text, Font::label) > row.w ? Font::caption : Font::label,
                     frame.theme.text);
}

void TreeCard::draw_legend(const Frame& frame, Rect row) const {
    const Painter& paint = frame.paint;
    const Trace& trace = lab_.moment()->trace();
    if (lab_.is_past_record()) {
        return paint.text(
            row,
            fmt::format("The tree and lists stop at step {}, with {}. The counts go on.",
                        with_commas(trace.last_step()), count_of(lab_.moment()->node_count(), "node")),
            Font::caption_bold, frame.theme.accent);
    }
    draw_tree_legend(frame, row, trace);
}

void TreeCard::aim(Frame& frame) {
    const Moment& moment = *lab_.moment();
    if (std::exchange(search_number_, lab_.search_number()) != lab_.search_number())
        camera_.set_mode(TreeCamera::Mode::follow);
    // The end shows the whole path that was found, and leaving it goes back to the work in hand.
    if (std::exchange(was_at_end_, moment.is_end()) != moment.is_end() &&
        camera_.mode() != TreeCamera::Mode::free)
        camera_.set_mode(moment.is_end() ? TreeCamera::Mode::whole : TreeCamera::Mode::follow);

    const TreeLayout& layout = lab_.layout();
    if (layout.size() == 0) return;
    NodeId target = lab_.picked() != no_node ? lab_.picked() : moment.current();
    // A node that is not laid out yet is stood in for by the newest that is.
    target = target == no_node ? 0 : std::min(target, layout.size() - 1);
    if (camera_.ease(layout.x(target), moment.trace()[target].g,
                     frame.settings.reduced_motion ? 1 : std::min(frame.seconds_passed, 0.05)))
        frame.keep_animating();
}

std::optional<Point> TreeCard::take_input(Frame& frame, Rect view) {
    const Touch touch = sense(frame, view, "tree");
    if (const auto pointer = pointer_in(frame, view); pointer && ImGui::GetIO().MouseWheel != 0)
        camera_.zoom_by(std::pow(1.2, ImGui::GetIO().MouseWheel), *pointer);
    if (const int direction = sideways_key(touch)) camera_.pan({real(-120 * direction), 0});
    if (const int direction = touch.focused ? ImGuiBackend::is_pressed(ImGuiKey_PageDown) -
                                                  ImGuiBackend::is_pressed(ImGuiKey_PageUp)
                                            : 0)
        camera_.pan({0, real(-200 * direction)});

    constexpr float slip_of_a_tap = 8;
    const bool is_tap = touch.clicked && !touch.focused && dragged_ < slip_of_a_tap;
    if (touch.held && held_at_) {
        const Point by = touch.pointer - *held_at_;
        dragged_ += std::abs(by.x) + std::abs(by.y);
        if (dragged_ >= slip_of_a_tap) camera_.pan(by);
    }
    held_at_ = touch.held ? std::optional(touch.pointer) : std::nullopt;
    if (!touch.held) dragged_ = 0;
    return is_tap ? std::optional(touch.pointer) : std::nullopt;
}

void TreeCard::draw(Frame& frame, Rect rect) {
    Rect area = card(frame, rect);
    draw_heading(frame, area.cut_top(34, 4));
    draw_legend(frame, area.cut_bottom(20, 4));
    const Rect view = area.inset(-14, 0);
    const Moment& moment = *lab_.moment();
    camera_.frame(view, lab_.layout(), moment.trace().goal().size());
    const std::optional<Point> tap = take_input(frame, view);
    aim(frame);

    const Painter::Clip clip(frame.paint, view);
    const TreeArt art(frame, view, moment, lab_.layout(), camera_);
    art.draw(lab_.picked_path());
    if (tap) frame.defer([this, node = art.node_near(*tap)] { lab_.pick(node); });
    if (moment.node_count() == 0)
        frame.paint.text(view, "Press Step to begin the first round.", Font::body, frame.theme.muted,
                         Align::centre);
}

}  // namespace tilewise::ui
