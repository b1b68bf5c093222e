#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "game/graphics/text/typeface_file.h"
#include "game/model/core/executor.h"

namespace tilewise {

/// All that the game needs of the system, beyond SDL. The host also owns the loop, which calls
/// Program::tick().
class Host {
public:
    struct Folders {
        std::filesystem::path assets;    ///< the game's own files
        std::filesystem::path data;      ///< the player's games and own lessons
        std::filesystem::path cache;     ///< the solver's tables
        std::filesystem::path state;     ///< a kiosk's log, apart from any saved games
        std::filesystem::path pictures;  ///< where to start looking for the player's
        std::filesystem::path exports;
    };

    virtual ~Host() = default;

    virtual const Folders& folders() const = 0;

    /// These need the window to be open.
    virtual std::string clipboard_text() = 0;
    virtual void set_clipboard_text(const std::string& text) = 0;

    /// Runs background work, and wakes the loop as each piece ends. Destroying it ends the work.
    virtual std::unique_ptr<Executor> make_executor() = 0;
    /// The same for work that changes nothing on show, and so wakes nothing.
    virtual std::unique_ptr<Executor> make_quiet_executor() = 0;
    /// Brings on a tick and a frame, from any thread.
    virtual void wake() = 0;

    /// A typeface of the system's, for a letter that ours lacks.
    virtual std::optional<TypefaceFile> find_typeface(char32_t letter, bool bold) = 0;

    /// Whether something outside wants to be told what each frame shows, and the telling: the frame's record,
    /// as JSON.
    virtual bool wants_frame_records() const = 0;
    virtual void publish_frame_record(const std::string& json) = 0;

    /// Readies the system for running for weeks with nobody there. Call it once the window is open, and
    /// before any work starts.
    virtual void stay_awake() = 0;
    /// Tells the watchdog, if there is one, that frames are still being drawn.
    virtual void report_alive() = 0;
};

}  // namespace tilewise
