#include "game/model/play/play_model.h"

#include "game/model/links/game_places.h"
#include "game/model/links/link.h"
#include "game/model/play/progression.h"
#include "game/model/records/commands.h"

namespace tilewise {
namespace {

template <typename... Kinds>
bool is_any_of(const PlayCommand& command) {
    return (std::holds_alternative<Kinds>(command) || ...);
}

}  // namespace

PlayModel::PlayModel(World& world)
    : world_(world),
      play_(world.solvers, world.first_puzzle, world.random),
      splitter_(world.solvers.executor),
      first_puzzle_number_(play_.puzzle_number()) {
    if (!world.resumes) {
        const PreferenceTexts texts = to_texts(preferences());
        for (const char* const name : {"size", "goal", "shuffle"})
            world.profile.remember(name, texts.at(name));
    }
    play_.avoid([this](const Puzzle& puzzle) { return keeper_.has_seen(puzzle); });
    use_preferences();
}

bool PlayModel::apply(const Command& command) {
    return command.visit<PlayCommand>([this](const auto& each) { play_by(each); }) ||
           command.visit<command::ForPlay>([this](const auto& each) { on(each); });
}

void PlayModel::play_by(const PlayCommand& command) {
    using namespace command;
    if (const auto* another = std::get_if<NewGame>(&command); another != nullptr && !another->deal) {
        if (std::optional<Command> next = play_.game().kind().next(play_.game().puzzle(), play_.deal()))
            return request(std::move(*next));
    }
    if (is_any_of<ReviewGame>(command)) {
        if (!play_.can_be_reviewed()) return;
        Destination review = game_to_review();
        review.step = 0;
        request(GoTo{std::move(review)});
    }
    if (is_any_of<Open, NewGame, TakeBack, PlayMoves>(command)) request(ShowScreen{info.id});

    const Preferences before = preferences();
    play_.apply(command);
    Preferences after = preferences();
    // A heuristic that does not fit this board is only set aside, and a link's puzzle is no choice of a size.
    if (!is_any_of<SetMethod, ShowSolution>(command)) after.method = before.method;
    if (play_.lent() && !is_any_of<NewGame>(command)) after.deal = before.deal;
    if (after != before) remember_changes(before, after);
    if (play_.lent() != lent_in_use_) use_preferences();
}

void PlayModel::on(const command::PlayPuzzle& asked) {
    play_by(command::Open{asked.puzzle});
    if (asked.solution) play_by(command::ShowSolution{asked.solution->method, asked.solution->result});
}

void PlayModel::on(const command::PlayDaily& asked) {
    request(command::GoTo{{.puzzle = daily_puzzle(asked.day.value_or(world_.clock().day()), asked.tier)}});
}

void PlayModel::on(const command::AskToSolve& /*asked*/) {
    constexpr double seconds_to_think_again = 1;
    if (play_.would_stake_stars()) return world_.dialogs.open(dialog::ConfirmSolve{});
    play_by(command::ToggleSolve{play_.playback() == nullptr ? seconds_to_think_again : 0});
}

void PlayModel::follow_the_player() {
    const Puzzle& puzzle = play_.game().puzzle();
    if (!sets_the_pace(puzzle, record()) || play_.settings().speed_solving || play_.lent()) return;
    const Preferences before = preferences();
    play_.set_deal(deal_after(puzzle, record(), play_.deal()));
    remember_changes(before, preferences());
}

void PlayModel::on(const command::NoteSearch& search) {
    const Game& game = play_.game();
    if (!game.is_finished() && search.puzzle.start == game.board() && search.puzzle.goal == game.goal())
        play_.note_hint();
}

void PlayModel::on(const command::FollowSystem& system) {
    world_.profile.follow(system.look);
    use_preferences();
}

void PlayModel::update(double seconds) {
    // The moves are of the board on show, which must hold still under their dialog.
    if (world_.dialogs.is_on_top<dialog::PastedMoves>() && play_.playback() != nullptr)
        play_.apply(command::Seek{play_.playback()->position()});
    play_.update(seconds);
    if (play_.lent() != lent_in_use_) use_preferences();
    if (const auto complaint = play_.take_complaint()) tell(as_sentence(*complaint));
    if (!play_.settings().speed_solving) return;
    splitter_.update(play_.game(), play_.settings().splitting);
    const Category category = Category::of(play_.record());
    if (std::exchange(category_, category) != category) request(command::records::Follow{category});
}

void PlayModel::update_unseen(double /*seconds*/) {
    play_.note_pause();
    update(0);
}

std::optional<Puzzle> PlayModel::puzzle() const {
    return play_.game().is_finished() ? play_.game().puzzle() : play_.game().from_here();
}

Preferences PlayModel::preferences() const {
    return {play_.settings(), play_.help(), play_.advisor().method(), play_.deal()};
}

PreferenceTexts PlayModel::lent() const {
    return fields_of_link(play_.lent().value_or("#")).value_or(LinkFields());
}

void PlayModel::lend(const PreferenceTexts& texts) {
    play_.lend(link_of_fields(texts));
    keeper_.resend();
}

void PlayModel::use_preferences() {
    const Preferences wanted = world_.profile.preferences(lent());
    play_.apply(command::SetSettings{wanted.settings});
    play_.apply(command::SetHelp{wanted.help});
    play_.apply(command::SetMethod{wanted.method});
    play_.set_deal(wanted.deal);
    lent_in_use_ = play_.lent();
}

/// Each by itself, so that another running copy's changes to the others stay.
void PlayModel::remember_changes(const Preferences& before, const Preferences& after) {
    PreferenceTexts old_texts = to_texts(before);
    PreferenceTexts new_texts = to_texts(after);
    PreferenceTexts still_lent = lent();
    for (const auto& [name, text] : old_texts) new_texts.try_emplace(name, "");
    for (const auto& [name, text] : new_texts) {
        if (old_texts[name] == text) continue;
        world_.profile.remember(name, text);
        if (still_lent.erase(name) > 0) lend(still_lent);
    }
}

std::optional<PlayCommand> PlayModel::way_to(const Puzzle& puzzle) const {
    const auto is_it = [&](const Puzzle& other) {
        return other.start == puzzle.start && other.goal == puzzle.goal && other.daily == puzzle.daily &&
               other.target == puzzle.target && (!puzzle.target || other.metric == puzzle.metric);
    };
    if (is_it(play_.game().puzzle()) && !play_.game().history().has_finished) return std::nullopt;
    const std::vector<SavedGame>& left = play_.left_games();
    const auto begun = std::ranges::find_if(left, is_it, &SavedGame::puzzle);
    if (begun == left.end()) return command::Open{puzzle};
    return command::TakeBack{static_cast<std::size_t>(begun - left.begin())};
}

void PlayModel::go_to(const Destination& place) {
    const std::optional<PlayCommand> way = place.puzzle ? way_to(*place.puzzle) : std::nullopt;
    if (!place.is_lent) {
        if (way) play_by(*way);
        for (const auto& [name, text] : place.options) world_.profile.remember(name, text);
        if (place.metric) world_.profile.remember("metric", std::string(metric_id(*place.metric)));
        if (!place.options.empty() || place.metric) use_preferences();
        return;
    }
    if (way) play_.apply(*way);
    PreferenceTexts texts = lent();
    if (!place.picture.empty()) texts["picture"] = place.picture;
    if (place.metric) texts["metric"] = metric_id(*place.metric);
    const Method own = world_.profile.preferences().method;
    const Method wanted = place.changed(own);
    for (const SearchOption& option : search_options()) {
        if (option.text(wanted) != option.text(own)) texts[std::string(option.name)] = option.text(wanted);
        if (option.text(wanted) == option.text(own) && !place.options.empty())
            texts.erase(std::string(option.name));
    }
    if (way || texts != lent()) lend(texts);
    use_preferences();
}

Destination PlayModel::place() const {
    // Until its first move, and once it is solved, a game is known by its start.
    const Game& game = play_.game();
    const Method& method = play_.advisor().method();
    Puzzle puzzle = game.move_count() == 0 || game.is_at_goal() ? game.puzzle() : game.from_here();
    puzzle.metric = game.metric();
    return {.puzzle = std::move(puzzle),
            .options = method.is_automatic() ? NamedOptions() : options_of(method)};
}

Destination PlayModel::game_to_review() const {
    if (finished_game() != nullptr) return replay_of(*finished_game());
    const Game& game = play_.game();
    return replay_of({record(), game.puzzle(), {game.played().begin(), game.played().end()}, game.pauses()});
}

bool PlayModel::is_stand_in() const {
    return world_.resumes && play_.puzzle_number() == first_puzzle_number_ && !play_.is_dealing() &&
           play_.game().history().moves_made == 0;
}

void PlayModel::save(Profile& profile) {
    Changes& changes = profile.changes();
    keeper_.note_play(world_.clock(), changes);
    for (const FinishedGame& game : changes.finished) request(command::records::Keep{game.record});
    if (!changes.finished.empty()) change_setting(&Settings::offers_welcome, false);
    if (!changes.finished.empty() && play_.game().is_finished()) follow_the_player();
    if (profile.is_read() || !is_stand_in()) keeper_.note_open_games(changes);
}

void PlayModel::leave() {
    if (play_.is_clock_running()) play_.apply(command::TogglePause{});
}

void PlayModel::restore(const Found& found, bool is_from_backup) {
    use_preferences();
    keeper_.add_seen(found.seen);
    const bool gives_way = is_from_backup ? play_.game().history().moves_made == 0 : is_stand_in();
    for (const SavedGame& game : found.games) {
        const bool takes_the_board = gives_way && &game == &found.games.front();
        if (takes_the_board && !game.history.has_finished) {
            play_.resume(game);
        } else if (game.is_worth_keeping()) {
            play_.add_left_game(game);
        } else {
            world_.profile.changes().dropped.push_back(game.id);
            // After a finish the player wants the next puzzle, not the solved board.
            if (takes_the_board) play_.apply(command::NewGame{});
        }
    }
    use_preferences();
}

}  // namespace tilewise
