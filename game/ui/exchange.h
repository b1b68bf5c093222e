#pragma once

#include <memory>

#include "game/model/importer.h"
#include "game/model/play.h"
#include "game/ui/kit/frame.h"

namespace tilewise::ui {

/// Boards and moves on their way in or out: by the clipboard, or by a dropped file.
class Exchange {
public:
    Exchange(const Play& play, Executor& executor) : play_(play), importer_(executor) {}

    void copy_board() const;
    void paste();
    void drop(const char* file) { importer_.drop(file); }
    void open_dialog(Frame& frame);

    /// Acts on a paste or a drop that has been read. Bad input only leaves a notice.
    void update(Frame& frame);

private:
    void open_list(Frame& frame) const;

    const Play& play_;
    Importer importer_;
    std::shared_ptr<const BoardList> last_list_;
};

}  // namespace tilewise::ui
