#pragma once

#include <map>

#include "game/model/kiosk/kiosk.h"
#include "tests/game/table.h"
#include "tests/game/test_files.h"

namespace tilewise {

inline KioskConfig kiosk_of_all_languages() {
    KioskConfig config = usual_kiosk_config(*test_files(), TILEWISE_SOURCE "/assets").value();
    config.pictures = {"reef"};
    return config;
}

inline KioskConfig usual_kiosk() {
    KioskConfig config = kiosk_of_all_languages();
    config.languages.resize(1);
    return config;
}

using Tallies = std::map<Tally, int>;

/// A kiosk with no window, whose background work takes no time.
struct Exhibit {
    explicit Exhibit(KioskConfig config = usual_kiosk(), KioskOffice office = {})
        : kiosk(
              executor.solvers(), std::move(config), Random(1), [this](Tally tally) { ++counts[tally]; },
              std::move(office)) {}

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
