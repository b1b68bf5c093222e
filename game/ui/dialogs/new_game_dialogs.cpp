#include "game/model/core/own_pictures.h"
#include "game/model/practice/practice.h"
#include "game/ui/dialogs/dialogs.h"

namespace tilewise::ui {
namespace {

Element panel(const Element& content) {
    return backed(padded(content, {space::medium, space::small}), [](Frame& frame, Rect rect) {
        frame.paint.fill(rect, frame.theme.background, control_radius);
    });
}

Level level_of(const Deal& deal) {
    if (deal.shuffle == Shuffle::easy) return Level::easy;
    return deal.shuffle == Shuffle::medium ? Level::medium : Level::hard;
}

/// What is on the tiles, and a taste of what could be.
Element picture_button(const Settings& settings) {
    constexpr Span side{30, 30};
    constexpr std::size_t samples = 3;
    Elements parts{flexible(abridged(picture_title(settings.picture)))};
    if (!settings.picture.empty()) parts.push_back(thumbnail(settings.picture, side));
    for (const auto& own : std::span(own_pictures).first(settings.picture.empty() ? samples : 0))
        parts.push_back(thumbnail(std::string(own.first), side));
    parts.push_back(icon_picture(Icon::forward));
    return pressable(padded(row(std::move(parts), {.gap = space::tiny}), {space::small, 0}),
                     {.label = tr("Picture…"), .value = picture_title(settings.picture)},
                     command::OpenDialog{dialog::Picture{}}, Look::quiet);
}

Element free_play_panel(const dialog::NewGame& state, const Play& play, bool is_the_next) {
    const Deal& last = play.deal();
    const Level level = state.level.value_or(level_of(last));
    std::vector<std::pair<std::string, Level>> levels;
    for (const Level each : {Level::easy, Level::medium, Level::hard})
        levels.emplace_back(name_of(each), each);
    const Element level_switch =
        switch_between(tr_in("of difficulty", "Level"), levels, level,
                       [](Level chosen) { return command::ChangeDialog{dialog::NewGame{chosen}}; });
    Elements sizes;
    for (const int side : {3, 4, 5}) {
        Deal deal = last;
        deal.size = {side, side};
        deal.goal = {};
        deal.mode = Mode::usual;
        deal.shuffle = shuffle_for(level);
        if (deal.size != last.size || state.level) deal.is_stretched = false;
        const Look look = deal.size != last.size ? Look::plain : is_the_next ? Look::primary : Look::selected;
        sizes.push_back(flexible(button(size_text(deal.size), command::NewGame{deal}, look)));
    }
    return column({row({label(tr("Free play"), Font::title).grow(), level_switch}), row(std::move(sizes)),
                   picture_button(play.settings())},
                  {.gap = space::tiny});
}

Element practise_card(const Session& session) {
    const std::string advice = session.get<Practice>().advice();
    // The advice changes once the games have been looked at, which must move nothing.
    const Element words =
        column({label(tr("Practise"), Font::title),
                layers({room_for("\n", Font::caption), abridged(advice, 2, Font::caption, Ink::muted)})},
               {.gap = space::tiny / 2});
    return pressable(padded(words, {space::medium, space::small}), {.label = tr("Practise"), .value = advice},
                     command::ShowScreen{Practice::info.id});
}

Element way_back(const Play& play) {
    const std::size_t left = play.left_games().size();
    if (left == 0) return {};
    if (left == 1) return button(tr("Back to last game"), command::TakeBack{}, Look::quiet);
    return button(tr("Unfinished games…"), command::OpenDialog{dialog::LeftGames{}}, Look::quiet);
}

Form<Deal> deal_form(const Deal& deal) {
    return {deal,
            [](const Deal& chosen) -> Action { return command::ChangeDialog{dialog::CustomGame{chosen}}; }};
}

Element size_field(const Deal& deal) {
    const auto resize = [&deal](Size size) {
        Deal resized = deal;
        if (size != deal.size && deal.goal.arrangement() != nullptr) resized.goal = {};
        return deal_form(resized).setter(&Deal::size)(size);
    };
    std::vector<std::pair<std::string, Size>> usual;
    for (const int side : {3, 4, 5, 6, 10}) usual.emplace_back(size_text({side, side}), Size{side, side});
    return field(tr("Size"), column({switch_between(tr("Size"), usual, deal.size, resize),
                                     size_steppers(deal.size, resize)}));
}

Element goal_field(const Deal& deal) {
    constexpr Span preview_side{44, 64};
    const Element choices = goal_picker(deal.goal, [&](const NamedGoal& named) {
        return deal_form(deal).setter(&Deal::goal)(GoalChoice(named));
    });
    return row({field(deal.goal.arrangement() != nullptr ? tr("Goal: your own") : tr("Goal"), choices).grow(),
                still_board(deal.goal_board(), deal.goal_board(), preview_side)},
               {.down = Place::end});
}

Element amount_control(const std::string& name, const Deal& deal, int Deal::* part, int most) {
    const int value = std::min(deal.*part, most);
    const auto choose = deal_form(deal).setter(part);
    return row({whole_slider(name, value, 1, most, choose),
                whole_stepper(name, std::to_string(value), value, 1, most, choose)})
        .grow();
}

/// `farthest` is the greatest exact distance on offer, once that is known.
Element shuffle_details(const Deal& deal, std::optional<int> farthest) {
    switch (deal.shuffle) {
        case Shuffle::easy: return caption(tr("Only a few tiles are out of place."));
        case Shuffle::medium: return caption(tr("Well mixed, but no tile has had long to wander."));
        case Shuffle::uniform:
            return caption(tr("A full shuffle: any board that can be solved, each as likely as the next."));
        case Shuffle::distance:
            return column({farthest ? placed(amount_control(tr("distance"), deal, &Deal::distance, *farthest),
                                             Place::stretch)
                                    : Element(),
                           caption(tr("The shortest solution has exactly this many moves."))});
        case Shuffle::walk: break;
    }
    const bool is_random = deal.random_walk_steps;
    const Element surprise =
        button(tr("Surprise me"), deal_form(deal).setter(&Deal::random_walk_steps)(!is_random),
               is_random ? Look::primary : Look::plain);
    const Element steps =
        is_random ? text(tr_count("From 1 to {n} step", "From 1 to {n} steps", longest_walk))
                  : amount_control(tr_in("of a random walk", "steps"), deal, &Deal::walk_steps, longest_walk);
    return column(
        {row({surprise, steps}), caption(tr("Random steps from the goal. The way back may be shorter."))});
}

Element shuffle_field(const Deal& deal, std::optional<int> farthest) {
    const Element choices =
        deal_form(deal).choice(tr_in("a noun", "Shuffle"), &Deal::shuffle,
                               {{tr("Easy"), Shuffle::easy},
                                {tr("Medium"), Shuffle::medium},
                                {tr("Hard"), Shuffle::uniform},
                                {tr_in("a kind of shuffle", "Walk"), Shuffle::walk},
                                {tr_in("a kind of shuffle", "Exact"), Shuffle::distance}});
    constexpr float room_for_details = 88;
    return field(
        tr_in("a noun", "Shuffle"),
        column({choices, at_least_high(column({shuffle_details(deal, farthest)}), room_for_details)}));
}

Element mode_field(const Deal& deal) {
    std::vector<std::pair<std::string, Mode>> modes;
    for (const GameKind* kind : kinds_to_choose()) modes.emplace_back(kind->traits.name, kind->traits.mode);
    return deal_form(deal).named_choice(tr("Kind of game"), &Deal::mode, modes);
}

Element left_game_card(const SavedGame& saved, std::size_t place) {
    constexpr Span board_side{64, 72};
    const Game game(saved.puzzle, saved.history);
    return choice_card(
        {.title = fmt::format("{}. {}", place + 1, saved.puzzle.origin.text()),
         .about = fmt::format("{} · {} · {}", size_text(game.goal().size()),
                              length_text(game.metric(), count_so_far(game)), clock_text(game.seconds())),
         // A game that is played by heart must not be seen again.
         .picture =
             game.kind().traits.is_by_heart ? Element() : still_board(game.board(), game.goal(), board_side)},
        command::TakeBack{place});
}

}  // namespace

DialogView view_of(const dialog::NewGame& state, const Session& session) {
    constexpr float width = 420;
    const Play& play = play_in(session);
    const auto& records = session.get<Records>();
    const Element more =
        button(tr("More ways to play"), command::OpenDialog{dialog::CustomGame{play.deal()}}, Look::quiet);
    return {tr("New game"), width,
            obvious(column({panel(today_panel(records)), ladder_card(records),
                            panel(free_play_panel(state, play, records.streak().has_today)),
                            practise_card(session)})),
            row({more.grow(), way_back(play).grow()}, {.gap = space::none})};
}

DialogView view_of(const dialog::CustomGame& state, const Session& session) {
    constexpr float width = 840;
    const Play& play = play_in(session);
    const std::optional<int> farthest = session.dialogs().farthest();
    const Element form =
        column({size_field(state.deal), goal_field(state.deal), shuffle_field(state.deal, farthest),
                play.settings().speed_solving ? mode_field(state.deal) : Element()},
               {.gap = space::medium});

    const Board goal = state.deal.goal_board();
    const Action own = edit(goal == play.game().goal() ? play.game().board() : goal, goal);
    Elements others{grid({button(tr("Your own board"), own),
                          button(tr("The whole ladder"), command::OpenDialog{dialog::Ladder{}})})};
    for (const Preset& preset : session.presets()) others.push_back(preset_card(preset));

    Deal deal = state.deal;
    deal.is_stretched = false;
    if (deal.is_slow() && farthest) deal.distance = std::min(deal.distance, *farthest);
    return {tr("More ways to play"), width,
            grid({with_width(form, {}), with_width(column(std::move(others)), {})},
                 {.gap = space::wide, .least_width = least_half_width}),
            button(tr_in("a verb", "Start"), only_if(!deal.is_slow() || farthest, command::NewGame{deal}),
                   Look::primary)};
}

DialogView view_of(const dialog::LeftGames& /*state*/, const Session& session) {
    constexpr float width = 520;
    const std::vector<SavedGame>& games = play_in(session).left_games();
    return {tr("Unfinished games"), width, list(std::ssize(games), [&games](std::size_t place) {
                return left_game_card(games[place], place);
            })};
}

}  // namespace tilewise::ui
