#pragma once

#include <memory>

#include "game/model/core/importer.h"
#include "game/model/session.h"
#include "game/ui/kit/frame.h"

namespace tilewise::ui {

/// Boards and moves on their way in or out: by the clipboard, or by a dropped file.
class Exchange {
public:
    explicit Exchange(const Session& session) : session_(session), importer_(session.executor()) {}

    void copy_board() const;
    void paste();
    void drop(const std::filesystem::path& file);
    /// The picture is taken up once it is known to be readable.
    void open_picture(const std::filesystem::path& file);
    void open_dialog(Frame& frame);

    /// Acts on a paste or a drop that has been read. Bad input only leaves a notice.
    void update(Frame& frame);

private:
    void open_list(Frame& frame) const;
    void take_picture(Frame& frame);

    GoalChoice goal() const { return choice_of(session_.puzzle_on_show().goal); }

    const Session& session_;
    Importer importer_;
    std::string picture_;
    bool is_picture_new_ = false;
    std::shared_ptr<const BoardList> last_list_;
};

}  // namespace tilewise::ui
