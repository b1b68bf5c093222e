#pragma once

#include "game/model/records/records.h"
#include "game/model/session.h"
#include "game/ui/kit/screen.h"

namespace tilewise::ui {

/// The standings of one category of games, their chart, and the games themselves.
class RecordsScreen final : public Screen {
public:
    explicit RecordsScreen(const Session& session) : records_(session.get<Records>()) {}

    Element view(const Frame& frame, Point room) override;

private:
    const Records& records_;
};

}  // namespace tilewise::ui
