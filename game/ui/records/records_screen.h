#pragma once

#include "game/model/records/records.h"
#include "game/ui/kit/screen.h"

namespace tilewise::ui {

class RecordsScreen final : public Screen {
public:
    explicit RecordsScreen(const Records& records) : records_(records) {}

    Element view(const Frame& frame, Point room) override;

private:
    const Records& records_;
};

}  // namespace tilewise::ui
