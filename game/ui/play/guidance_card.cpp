#include "game/ui/play/play_screen.h"
#include "solver/puzzle/solvability.h"

namespace tilewise::ui {
namespace {

/// That of a card's first line.
Font headline_font(const Frame& frame) {
    return frame.metrics.is_phone ? Font::title : Font::headline;
}

/// Words, with the buttons that answer them at the foot of the card. On a phone the foot may be out of sight,
/// so there the buttons come before the last of the words.
Element with_buttons(const Frame& frame, const Element& first, const Element& rest, const Element& buttons,
                     float gap = space::tiny) {
    if (frame.metrics.is_phone) return column({first, buttons, rest}, {.gap = space::tiny});
    return column({first, rest, spacer(), buttons}, {.gap = gap});
}

Element with_offers(const Frame& frame, const Element& first, const Element& rest, Elements offers) {
    return with_buttons(frame, first, rest, row(std::move(offers)), space::tiny / 2);
}

Element cancellable(const Element& words) {
    return row({words.grow(), small_button("Cancel", command::Cancel{})});
}

Element unsolvable_advice(const Frame& frame, const Puzzle& puzzle) {
    const std::string why =
        why_unsolvable(puzzle.start, puzzle.goal) + " " + reachable_goals_text(puzzle.start);
    return with_offers(frame, announced(text("This puzzle cannot be solved", headline_font(frame), Ink::bad)),
                       text(why, Font::caption), offers_for_unsolvable(puzzle));
}

Element searching_advice(const Frame& frame, const Play& play) {
    const Progress progress = play.advisor().progress();
    if (progress.tables_built) {
        return column({cancellable(announced(text("Building tables…", headline_font(frame)))),
                       progress_bar(*progress.tables_built)});
    }
    const std::string counts =
        fmt::format("Examined {} · generated {} · {:.1f} s", with_commas(progress.counts.examined),
                    with_commas(progress.counts.generated), progress.seconds);
    const double limit = play.advisor().method().seconds_for(play.game().goal().size());
    return column({cancellable(text("Searching…", headline_font(frame))),
                   progress_bar(progress.seconds / limit),
                   text(counts, Font::caption.counting(), Ink::muted)});
}

Element failed_advice(const Frame& frame, const Play& play) {
    const Method& method = play.advisor().method();
    const Method automatic = copy_with(method, &Method::strategy, default_strategy());
    Elements offers{small_button("Use Automatic", command::SetMethod{automatic}, Look::primary)};
    const Method stronger =
        copy_with(method, &Method::heuristic, stronger_heuristic(method, play.game().goal().size()));
    if (stronger.heuristic)
        offers.push_back(
            small_button(fmt::format("Try {}", stronger.heuristic->label), command::SetMethod{stronger}));
    return with_offers(frame, announced(text(play.advisor().result()->message, Font::caption, Ink::bad)), {},
                       std::move(offers));
}

Element plan_cost(const Play& play) {
    const Advisor& advisor = play.advisor();
    if (play.help() == HelpLevel::off) return {};
    if (!advisor.is_searching()) return caption(plan_cost_text(*advisor.plan(), *advisor.result()));
    const std::string examined = with_commas(advisor.progress().counts.examined);
    return cancellable(
        text("Looking for a shorter way: examined " + examined, Font::caption.counting(), Ink::muted));
}

/// `move` is the first of `length` that lead to the goal.
Element planned_advice(const Frame& frame, const Play& play, Move move, int length, std::string sentence) {
    const Element proof = length == play.fewest_moves_left() ? pill("Shortest", Ink::good)
                                                             : pill("Not proven shortest", Ink::muted);
    const Element headline =
        text(hint_text(play.settings(), play.game().board(), move), headline_font(frame), Ink::accent);
    const Element words = with_width(text(std::move(sentence)), {});
    constexpr ColumnStyle no_gaps{.gap = space::none};
    const Element with_proof = first_that_fits({column({row({headline.grow(), proof}), words}, no_gaps),
                                                column({headline, words, row({proof})}, no_gaps)});
    constexpr float least_cost_width = 150;
    const bool has_path = play.settings().hints_show_path;
    const Element path = small_button(
        has_path ? "Hide the path" : "Show a path",
        command::SetSettings{play.settings().with(&Settings::hints_show_path, !has_path)}, Look::quiet);
    return column({with_proof, row({with_width(plan_cost(play), Span::exactly(least_cost_width)).grow(),
                                    play.hint() ? path : Element()})},
                  no_gaps);
}

Element welcome(const Frame& frame, const Play& play) {
    const Action answered = command::SetSettings{play.settings().with(&Settings::offers_welcome, false)};
    const Action learn = command::GoTo{{.screen = "learn", .lesson = "solving-1-sliding"}};
    return with_offers(
        frame,
        text("Tap a tile next to the gap to slide it, until the tiles are in order.",
             frame.metrics.is_phone ? Font::body : Font::title),
        caption(shows_estimates(play) ? "The estimates are guesses at how many moves are left." : ""),
        {small_button("Teach me", answered.then(learn)),
         small_button("Hide estimates", answered.then(command::SetHelp{HelpLevel::off}))});
}

Element idle_advice(const Frame& frame, const Play& play) {
    Elements offers{small_button("Coach me", only_if(play.can_be_helped(), command::AskCoach{}))};
    if (play.can_be_reviewed())
        offers.push_back(small_button("Review (counts as a hint)", command::ReviewGame{}));
    const Method& method = play.advisor().method();
    const Puzzle& puzzle = play.game().puzzle();
    if (!play.can_be_reviewed() && (puzzle.rung || !puzzle.target))
        offers.push_back(small_button("Ladder", command::OpenDialog{dialog::Ladder{}}));
    if (const std::string rule = play.game().kind().rule(puzzle); !rule.empty())
        return with_offers(frame, text(rule, frame.metrics.is_phone ? Font::caption : Font::body), {},
                           std::move(offers));
    if (play.settings().offers_welcome) return welcome(frame, play);
    const Element rules =
        text(fmt::format("Tap a tile in line with the blank{} until the board matches the goal.",
                         frame.metrics.is_phone ? "," : ", or use the arrow keys,"),
             frame.metrics.is_phone ? Font::caption : Font::body, Ink::muted);
    if (play.help() == HelpLevel::off) {
        const Element title = text(puzzle.daily ? puzzle.origin : "Put the tiles in order", Font::title);
        return with_offers(frame, column({title, rules}, {.gap = space::tiny}), {}, std::move(offers));
    }
    // Someone who has neither moved nor chosen a strategy may not know the game.
    if ((play.game().move_count() == 0 || play.settings().few_estimates) && method.is_automatic())
        return with_offers(frame, rules, {}, std::move(offers));
    const std::string about = fmt::format("{} {}.", method.strategy->about, method.guarantee());
    return with_offers(frame, {}, caption(about), std::move(offers));
}

Element advice_of(const Frame& frame, const Play& play) {
    const Advisor& advisor = play.advisor();
    const Playback* playback = play.playback();
    if (play.is_dealing()) return column({cancellable(text("Making a puzzle…", headline_font(frame)))});
    if (const std::optional<Move> hint = play.hint())
        return planned_advice(frame, play, *hint, advisor.plan()->length(),
                              plan_text(*advisor.plan(), play.fewest_moves_left()));
    if (playback != nullptr && playback->position() < playback->length() && advisor.plan() != nullptr)
        return planned_advice(frame, play, playback->moves()[playback->position()],
                              playback->length() - playback->position(), "Slide any tile to take over.");
    if (play.wants_advice() && advisor.is_searching()) return searching_advice(frame, play);
    if (advisor.result() != nullptr && advisor.plan() == nullptr) return failed_advice(frame, play);
    return idle_advice(frame, play);
}

Element advice_card(const Frame& frame, const Play& play) {
    const Game& game = play.game();
    if (!game.is_solvable()) return card(unsolvable_advice(frame, game.puzzle()));
    const Element advice = advice_of(frame, play).grow();
    if (play.help() == HelpLevel::off || play.settings().offers_welcome) return card(advice);
    const Element picker =
        method_picker({MethodOwner::play, play.advisor().method(), game.goal().size()}, true);
    if (!frame.metrics.is_phone)
        return card(column(is_for_fingers(frame) ? Elements{advice, picker} : Elements{picker, advice}));
    const Element in_sight = at_least_high(card(advice), usual_advice_height(frame, play));
    return column({in_sight, card(picker)}, {.gap = frame.metrics.gap()});
}

std::string next_help_after(Coach::Help help) {
    switch (help) {
        case Coach::Help::aim: return "Show the way";
        case Coach::Help::route: return "Show the move";
        case Coach::Help::move: break;
    }
    return "Play it";
}

Element coach_words(const Coach& coach) {
    const StageWords& words = coach.words();
    if (coach.move()) return text(words.aim + ". " + words.route);
    if (coach.help() == Coach::Help::route) return text(words.route);
    return coach.warning().empty() ? text(words.reason) : text(coach.warning(), Font::body, Ink::bad);
}

Element coach_card(const Frame& frame, const Play& play) {
    const Coach& coach = *play.coach();
    const std::optional<Move> move = coach.move();
    const std::string aim = move ? instruction(play.game().board(), *move) : coach.words().aim;
    const Ink ink = move ? Ink::accent : Ink::open;
    const Element large = label(aim, headline_font(frame), ink);
    const Element headline = first_that_fits(
        {row({large.grow(), pill(coach.words().part, Ink::open)}), large, text(aim, Font::title, ink)});
    const auto make_button = frame.metrics.is_phone ? small_button : button;
    const Element buttons =
        row({make_button(next_help_after(coach.help()), command::AskCoach{}, Look::primary),
             make_button("Stop coaching", command::Cancel{}, Look::quiet)});
    return card(with_buttons(frame, announced(headline), announced(coach_words(coach)), buttons));
}

std::string finish_words(const Play& play, const Record& record, const Records& records) {
    const int undone = record.moves_made - play.game().move_count();
    std::string words;
    for (const std::string& sentence :
         {target_text(play.game().puzzle(), record), records.feat().empty() ? "" : records.feat() + "!",
          record.daily && records.streak().has_today ? streak_text(records.streak()) : "",
          undone > 0 && !record.kind().is_series ? fmt::format("That counts {} undone.", with_commas(undone))
                                                 : "",
          record.kind().is_series ? "" : finish_text(record), help_used_text(record.help),
          next_star_text(record)}) {
        if (!sentence.empty()) words += (words.empty() ? "" : " ") + sentence;
    }
    return words;
}

Element finish_card(const Frame& frame, const Play& play, const Record& record, const Records& records) {
    const bool is_phone = frame.metrics.is_phone;
    const bool is_against_the_clock = play.settings().speed_solving && !record.kind().is_unhurried;
    const std::string solved = "Solved in " + (is_against_the_clock ? precise_time_text(record.seconds)
                                                                    : count_of(record.moves_made, "move"));
    const Element earned = record.kind().is_series
                               ? Element()
                               : stars(record.stars(), is_phone ? space::large : frame.metrics.small_control);
    const auto headline_in = [&](Font font) { return row({text(solved, font, Ink::good).grow(), earned}); };
    const Element headline = announced(first_that_fits(
        {headline_in(is_phone ? Font::headline : Font::figure), headline_in(headline_font(frame))}));
    const auto make_button = is_phone ? small_button : button;
    const Action again = only_if(!record.kind().is_series, command::Open{play.game().puzzle()});
    const Element buttons =
        row({obvious(make_button("Next puzzle", command::NewGame{}, Look::primary)).grow(),
             make_button("Share", command::OpenDialog{dialog::Share{}}, Look::plain).grow(),
             make_button("Review", command::ReviewGame{}, Look::plain).grow(),
             make_button("Try again", again, Look::plain).grow()},
            {.gap = is_phone ? space::tiny : space::small});
    constexpr Span picture_side{72, 96};
    const Element picture =
        record.rung ? pressable(ladder_picture(*record.rung, records.rung_stars(), picture_side),
                                {.label = "Ladder"}, command::OpenDialog{dialog::Ladder{}}, Look::quiet)
                    : Element();
    const Element words =
        row({flexible(text(finish_words(play, record, records))), picture}, {.down = Place::start});
    return card(with_buttons(frame, headline, words, buttons), Ink::good);
}

}  // namespace

float usual_advice_height(const Frame& frame, const Play& play) {
    const Painter& paint = frame.paint;
    const Metrics& metrics = frame.metrics;
    const float small_line = paint.line_height(Font::caption);
    const float padding = 2 * metrics.padding().y;
    if (metrics.is_phone) return padding + 2 * small_line + space::tiny + metrics.small_control;
    const float words = paint.line_height(Font::headline) + paint.line_height(Font::body) + 2 * small_line;
    const float picker = small_line + space::tiny + metrics.control + space::small;
    return padding + words + (play.help() == HelpLevel::off ? metrics.small_control : picker);
}

Element guidance_card(const Frame& frame, const PlayModel& model, const Records& records) {
    const Play& play = model.play();
    const float height = usual_advice_height(frame, play);
    if (play.game().is_finished())
        return at_least_high(finish_card(frame, play, model.record(), records), height);
    return at_least_high(play.coach() != nullptr ? coach_card(frame, play) : advice_card(frame, play),
                         height);
}

}  // namespace tilewise::ui
