#pragma once

#include "game/model/play/play.h"
#include "game/model/records/records.h"
#include "game/model/saving/autosave.h"
#include "game/ui/kit/screen.h"

namespace tilewise::ui {

class PlayScreen final : public Screen {
public:
    PlayScreen(const Play& play, const Records& records, const Autosave& autosave)
        : play_(play), records_(records), autosave_(autosave) {}

    Element view(const Frame& frame, Point room) override;

private:
    const Play& play_;
    const Records& records_;
    const Autosave& autosave_;
};

}  // namespace tilewise::ui
