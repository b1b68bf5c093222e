#pragma once

#include "game/model/play/play_model.h"
#include "game/ui/pickers/pickers.h"

/// What Play has to say, apart from how a card or a phone lays it out.
namespace tilewise::ui {

struct Advice {
    std::string headline;
    Ink ink;
    std::string words;
    bool is_bad = false;  ///< the words
    std::optional<double> progress;
    Elements offers;

    // Only a card has room for these.
    Element badge;
    std::string detail;
};

/// For a game that is neither coached nor finished.
Advice advice_for(const Frame& frame, const Play& play, const Records& records);
Advice advice_of_coach(const Play& play);

/// What the next press asks of the coach.
std::string coach_request(const Coach& coach);
/// All that it can be, for a button whose width must not change.
std::vector<std::string> coach_requests();

/// "Solved in 12 moves"
std::string finish_headline(const Play& play, const Record& record);
/// What there is to be glad of, and the game against the shortest.
std::string finish_news(const PlayModel& model, const Records& records);
/// The help that was used, and what the next star takes.
std::string finish_details(const Record& record);
/// They come one after another.
Element earned_stars(int earned, float height);
/// The ladder's picture as it now is; nothing after other games.
Element uncovered_picture(const Record& record, const Records& records, Span side);

}  // namespace tilewise::ui
