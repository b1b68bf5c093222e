#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "game/graphics/pictures/gallery.h"
#include "game/model/core/command.h"
#include "game/ui/kit/control_request.h"
#include "game/ui/kit/metrics.h"
#include "game/ui/kit/painter.h"
#include "game/ui/kit/sound.h"
#include "game/ui/kit/typing.h"
#include "game/ui/kit/view_memory.h"

namespace tilewise::ui {

/// What drawing a frame comes to.
struct FrameOutcome {
    std::vector<Command> commands;
    std::optional<Sound> sound;
    std::optional<double> next_frame_in;
};

/// What elements are measured and drawn with.
struct Frame {
    /// The colour of plain text where it is being drawn. On a bright or a disabled button it overrules
    /// others.
    struct InkOfControl {
        Colour colour;
        bool overrules = false;
    };

    const Painter& paint;
    const Theme& theme;
    const Settings& settings;
    Metrics metrics;
    Gallery& gallery;
    ViewMemory& memory;
    Typing& typing;
    FrameRecord& record;
    double now;
    double seconds_passed;
    ControlRequest request;
    bool keyboard_in_panels = false;
    bool is_mirrored = false;  ///< for a language that is read from the right; never what a canvas draws
    bool has_enter = false;    ///< Enter has been pressed, and nothing has taken it yet
    bool is_obvious = false;   ///< inside obvious()
    float least_em = 0;        ///< numbers on tiles are at least this large, or are left out
    InkOfControl ink{theme.text};
    FrameOutcome outcome;

    /// The command is carried out once the frame is drawn, so that every view sees the same model.
    void send(Command command) { outcome.commands.push_back(std::move(command)); }
    void redraw_in(double seconds) {
        outcome.next_frame_in = std::min(outcome.next_frame_in.value_or(seconds), seconds);
    }
    void keep_animating() { redraw_in(0); }
};

}  // namespace tilewise::ui
