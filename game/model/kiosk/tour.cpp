#include "game/model/kiosk/tour.h"

#include "solver/search/human/human.h"

namespace tilewise {
namespace {

namespace ask = command::kiosk;

void pass(Kiosk& kiosk, double seconds, const std::function<void()>& settle) {
    kiosk.update(seconds);
    settle();
    kiosk.update(0);
}

void solve_for_the_visitor(Kiosk& kiosk) {
    const Game& game = kiosk.visit()->play()->game();
    for (const Move move : solve_like_a_human(game.board(), game.goal())) kiosk.apply(ask::Slide{move});
}

void wait_out_celebration(Kiosk& kiosk) {
    while (kiosk.visit()->page() == Visit::Page::celebrating) {
        kiosk.update(0.5);
        if (kiosk.seconds_to_answer()) kiosk.apply(ask::Wake{});
    }
}

void tour_show(Kiosk& kiosk, const std::function<void()>& settle,
               const std::function<void(const std::string&)>& look) {
    for (std::size_t count = 0; count < kiosk.config().scenes.size(); ++count) {
        pass(kiosk, kiosk.show().scene() != nullptr ? kiosk.show().scene()->seconds() : 0, settle);
        settle();
        if (kiosk.show().scene() == nullptr) continue;
        kiosk.update(kiosk.show().scene()->seconds() - Timetable::lead_out / 2);
        look("show-" + std::string(id_of(kiosk.show().scene()->id)));
    }
}

void tour_staff(Kiosk& kiosk, const std::function<void()>& settle,
                const std::function<void(const std::string&)>& look) {
    kiosk.press(true);
    pass(kiosk, ExitGate::long_press, settle);
    if (kiosk.gate().needs_pin()) look("pin");
    for (const char digit : kiosk.config().pin) kiosk.apply(ask::TypePin{KeypadKey::of_digit(digit)});
    kiosk.apply(ask::TypePin{{KeypadKey::Kind::enter}});
    pass(kiosk, 0, settle);
    look("staff");
    if (kiosk.desk()->can_set_pin()) {
        kiosk.apply(ask::Staff{StaffAct::set_pin});
        look("new-pin");
    }
    kiosk.apply(ask::Staff{StaffAct::ask_to_quit});
    look("quit");
}

}  // namespace

void tour_picture(Kiosk& kiosk, const std::string& picture, const std::function<void()>& settle) {
    kiosk.apply(ask::Wake{});
    kiosk.apply(ask::OfferLevels{});
    kiosk.apply(ask::UsePicture{picture});
    kiosk.apply(ask::ChooseLevel{Level::easy});
    pass(kiosk, 0, settle);
    solve_for_the_visitor(kiosk);
    wait_out_celebration(kiosk);
}

void tour(Kiosk& kiosk, const std::function<void()>& settle,
          const std::function<void(const std::string&)>& look) {
    const auto then = [&](const KioskCommand& command, const std::string& name) {
        kiosk.apply(command);
        kiosk.apply(ask::Wake{});
        pass(kiosk, 0, settle);
        look(name);
    };
    const std::vector<std::string>& pictures = kiosk.config().pictures;
    tour_show(kiosk, settle, look);
    kiosk.apply(ask::Wake{});
    then(ask::OfferPictures{}, "pictures");
    then(ask::UsePicture{pictures.empty() ? "" : pictures.front()}, "levels");
    then(ask::ChooseLevel{Level::hard}, "playing");
    then(ask::OfferLanguages{true}, "languages");
    kiosk.apply(ask::OfferLanguages{false});
    then(ask::Hint{}, "hint");
    then(ask::OfferWays{}, "ways");
    then(ask::ShowWay{coach_strategy()}, "watching");
    while (kiosk.visit()->page() == Visit::Page::playing && kiosk.visit()->is_watching())
        pass(kiosk, 0.5, settle);
    then(ask::Wake{}, "celebration");
    wait_out_celebration(kiosk);
    then(ask::Wake{}, "shown");

    tour_picture(kiosk, kiosk.visit()->picture(), settle);
    then(ask::Wake{}, "solved");
    kiosk.apply(ask::SeeSearch{});
    kiosk.update(Timetable::lead_in + 4);
    look("search");
    kiosk.update(1000);
    then(ask::Wake{}, "search-ended");
    kiosk.update(kiosk.config().idle_seconds);
    look("still-there");
    kiosk.apply(ask::EndVisit{});
    tour_staff(kiosk, settle, look);
}

}  // namespace tilewise
