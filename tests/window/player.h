#pragma once

#include "game/storage/disk_store.h"
#include "game/ui/shell.h"
#include "tests/support/boards.h"
#include "tests/support/process.h"
#include "tests/window/hands.h"

namespace tilewise {

/// Hands on the game, as opposed to the kiosk.
struct Player : Hands {
    explicit Player(const Board& start)
        : session({app().executor(),
                   {TILEWISE_SOURCE "/assets", folder.path(), folder.path()},
                   std::make_shared<DiskStore>(folder.path())},
                  {start, standard_goal(start.size()), "Test"}, false, Random(1)) {
        work(shell);
        settle();
    }

    ScratchFolder folder;
    Session session;
    ui::Shell shell{session};
};

}  // namespace tilewise
