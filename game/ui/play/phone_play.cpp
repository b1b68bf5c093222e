#include "game/model/play/next_thing.h"
#include "game/ui/dialogs/dialogs.h"
#include "game/ui/play/advice.h"
#include "game/ui/play/play_screen.h"

/// Play on a phone: the board, the values, one line of advice and three actions. The rest is in a menu.
namespace tilewise::ui {
namespace {

Element centred_headline(const std::string& words, Ink ink) {
    if (words.empty()) return {};
    return announced(first_that_fits(
        {label(words, Font::headline, ink, Align::centre), text(words, Font::title, ink, Align::centre)}));
}

Element centred_words(const Advice& advice) {
    const Ink ink = advice.is_bad ? Ink::bad : Ink::muted;
    const Element words = first_that_fits({label(advice.words, Font::body, ink, Align::centre),
                                           text(advice.words, Font::caption, ink, Align::centre)});
    if (advice.words.empty()) return {};
    return advice.is_bad || !advice.headline.empty() ? announced(words) : words;
}

Element advice_lines(const Frame& frame, const Play& play, const Records& records) {
    const Advice advice = advice_for(frame, play, records);
    const Element said = column({centred_headline(advice.headline, advice.ink), centred_words(advice),
                                 advice.progress ? progress_bar(*advice.progress) : Element()},
                                {.gap = space::tiny / 2, .down = Place::centre});
    const Element why = play.game().is_solvable() ? Element() : caption(advice.detail, Align::centre);
    const Element offers = row(advice.offers, {.across = Place::centre});
    // The cause of a failure can be long, and would push its remedy out of sight.
    if (advice.is_bad && advice.headline.empty())
        return column({offers, said ? said.grow() : spacer(), why}, {.gap = space::tiny});
    return column({said ? said.grow() : spacer(), offers, why}, {.gap = space::none});
}

Element coach_lines(const Play& play) {
    const Advice advice = advice_of_coach(play);
    const Element top =
        row({advice.badge, spacer(), small_button(tr("Stop coaching"), command::Cancel{}, Look::quiet)});
    return column({top, announced(text(advice.headline, Font::title, advice.ink, Align::centre)),
                   centred_words(advice)},
                  {.gap = space::tiny / 2});
}

Element playback_lines(const Playback& playback) {
    const Element close = icon_button(Icon::close, tr("Close the solution"), command::Cancel{}, Look::quiet);
    return column({row({transport_buttons(playback), spacer(), close}, {.gap = space::none}),
                   position_slider(playback)},
                  {.gap = space::none, .down = Place::centre});
}

Element finish_lines(const PlayModel& model, const Records& records) {
    constexpr float stars_height = 30;
    constexpr Span picture_side{64, 64};
    const Play& play = model.play();
    const Record record = model.record();
    const Element earned = record.kind().is_series
                               ? Element()
                               : placed(earned_stars(record.stars(), stars_height), Place::centre);
    const Element news = column({earned, centred_headline(finish_headline(play, record), Ink::good)},
                                {.gap = space::tiny / 2});
    return column(
        {row({flexible(news), uncovered_picture(record, records, picture_side)}),
         text(finish_news(model, records), Font::caption, {}, Align::centre),
         caption(help_used_text(record.help), Align::centre),
         text(next_thing(play, record, records).about, Font::caption_bold, Ink::accent, Align::centre)},
        {.gap = space::tiny / 2, .down = Place::centre});
}

/// For a button whose width is fixed, so that none moves as the names change.
Element fitted_name(const std::string& name) {
    return first_that_fits(
        {label(name, Font::label, {}, Align::centre), text(name, Font::caption_bold, {}, Align::centre)});
}

Element menu_button(std::string words, bool is_possible, const Action& action, Look look = Look::plain) {
    return button(std::move(words), only_if(is_possible, Action(command::CloseDialog{}).then(action)), look);
}

Element solving_controls(const Play& play) {
    const Playback* const playback = play.playback();
    const bool is_solving = playback != nullptr && playback->is_playing();
    const Element speed = playback == nullptr ? Element()
                                              : speed_slider(playback->speed(), Playback::slowest,
                                                             Playback::fastest, sending<command::SetSpeed>)
                                                    .grow(0);
    return column(
        {method_picker({MethodOwner::play, play.advisor().method(), play.game().goal().size()}, true),
         menu_button(is_solving ? tr("Pause") : tr_in("a button that has the game solve itself", "Solve"),
                     play.can_be_helped(), command::AskToSolve{}),
         speed});
}

}  // namespace

Element phone_heading(const Frame& frame, const PlayModel& model, const Records& records) {
    constexpr float least_name_width = 80;
    constexpr float goal_side = 48;  // the least at which a 4×4 shows its numbers
    const Play& play = model.play();
    const Game& game = play.game();
    const GameHeading heading = heading_of(game.puzzle(), records.today());
    const Element name = column(
        {abridged(heading.title, 1, Font::title), abridged(heading.detail, 1, Font::caption, Ink::muted)},
        {.gap = space::none});
    const Element share =
        icon_button(Icon::share, tr("Share"), command::OpenDialog{dialog::Share{}}, Look::quiet);
    const Element goal = goal_button(play, goal_side, false);
    const auto heading_with = [&](const Element& corner, float name_width) {
        return row(
            {with_width(name, Span::exactly(name_width)).grow(), count_figure(model, Font::title),
             clock_figure(frame, model, Font::title), corner,
             icon_button(Icon::more, tr("More"), command::OpenDialog{dialog::GameMenu{}}, Look::quiet)},
            {.gap = space::tiny});
    };
    if (game.is_finished()) return heading_with(layers({unseen(goal), share}), 0);
    // Where room is short, the goal that everybody knows gives way to the game's name.
    const bool is_goal_plain =
        game.goal() == standard_goal(game.goal().size()) && play.settings().picture.empty();
    return first_that_fits(
        {heading_with(goal, least_name_width), heading_with(is_goal_plain ? Element() : goal, 0)});
}

Element phone_guidance(const Frame& frame, const PlayModel& model, const Records& records) {
    const Play& play = model.play();
    if (play.game().is_finished()) return finish_lines(model, records);
    if (play.coach() != nullptr) return coach_lines(play);
    return play.playback() != nullptr ? playback_lines(*play.playback()) : advice_lines(frame, play, records);
}

Element phone_actions(const Frame& frame, const PlayModel& model, const Records& records) {
    const Play& play = model.play();
    const Game& game = play.game();
    const std::string another = tr_in("a button for a new game", "New");
    const Element first =
        pressable(fitted_name(another), {.label = another}, command::OpenDialog{dialog::NewGame{}});
    Element second =
        pressable(fitted_name(tr("Undo")), {.label = tr("Undo")}, only_if(game.can_undo(), command::Undo{}));
    Element third;
    if (game.is_finished()) {
        const NextThing next = next_thing(play, model.record(), records);
        second =
            pressable(fitted_name(tr_in("a button that goes over a game", "Review")),
                      {.label = tr_in("a button that goes over a game", "Review")}, command::ReviewGame{});
        third =
            obvious(pressable(fitted_name(next.label), {.label = next.label}, next.command, Look::primary));
    } else {
        const Coach* const coach = play.coach();
        const std::string name = coach != nullptr ? coach_request(*coach)
                                 : play.hint()    ? tr_in("the move that a hint shows", "Play it")
                                                  : tr("Hint");
        const Action ask = coach != nullptr ? Action(command::AskCoach{}) : Action(command::Hint{});
        third = pressable(fitted_name(name), {.label = name, .takes_every_tap = true},
                          only_if(play.can_be_helped(), ask), Look::primary);
    }
    const Element buttons = row({flexible(first).grow(4), flexible(second).grow(5), flexible(third).grow(9)},
                                {.gap = space::tiny + 2, .down = Place::stretch});
    return at_least_high(buttons, frame.metrics.control + space::tiny);
}

DialogView view_of(const dialog::GameMenu& /*state*/, const Session& session) {
    constexpr float width = 420;
    const auto& model = session.get<PlayModel>();
    const Play& play = model.play();
    const Game& game = play.game();
    const Element first =
        game.is_finished()
            ? menu_button(tr("Try again"), !game.kind().traits.is_series, command::Open{game.puzzle()})
            : menu_button(tr("Coach me"), play.can_be_helped(), command::AskCoach{});
    const Element third = game.is_finished() ? menu_button(tr("Undo"), true, command::Undo{})
                                             : menu_button(tr("Redo"), game.can_redo(), command::Redo{});
    const Element buttons = grid({first,
                                  menu_button(tr_in("a button that goes over a game", "Review"),
                                              play.can_be_reviewed(), command::ReviewGame{}),
                                  menu_button(tr("Restart"), game.can_undo(), command::Restart{}), third},
                                 {.most_columns = 2});
    const Element note =
        caption(game.is_finished() ? finish_details(model.record())
                                   : tr("The coach, or a review before the finish, counts as a hint."));
    const Element paths = form_of(play.settings())
                              .named_choice(tr("A hint shows"), &Settings::hints_show_path,
                                            {{counts_slides(play) ? tr_in("a hint shows", "One slide")
                                                                  : tr_in("a hint shows", "One move"),
                                              false},
                                             {tr_in("a hint shows", "A path"), true}});
    const Element speed = play.settings().speed_solving
                              ? speed_card(play, session.get<Records>(), model.splitter())
                              : Element();
    return {tr("This game"), width,
            column({column({buttons, note}, {.gap = space::tiny}), solving_controls(play),
                    field(tr_in("how much is shown in a game", "Detail"), help_picker(play)), paths, speed},
                   {.gap = space::medium})};
}

DialogView view_of(const dialog::ConfirmSolve& /*state*/, const Session& session) {
    constexpr float width = 400;
    const bool is_daily = play_in(session).game().puzzle().daily.has_value();
    return {
        tr("Let Tilewise solve it?"), width,
        text(is_daily ? tr("You would get no stars for this game, and it would not count for your streak.")
                      : tr("You would get no stars for this game.")),
        grid({menu_button(tr("Just a hint"), true, command::Hint{}),
              menu_button(tr("Solve it"), true, command::ToggleSolve{}, Look::primary)})};
}

}  // namespace tilewise::ui
