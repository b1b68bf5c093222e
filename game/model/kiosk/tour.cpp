#include "game/model/kiosk/tour.h"

#include <cassert>

#include "solver/search/human/human.h"

namespace tilewise {
namespace {

namespace ask = command::kiosk;

struct Tour {
    Kiosk& kiosk;
    QueueExecutor& executor;
    const std::function<void(const std::string&)>& look;

    void pass(double seconds) const {
        kiosk.update(seconds);
        while (executor.run_all()) kiosk.update(0);
    }

    void then(const Command& command, const std::string& name) const {
        kiosk.apply(command);
        kiosk.apply(ask::Wake{});
        pass(0);
        look(name);
    }

    void wait_while(Visit::Page page) const {
        while (kiosk.visit()->page() == page &&
               (page != Visit::Page::playing || kiosk.visit()->is_watching())) {
            pass(0.5);
            if (kiosk.seconds_to_answer()) kiosk.apply(ask::Wake{});
        }
    }

    void solve(const std::string& picture, const std::string& name) const {
        kiosk.apply(ask::OfferLevels{});
        kiosk.apply(ask::UsePicture{picture});
        kiosk.apply(ask::ChooseLevel{Level::easy});
        pass(0);
        const Game& game = kiosk.visit()->play()->game();
        for (const Move move : solve_like_a_human(game.board(), game.goal())) kiosk.apply(ask::Slide{move});
        wait_while(Visit::Page::celebrating);
        then(ask::Wake{}, name);
    }

    void through_show() const {
        for (std::size_t count = 0; count < kiosk.config().scenes.size(); ++count) {
            pass(kiosk.show().scene() != nullptr ? kiosk.show().scene()->seconds() : 0);
            if (kiosk.show().scene() == nullptr) continue;
            kiosk.update(kiosk.show().scene()->seconds() - Timetable::lead_out / 2);
            look("show-" + id_of(kiosk.show().scene()->id));
        }
    }

    void through_visit() const {
        const std::vector<std::string> pictures = kiosk.config().pictures;
        const std::string first = pictures.empty() ? "" : pictures.front();
        kiosk.apply(ask::Wake{});
        then(ask::OfferPictures{}, "pictures");
        then(ask::UsePicture{first}, "levels");
        then(ask::ChooseLevel{Level::hard}, "playing");
        then(ask::OfferLanguages{true}, "languages");
        kiosk.apply(ask::OfferLanguages{false});
        then(ask::Hint{}, "hint");
        then(ask::OfferWays{}, "ways");
        then(ask::ShowWay{coach_strategy()}, "watching");
        wait_while(Visit::Page::playing);
        then(ask::Wake{}, "celebration");
        wait_while(Visit::Page::celebrating);
        then(ask::Wake{}, "shown");
        for (std::size_t index = 0; index < pictures.size(); ++index) {
            if (kiosk.config().captions.contains(pictures[index]))
                solve(pictures[index], fmt::format("picture-{}", index + 1));
        }
        solve(first, "solved");
        kiosk.apply(ask::SeeSearch{});
        kiosk.update(Timetable::lead_in + 4);
        look("search");
        kiosk.update(1000);
        then(ask::Wake{}, "search-ended");
        kiosk.update(kiosk.config().idle_seconds);
        look("still-there");
        kiosk.apply(ask::EndVisit{});
    }

    void through_staff_screen() const {
        const auto type_pin = [&] {
            for (const char digit : std::string("2580"))
                kiosk.apply(ask::TypePin{KeypadKey::of_digit(digit)});
            kiosk.apply(ask::TypePin{{KeypadKey::Kind::enter}});
            pass(0);
        };
        kiosk.desk().open(StaffDesk::Way::launch);
        pass(0);
        then(ask::Staff{StaffAct::set_pin}, "new-pin");
        type_pin();
        look("repeat-pin");
        type_pin();
        // Only now, or it would say that there is no PIN, whatever the curator has set.
        look("staff");
        then(ask::Staff{StaffAct::quit}, "quit");
        while (kiosk.desk().is_open()) kiosk.desk().go_back();
        kiosk.desk().open(StaffDesk::Way::corner);
        pass(0);
        look("pin");
    }
};

}  // namespace

void tour(Kiosk& kiosk, QueueExecutor& executor, const std::function<void(const std::string&)>& look) {
    assert(kiosk.desk().can_set_pin());
    const Tour tour{kiosk, executor, look};
    tour.through_show();
    tour.through_visit();
    tour.through_staff_screen();
}

}  // namespace tilewise
