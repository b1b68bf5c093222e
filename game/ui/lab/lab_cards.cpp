#include "game/ui/lab/lab_screens.h"
#include "solver/puzzle/solvability.h"

namespace tilewise::ui {
namespace {

/// More than one needs. With a bound, its letters may be broken where they do not fit a line.
constexpr int lines_of_a_path = 6;

/// The end of a path, since it can be as long as the tree is large.
std::string last_moves_text(const Trace& trace, NodeId id, std::size_t most_shown) {
    std::string letters;
    for (; trace[id].depth > 0 && letters.size() < most_shown; id = trace[id].parent)
        letters += letter_of(trace[id].move);
    return (trace[id].depth > 0 ? "…" : "") + std::string(letters.rbegin(), letters.rend());
}

std::string picked_path_text(const Trace& trace, NodeId id, std::size_t most_shown) {
    if (trace[id].depth == 0) return trace[id].from_goal ? tr("This is the goal.") : tr("This is the start.");
    const Filling moves{"moves", last_moves_text(trace, id, most_shown)};
    return trace[id].from_goal ? tr("The blank's path from the goal: {moves}", {moves})
                               : tr("The blank's path from the start: {moves}", {moves});
}

std::string picked_values_text(const Trace& trace, NodeId id) {
    std::string values = fmt::format("g = {}", with_commas(trace[id].g));
    if (trace.method().strategy->is_informed()) values += fmt::format(" · h = {}", value_text(trace[id].h));
    if (score_text(trace, id).starts_with('f')) values += " · " + score_text(trace, id);
    // Translators: of a node.
    return isolated(values) + " · " + tr("made in step {step}", {{"step", with_commas(trace[id].made)}});
}

/// Draws all of a list's cell but its board, which it returns.
SmallBoard draw_list_cell(Frame& frame, Rect place, const Lab& lab, std::size_t list, std::size_t index) {
    const Theme& theme = frame.theme;
    const Moment& moment = *lab.moment();
    const Trace& trace = moment.trace();
    const Moment::List& info = moment.lists()[list];
    const NodeId id = moment.members(list, index, 1).front();
    const bool is_closed = !info.is_waiting && moment.lists().size() > 1;
    std::string words = is_closed ? "#" + with_commas(trace[id].examined) : score_text(trace, id);
    const bool is_picked = id == lab.picked();
    const Touch touch = interact(
        frame, place, {Role::node, fmt::format("{} {}", info.name, index + 1), words, true, is_picked});
    if (touch.clicked) frame.send(command::lab::Pick{id});
    if (touch.hovered || is_picked)
        frame.paint.fill(place, faded(theme.text, is_picked ? 0.2F : 0.08F), control_radius);
    if (frame.paint.width_of(words, Font::caption) > place.w) std::erase(words, ' ');
    const Rect foot = place.cut_bottom(frame.paint.line_height(Font::caption));
    frame.paint.text(foot, words, Font::caption, theme.muted, Align::centre);
    place.cut_top(space::tiny / 2);
    return {trace.board_of(id), place, state_tiles(theme, moment.state_of(id))};
}

Element list_cells(const Frame& frame, const Lab& lab, std::size_t list, float cell_height) {
    constexpr float cell_width_in_ems = 5.4F;
    // The boards are drawn together after their cells, for the sake of draw_small_boards().
    const auto boards = std::make_shared<std::vector<SmallBoard>>();
    const auto cell_at = [&lab, list, boards, cell_height](std::ptrdiff_t index) {
        return canvas(
            {.height = Span::exactly(cell_height)}, [&lab, list, boards, index](Frame& now, Rect rect) {
                SmallBoard board = draw_list_cell(now, rect, lab, list, static_cast<std::size_t>(index));
                if (!rect.within(now.record.clip).is_empty()) boards->push_back(std::move(board));
            });
    };
    const Element cells = tiled_list(static_cast<std::ptrdiff_t>(lab.moment()->lists()[list].size),
                                     cell_width_in_ems * frame.paint.em_of(Font::caption), cell_at,
                                     {.rows_wanted = 1, .key = lab.search_number()});
    return layers({cells, canvas({}, [boards](Frame& now, Rect rect) {
                       const Painter::Clip clip(now.paint, rect, Movement::scrolls);
                       draw_small_boards(now, *boards);
                   })});
}

Element unsolvable_notice(const Frame& frame, const Puzzle& puzzle) {
    constexpr Span board_side{72, 150};
    const std::string reason = sentences(
        {why_unsolvable(puzzle.start, puzzle.goal), reachable_goals_text(puzzle.start),
         tr("A search that keeps every board ends when it has met all that it can reach: on 3×3, 181,440.")});
    const bool is_phone = frame.metrics.is_phone;
    const Element words = column(
        {still_board(puzzle.start, puzzle.goal, is_phone ? Span::exactly(board_side.least) : board_side),
         text(tr("This puzzle cannot be solved"), is_phone ? Font::title : Font::headline, Ink::bad,
              Align::centre),
         text(reason, Font::body, {}, Align::centre)},
        {.gap = frame.metrics.gap()});
    Elements offers = offers_for_unsolvable(puzzle);
    offers.push_back(small_button(tr("Search anyway"), command::lab::SearchAnyway{}));
    const Element buttons = grid(std::move(offers), {.gap = space::tiny});
    return column({scrolling(words), buttons}, {.gap = frame.metrics.gap()});
}

}  // namespace

Element lab_rules(const Lab& lab) {
    std::vector<TableRow> rows;
    for (Rule& rule : rules_of(lab.method())) {
        const bool is_lit = lab.moment() != nullptr && rule.phase == lab.narration().phase;
        const Ink ink = is_lit ? Ink::accent : Ink::muted;
        const Element numbered =
            row({label(std::to_string(rows.size() + 1), Font::caption_bold.counting(), ink),
                 text(std::move(rule.text), Font::caption, ink).grow()},
                {.down = Place::start});
        TableRow line{{padded(numbered, {0, space::tiny / 2}).grow()}};
        if (is_lit) {
            line.behind = canvas({}, [](Frame& frame, Rect rect) {
                frame.paint.fill(rect, faded(frame.theme.accent, 0.16F), control_radius);
            });
        }
        rows.push_back(std::move(line));
    }
    const std::string order = find_option("order")->stated(lab.method().as_followed());
    return column(
        {text(tr("What {strategy} does", {{"strategy", lab.method().strategy->label}}), Font::title),
         table(std::move(rows), {.row_height = {0, 24}, .overhang = space::small}),
         order.empty() ? Element() : caption(as_sentence(order))},
        {.gap = space::tiny / 2});
}

Element lab_narration(const Frame& frame, const Lab& lab, int lines) {
    const Narration& told = lab.narration();
    const Element room =
        canvas({.height = Span::exactly(real(lines) * frame.paint.line_height(Font::caption))}, nullptr);
    const Element sentence = text(sentences({told.sentence, told.tie}), Font::caption);
    return layers({room, column({lab.is_moving() ? sentence : announced(sentence)})});
}

Element lab_terms(const Lab& lab) {
    if (lab.counts().examined > 0) return {};
    const Method& method = lab.method();
    const std::string lists =
        method.keeps_open_list()
            ? tr("OPEN holds the boards that wait to be examined, and CLOSED those that have been.")
            : "";
    return caption(sentences(
        {lists, values_meaning(method), tr("U, D, L and R say where the blank goes, not the tile.")}));
}

Element node_list(const Frame& frame, const Lab& lab, std::size_t list) {
    constexpr float board_side = 60;
    const Moment::List& info = lab.moment()->lists()[list];
    const Element heading = row(
        {label(info.name, Font::title), caption(info.order), spacer(),
         label(with_commas(info.size), Font::label.counting(), info.is_waiting ? Ink::open : Ink::muted)});
    const float cell_height = board_side + frame.paint.line_height(Font::caption);
    const Element body = info.size == 0 ? caption(tr_in("a list", "Empty"), Align::centre)
                                        : list_cells(frame, lab, list, cell_height);
    return column({heading, at_least_high(body, cell_height).grow()}, {.gap = space::tiny / 2}).grow();
}

Element picked_card(const Frame& frame, const Lab& lab) {
    if (lab.picked() == no_node) return {};
    const bool is_phone = frame.metrics.is_phone;
    const float board_side = is_phone ? 64 : 104;
    const std::size_t most_moves_shown = is_phone ? 16 : 28;
    const Moment& moment = *lab.moment();
    const Trace& trace = moment.trace();
    const NodeId id = lab.picked();
    // Translators: where a board came from.
    const Puzzle puzzle{trace.board_of(id), trace.goal(), Origin::Kind::lab};

    const std::string order =
        trace[id].examined <= moment.step() ? isolated("#" + with_commas(trace[id].examined)) + " · " : "";
    const Element title = text(order + std::string(state_text(trace.method(), moment.state_of(id))),
                               is_phone ? Font::label : Font::title);
    const Element values = text(picked_values_text(trace, id), is_phone ? Font::caption : Font::body);
    const Element path =
        abridged(picked_path_text(trace, id, most_moves_shown), lines_of_a_path, Font::caption, Ink::muted);
    const Element board = still_board(puzzle.start, puzzle.goal, Span::exactly(board_side));
    const Element close =
        // Translators: unselect it.
        icon_button(Icon::close, tr("Let go of the node"), command::lab::Pick{no_node}, Look::quiet);
    const Element play =
        button(tr("Play this board"), only_if(puzzle.start != puzzle.goal, command::PlayPuzzle{puzzle}));
    if (is_phone) {
        const Element words = flexible(column({title, values}, {.gap = space::none}));
        return card(column(
            {scrolling(column({row({board, words}), path}, {.gap = space::tiny})), row({play.grow(), close})},
            {.gap = space::tiny}));
    }
    const Element words = flexible(column({title, values, path}, {.gap = space::tiny}));
    const Element buttons = unbroken(column({placed(close, Place::end), spacer(), play}));
    return card(row({board, words, buttons}, {.gap = space::medium, .down = Place::stretch}));
}

Element waiting_card(const Frame& frame, const Lab& lab) {
    constexpr float widest_in_ems = 33;
    Element content;
    if (lab.stage() == Lab::Stage::needs_consent) {
        content = unsolvable_notice(frame, lab.puzzle());
    } else if (lab.stage() == Lab::Stage::failed) {
        content = scrolling(text(lab.fault(), Font::prose, Ink::bad, Align::centre));
    } else {
        const std::optional<double> tables = lab.tables_built();
        content = column(
            {text(tables ? tr("Building tables…") : tr("Searching…"), Font::title, Ink::muted, Align::centre),
             tables ? placed(progress_bar(*tables), Place::centre) : Element()});
    }
    return card(placed(content, Place::centre, Place::centre, widest_in_ems * frame.paint.em_of(Font::body)))
        .grow();
}

}  // namespace tilewise::ui
