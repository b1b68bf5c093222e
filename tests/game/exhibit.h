#pragma once

#include <map>

#include "game/model/kiosk/kiosk.h"
#include "tests/game/table.h"
#include "tests/game/test_files.h"

namespace tilewise {

inline KioskConfig usual_kiosk() {
    return {.words = *Phrasebook::read(*test_files(), TILEWISE_SOURCE "/assets/kiosk/words.conf"),
            .pictures = {"reef"}};
}

using Tallies = std::map<Tally, int>;

/// A kiosk with no window, whose background work takes no time.
struct Exhibit {
    explicit Exhibit(KioskConfig config = usual_kiosk())
        : kiosk(executor.solvers(), std::move(config), Random(1), [this](Tally tally) { ++counts[tally]; }) {}

    void pass(int seconds) {
        for (int second = 0; second < seconds; ++second) {
            kiosk.update(1);
            while (executor.run_all()) kiosk.update(0);
        }
    }
    void begin(Level level) {
        kiosk.press(false);
        kiosk.apply(command::kiosk::ChooseLevel{level});
        while (executor.run_all()) kiosk.update(0);
    }
    const Visit& visit() const { return *kiosk.visit(); }
    const Game& game() const { return visit().play()->game(); }

    ManualExecutor executor;
    Tallies counts;
    Kiosk kiosk;
};

}  // namespace tilewise
