#include "game/graphics/imgui_backend.h"
#include "game/ui/lab/lab_screens.h"

namespace tilewise::ui {
namespace {

constexpr float slip_of_a_tap = 8;

Element tree_counts(const Frame& frame, const Lab& lab) {
    // Translators: this and the next count boards.
    const std::string examined = tr("Examined {count}", {{"count", with_commas(lab.counts().examined)}});
    const std::string generated = tr("Generated {count}", {{"count", with_commas(lab.counts().generated)}});
    const Font small = Font::caption_bold.counting();
    return first_that_fits(
        {label(examined + " · " + generated, frame.metrics.is_phone ? small : Font::label.counting()),
         column({text(examined, small), text(generated, small)}, {.gap = space::none})});
}

}  // namespace

Element TreeCard::camera_buttons(const Frame& frame) {
    using Mode = TreeCamera::Mode;
    constexpr double zoom_step = 1.5;
    const auto choose = [this](Mode mode) {
        return Action([this, mode](Frame&) { camera_.set_mode(mode); });
    };
    const auto zoom = [this](double factor) {
        return Action([this, factor](Frame&) { camera_.zoom_by(factor, view_.centre()); });
    };
    Element modes;
    if (!frame.metrics.is_phone && !keeps_words_) {
        modes = switch_between<Mode>(tr_in("a noun", "View"),
                                     // Translators: the view follows the search.
                                     {{tr("Follow"), Mode::follow}, {tr("Whole tree"), Mode::whole}},
                                     camera_.mode(), choose);
    } else if (camera_.mode() == Mode::follow) {
        modes = small_button(tr("Whole tree"), choose(Mode::whole));
    } else {
        modes = small_button(tr("Follow"), choose(Mode::follow));
    }
    if (keeps_words_) return unbroken(modes);
    const Element all = row({modes, icon_button(Icon::minus, tr("Zoom out"), zoom(1 / zoom_step)),
                             icon_button(Icon::plus, tr("Zoom in"), zoom(zoom_step))},
                            {.gap = space::tiny});
    // Fingers can pinch instead.
    return frame.metrics.is_phone ? first_that_fits({all, placed(modes, Place::end)}) : unbroken(all);
}

Element TreeCard::view(const Frame& frame, Heading heading, Element footer) {
    if (lab_.stage() != Lab::Stage::recorded) return waiting_card(frame, lab_);
    const Element figures = tree_counts(frame, lab_);
    if (heading == Heading::projected && !keeps_words_) camera_.set_mode(TreeCamera::Mode::follow);
    keeps_words_ = heading == Heading::projected;
    const Element top = heading == Heading::brief
                            ? figures
                            : row({squeezed(figures).grow(), camera_buttons(frame)}, {.gap = space::tiny});
    const Element tree = canvas({}, [this](Frame& now, Rect rect) { draw_tree(now, rect); });
    return card(column({top, tree.grow(), std::move(footer)}, {.gap = space::tiny})).grow();
}

void TreeCard::aim(Frame& frame) {
    constexpr double longest_frame = 0.05;
    const Moment& moment = *lab_.moment();
    if (std::exchange(search_number_, lab_.search_number()) != lab_.search_number())
        camera_.set_mode(TreeCamera::Mode::follow);
    // The end shows the whole path that was found, and leaving it goes back to the work in hand.
    if (std::exchange(was_at_end_, moment.is_end()) != moment.is_end() &&
        camera_.mode() != TreeCamera::Mode::free && !keeps_words_) {
        camera_.set_mode(moment.is_end() ? TreeCamera::Mode::whole : TreeCamera::Mode::follow);
        frame.keep_animating();
    }

    const TreeLayout& layout = lab_.layout();
    if (layout.size() == 0) return;
    NodeId target = lab_.picked() != no_node ? lab_.picked() : moment.current();
    // A node that is not laid out yet is stood in for by the newest that is.
    target = target == no_node ? 0 : std::min(target, layout.size() - 1);
    const double row = moment.trace()[target].depth;
    if (camera_.ease({layout.x(target), row, true},
                     frame.settings.reduced_motion ? 1 : std::min(frame.seconds_passed, longest_frame)))
        frame.keep_animating();
}

void TreeCard::take_pointer(const Pointer& pointer) {
    const std::optional<Pinch> before = std::exchange(pinch_, std::nullopt);
    if (!pointer.other_finger) return;
    if (!before && !(view_.contains(pointer.at) && view_.contains(*pointer.other_finger))) return;
    const Point apart = *pointer.other_finger - pointer.at;
    pinch_ = Pinch{pointer.at + apart * 0.5F, std::max(1.0F, std::hypot(apart.x, apart.y))};
    if (!before) return;
    dragged_ += std::abs(pinch_->spread - before->spread);
    camera_.zoom_by(pinch_->spread / before->spread, before->middle);
    camera_.pan(pinch_->middle - before->middle);
}

std::optional<Point> TreeCard::take_input(Frame& frame) {
    constexpr double zoom_a_notch = 1.2;
    constexpr Point pan_a_key{120, 200};
    const Touch touch = interact(frame, view_, {Role::chart, tr("Tree")});
    if (const float notches = take_wheel(frame, view_); notches != 0)
        camera_.zoom_by(std::pow(zoom_a_notch, notches), touch.pointer);
    if (const int direction = sideways_key(touch)) camera_.pan({-pan_a_key.x * real(direction), 0});
    const int pages = ImGuiBackend::is_pressed(ImGuiKey_PageDown) - ImGuiBackend::is_pressed(ImGuiKey_PageUp);
    if (touch.focused && pages != 0) camera_.pan({0, -pan_a_key.y * real(pages)});

    const bool is_tap = touch.clicked && !touch.focused && dragged_ < slip_of_a_tap;
    if (touch.held && held_at_) {
        const Point by = touch.pointer - *held_at_;
        dragged_ += std::abs(by.x) + std::abs(by.y);
        if (dragged_ >= slip_of_a_tap && !pinch_) camera_.pan(by);
    }
    held_at_ = touch.held ? std::optional(touch.pointer) : std::nullopt;
    if (!touch.held) dragged_ = 0;
    return is_tap ? std::optional(touch.pointer) : std::nullopt;
}

void TreeCard::draw_tree(Frame& frame, Rect rect) {
    view_ = rect.inset(space::tiny - frame.metrics.padding().x, 0);
    const Moment& moment = *lab_.moment();
    camera_.keep_room_for_words(frame.paint.em_of(Font::caption));
    camera_.frame(view_, lab_.layout(), moment.trace().goal().size());
    const std::optional<Point> tap = take_input(frame);
    aim(frame);

    const Painter::Clip clip(frame.paint, view_, Movement::pans);
    const TreeArt art(frame, view_, moment, lab_.layout(), camera_);
    art.draw(lab_.picked_path());
    if (tap) frame.send(command::lab::Pick{art.node_near(*tap)});
    if (moment.node_count() == 0)
        muted(tr("Press Step to begin the first round."), Align::centre).draw(frame, rect);
}

}  // namespace tilewise::ui
