#include "game/model/screen/commands.h"
#include "game/ui/play/cards.h"

namespace tilewise::ui {
namespace {

/// How much of the row is in words; the rest is in icons.
enum class Wording { all, some, least };

class GameButtons {
public:
    GameButtons(const Frame& frame, const Play& play, Wording wording)
        : play_(play),
          wording_(wording),
          font_(wording == Wording::least ? Font::caption_bold : Font::label),
          gap_(frame.metrics.is_phone ? space::tiny : space::small),
          icon_width_(frame.metrics.control) {}

    Element whole() const {
        const Game& game = play_.game();
        const Action choose_game = command::OpenDialog{dialog::NewGame{play_.deal()}};
        const Action redo = only_if(game.can_redo(), command::Redo{});
        const Action hint = only_if(play_.can_be_helped(), command::Hint{});
        const Action solve = only_if(play_.can_be_helped(), command::ToggleSolve{});
        const bool is_solving = play_.playback() != nullptr && play_.playback()->is_playing();
        const std::string solve_name = is_solving ? "Pause" : "Solve";
        return row({in_words("New", "New", choose_game), ways_back(), in_brief("Redo", Icon::redo, redo),
                    in_words(play_.hint() ? "Play it" : "Hint", "Play it", hint, Look::primary),
                    wording_ == Wording::least
                        ? icon_button(is_solving ? Icon::pause : Icon::play, solve_name, solve).grow()
                        : in_words(solve_name, "Pause", solve)},
                   {.gap = gap_, .down = Place::stretch});
    }

private:
    /// It has room for the longest of its names, so that it stays put as they change.
    Element in_words(const std::string& name, const std::string& longest, Action action,
                     Look look = Look::plain) const {
        const Element words = layers({room_for(longest, font_), label(name, font_, {}, Align::centre)});
        const Control control{.label = name, .takes_every_tap = look == Look::primary};
        return pressable(padded(words, {space::tiny, 0}), control, std::move(action), look).grow();
    }

    Element in_brief(const std::string& name, Icon icon, Action action) const {
        if (wording_ == Wording::all) return in_words(name, name, std::move(action));
        return icon_button(icon, name, std::move(action)).grow();
    }

    Element ways_back() const {
        const Game& game = play_.game();
        if (game.history().moves_made > 0 || play_.left_games().empty()) {
            return row({in_brief("Restart", Icon::restart, only_if(game.can_undo(), command::Restart{})),
                        in_brief("Undo", Icon::undo, only_if(game.can_undo(), command::Undo{}))},
                       {.gap = gap_, .down = Place::stretch})
                .grow(2);
        }
        const std::string name = "Back to last game";
        if (wording_ == Wording::all) return in_words(name, name, command::TakeBack{}).grow(2);
        const Element back = pressable(label("Last game", Font::caption_bold, {}, Align::centre),
                                       {.label = name}, command::TakeBack{});
        return with_width(back, Span::exactly(2 * icon_width_ + gap_)).grow(2);
    }

    const Play& play_;
    Wording wording_;
    Font font_;
    float gap_;
    float icon_width_;
};

}  // namespace

Element game_buttons(const Frame& frame, const Play& play) {
    const auto worded = [&](Wording wording) { return GameButtons(frame, play, wording).whole(); };
    if (frame.metrics.is_phone) return first_that_fits({worded(Wording::some), worded(Wording::least)});
    const Element buttons = first_that_fits({worded(Wording::all), worded(Wording::least)});
    return at_least(buttons, {}, Span::exactly(frame.metrics.control + space::small));
}

}  // namespace tilewise::ui
