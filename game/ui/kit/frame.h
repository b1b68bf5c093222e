#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/graphics/pictures/gallery.h"
#include "game/model/play/commands.h"
#include "game/ui/kit/painter.h"
#include "game/ui/kit/sound.h"

namespace tilewise::ui {

struct Frame;

/// A card that opens over a screen and takes the input until it closes.
class Dialog {
public:
    virtual ~Dialog() = default;

    virtual std::string title() const = 0;

    /// What the content would like, below the title. It gets less in a small window.
    virtual Point size() const = 0;

    virtual void draw(Frame& frame, Rect content) = 0;
};

/// What a view is given to draw one frame, and where it leaves its requests.
struct Frame {
    const Painter& paint;
    const Theme& theme;
    const Settings& settings;
    Gallery& gallery;
    double now;
    double seconds_passed;
    bool keyboard_in_panels = false;
    float least_em = 0;  ///< numbers on tiles are at least this large, or are left out

    std::vector<Command> commands;
    std::vector<std::function<void()>> deferred;
    std::unique_ptr<Dialog> dialog_to_open;
    bool close_dialog = false;
    std::optional<std::string> notice;
    std::optional<std::string> picture_to_open;
    std::optional<Sound> sound;
    std::optional<double> next_frame_in;

    void send(Command command) { commands.push_back(std::move(command)); }
    /// Changes the model once the frame is drawn, so that every view of it sees the same state.
    void defer(std::function<void()> change) { deferred.push_back(std::move(change)); }
    void redraw_in(double seconds) { next_frame_in = std::min(next_frame_in.value_or(seconds), seconds); }
    void keep_animating() { redraw_in(0); }

    template <typename Kind, typename... Args>
    void open(Args&&... args) {
        dialog_to_open = std::make_unique<Kind>(std::forward<Args>(args)...);
    }
};

}  // namespace tilewise::ui
