#include "game/ui/dialogs/dialogs.h"
#include "game/ui/my_puzzle/my_puzzle_screen.h"

namespace tilewise::ui {
namespace {

Element way_switch(const MyPuzzle& model) {
    return switch_between<Way>(
        tr_in("to solve a puzzle", "Way"),
        {{tr_in("a way to solve a puzzle", "Shortest"), Way::shortest}, {tr("Coach"), Way::coach}},
        model.way(), sending<mine::ChooseWay>);
}

std::string place_in(const Route* route) {
    if (route == nullptr) return tr("Solving…");
    if (route->is_finished()) return tr_in("no steps are left", "Done");
    // Translators: a noun: one push of a run of tiles.
    return tr("Slide {number} of {total}",
              {{"number", with_commas(route->position() + 1)}, {"total", with_commas(route->length())}});
}

double share_done(const MyPuzzle& model) {
    const Route* const route = model.route();
    if (route == nullptr) return model.tables_built().value_or(0);
    return static_cast<double>(route->position()) / std::max(1, route->length());
}

Element instruction_lines(const Frame& frame, const MyPuzzle& model) {
    const Route* const route = model.route();
    std::string now = tr("Finding the way…");
    // Translators: the first puzzle.
    std::string next = model.tables_built() ? tr("The first of this size takes a few seconds.") : "";
    if (route != nullptr && route->is_finished()) {
        now = tr("Solved!");
        next = summary_of(*route);
    } else if (route != nullptr) {
        // The Coach numbers a picture's pieces, and a number must not be a count as well.
        const Directions directions =
            model.way() == Way::coach ? Directions{model.draft().numbering()} : model.directions();
        now = directions.instruction(route->slides()[route->position()]);
        next = directions.coming(*route);
    }
    const Font large = frame.metrics.is_phone ? Font{28, true} : Font{40, true};
    const Ink ink = route == nullptr ? Ink::muted : route->is_finished() ? Ink::good : Ink::accent;
    // The place is told too, or the same instruction twice running would be told once.
    const std::string words = tr("{name}: {value}", {{"name", place_in(route)}, {"value", now}});
    const Element told =
        canvas({}, [words](Frame& drawn, Rect) { drawn.record.announcements.push_back(words); });
    return column(
        {layers({text(now, large, ink, Align::centre), told}), steady_text(frame, next, 1, Ink::muted)},
        {.gap = space::tiny});
}

Element coach_lines(const Frame& frame, const MyPuzzle& model) {
    if (model.way() != Way::coach) return {};
    const StageWords words = model.stage_words();
    const std::string aim =
        words.aim.empty() ? "" : tr("{name}: {value}", {{"name", words.part}, {"value", words.aim}});
    const Element lines =
        column({text(aim, Font::label, Ink::open, Align::centre), caption(words.reason, Align::centre)},
               {.gap = space::tiny / 2});
    return at_least_high(lines,
                         frame.paint.line_height(Font::label) + 3 * frame.paint.line_height(Font::caption));
}

Element side_buttons(const MyPuzzle& model) {
    if (model.is_playing()) {
        const int seconds = model.seconds_a_slide();
        // Translators: names a number that can be raised and lowered.
        return whole_stepper(tr("the wait"), tr("{seconds} s for each slide", {{"seconds", seconds}}),
                             seconds, 1, OwnProgress::slowest_pace, sending<mine::SetPace>);
    }
    const Route* const route = model.route();
    const auto quiet = [](std::string words, Action action) {
        const Element face = padded(text(words, Font::caption_bold, {}, Align::centre), {space::tiny, 0});
        return pressable(face, {.label = std::move(words)}, std::move(action), Look::quiet).grow();
    };
    const bool is_finished = route != nullptr && route->is_finished();
    return row({quiet(tr("All steps"), only_if(route != nullptr, command::OpenDialog{dialog::MySteps{}})),
                // Translators: my real puzzle. Room is tight.
                quiet(tr("Mine looks different"), mine::Mend{}),
                is_finished ? Element() : quiet(tr("Another puzzle"), mine::StartAgain{})},
               {.gap = space::none, .down = Place::stretch});
}

Element step_row(const Frame& frame, const MyPuzzle& model) {
    const Route* const route = model.route();
    const bool is_finished = route != nullptr && route->is_finished();
    const bool has_more = route != nullptr && !is_finished;
    const Element back =
        big_button(frame, tr_in("one step back", "Back"),
                   only_if(route != nullptr && route->position() > 0, mine::Step{-1}), Look::plain);
    const Element play =
        icon_button(model.is_playing() ? Icon::pause : Icon::play,

                    model.is_playing() ? tr("Pause")
                                       // Translators: goes through the steps without being tapped.
                                       : tr("Play by itself"),
                    only_if(has_more, mine::TogglePlaying{}));
    const Element next = big_button(frame, tr_in("one step on", "Next"), only_if(has_more, mine::Step{1}));
    return row({flexible(back).grow(2), at_least(play, Span::exactly(52)), flexible(next).grow(5)},
               {.down = Place::stretch});
}

BoardScene scene_of(const MyPuzzle& model) {
    const Route* const route = model.route();
    BoardScene scene{.board = model.draft().board().value(),
                     .goal = model.draft().goal(),
                     .can_slide = false,
                     .is_finished = route != nullptr && route->is_finished(),
                     .pieces = model.pieces(),
                     .numbers_pieces = model.way() == Way::coach,
                     .numbering = model.draft().numbering()};
    if (route != nullptr && !route->is_finished()) scene.slide = route->slides()[route->position()].moves();
    return scene;
}

}  // namespace

PageParts follow_page(const Frame& frame, const MyPuzzle& model, BoardView& board) {
    const Route* const route = model.route();
    const bool is_finished = route != nullptr && route->is_finished();
    // Not where Next is, since a hand that taps on must not put the puzzle away.
    const Element aside =
        is_finished ? button(tr("Another puzzle"), mine::StartAgain{}, Look::primary) : way_switch(model);
    return {.heading = column({page_heading(place_in(route), aside), progress_bar(share_done(model))},
                              {.gap = space::tiny}),
            .stage = board.view(scene_of(model)),
            .below = column({instruction_lines(frame, model), coach_lines(frame, model)}),
            .footer = column({side_buttons(model), step_row(frame, model)}, {.gap = space::tiny})};
}

DialogView view_of(const dialog::MySteps& /*state*/, const Session& session) {
    constexpr float width = 560;
    constexpr float least_step_width = 230;
    const auto& model = session.get<MyPuzzle>();
    const std::string title = tr("All steps");
    // Translators: no steps of a solution.
    if (model.route() == nullptr) return {title, width, text(tr("There are none yet."))};
    const Route& route = *model.route();
    const Directions directions = model.directions();
    const auto step = [&route, directions](std::ptrdiff_t index) {
        const auto slide = static_cast<int>(index);
        const Font digits = Font::caption.counting();
        const std::string number = with_commas(slide + 1);
        const std::string instruction = directions.instruction(route.slides()[slide]);
        const Element place = layers(
            {room_for(with_commas(route.length()), digits), label(number, digits, Ink::muted, Align::right)});
        const Element line = row({place, flexible(text(instruction, Font::caption_bold, &Theme::text))},
                                 {.gap = space::medium});
        return pressable(padded(line, {space::small, space::tiny}),
                         {.label = tr("{name}: {value}", {{"name", number}, {"value", instruction}})},
                         Action(command::CloseDialog{}).then(mine::Seek{slide}),
                         slide == route.position() ? Look::selected : Look::quiet);
    };
    const Action copy = lazily([&route, directions] { return command::Copy{directions.as_text(route)}; });
    const Action print = lazily([&route, directions] {
        return command::Print{{"my-puzzle.html", [route, directions] { return directions.as_page(route); }}};
    });
    return {title, width,
            column({caption(summary_of(route)), tiled_list(route.length(), least_step_width, step)}),
            grid({button(tr_in("a verb", "Copy"), copy), button(tr("Print"), print)})};
}

}  // namespace tilewise::ui
