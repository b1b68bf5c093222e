#include "game/ui/lab/lab_cards.h"

#include "game/ui/kit/widgets.h"
#include "game/ui/lab/tree_art.h"
#include "solver/support/words.h"

namespace tilewise::ui {
namespace {

/// Room for four lines at least, so that the lists below seldom shift.
float sentence_height(const Frame& frame, const Lab& lab, float width) {
    return std::max(80.0F, frame.paint.height_of(lab.narration().sentence, Font::caption, width) + 2);
}

/// The end of a path, since it can be as long as the tree is large.
std::string last_moves_text(const Trace& trace, NodeId id) {
    constexpr std::size_t most_shown = 44;
    std::string letters;
    for (; trace[id].g > 0 && letters.size() < most_shown; id = trace[id].parent)
        letters += letter_of(trace[id].move);
    return (trace[id].g > 0 ? "…" : "") + std::string(letters.rbegin(), letters.rend());
}

}  // namespace

float rules_card_height(const Frame& frame, const Lab& lab, Rect room) {
    return 56 + real(rules_of(lab.method()).size()) * (room.h < 600 ? 21.0F : 24.0F) +
           sentence_height(frame, lab, room.w - 40);
}

void draw_rules_card(const Frame& frame, Rect rect, const Lab& lab) {
    const Painter& paint = frame.paint;
    const Theme& theme = frame.theme;
    Rect area = card(frame, rect);
    paint.text(area.cut_top(24, 2), fmt::format("What {} does", lab.method().strategy->label), Font::title,
               theme.text);
    const Rect told = area.cut_bottom(sentence_height(frame, lab, area.w), 6);
    const std::vector<Rule> rules = rules_of(lab.method());
    for (int index = 0; index < std::ssize(rules); ++index) {
        Rect row = area.row(index, static_cast<int>(rules.size()));
        const bool is_lit = lab.moment() != nullptr && rules[index].phase == lab.narration().phase;
        if (is_lit) paint.fill(row.inset(-8, 0), faded(theme.accent, 0.16F), 6);
        paint.text(row.cut_left(16), std::to_string(index + 1), Font::caption_bold,
                   is_lit ? theme.accent : theme.muted);
        paint.text(row.inset(-3, 0).moved({3, 0}), rules[index].text, Font::caption,
                   is_lit ? theme.accent : theme.muted);
    }
    if (lab.moment() != nullptr) paint.paragraph(told, lab.narration().sentence, Font::caption, theme.text);
}

void draw_list_card(Frame& frame, Rect rect, Lab& lab, std::size_t list, Scroller& scroller) {
    const Painter& paint = frame.paint;
    const Theme& theme = frame.theme;
    const IdScope scope(static_cast<int>(list));
    const Moment& moment = *lab.moment();
    const Moment::List& info = moment.lists()[list];
    Rect area = card(frame, rect);
    Rect top = area.cut_top(24, 2);
    paint.text(top, with_commas(info.size), Font::label, info.is_waiting ? theme.open : theme.muted,
               Align::right);
    paint.text(top.cut_left(paint.width_of(info.name, Font::title), 8), info.name, Font::title, theme.text);
    paint.text(top.moved({0, 1}), info.order, Font::caption, theme.muted);
    if (info.size == 0) return paint.text(area, "Empty", Font::caption, theme.muted, Align::centre);

    area = area.inset(-6, -2);
    const int columns = std::max(1, static_cast<int>((area.w - 20) / 74));
    std::vector<SmallBoard> boards;
    const auto rows = static_cast<std::int64_t>((info.size + columns - 1) / columns);
    scroller.draw(frame, area, rows, std::min(area.h, 72.0F), [&](Rect row, std::int64_t index) {
        int column = 0;
        for (const NodeId id : moment.members(list, index * columns, columns)) {
            const IdScope column_scope(column);
            Rect place = row.column(column++, columns).cut_top(std::min(row.h, 84.0F));
            const Touch touch = sense(frame, place, "node");
            if (touch.clicked) frame.defer([&lab, id] { lab.pick(id); });
            if (touch.hovered || id == lab.picked())
                paint.fill(place, faded(theme.text, id == lab.picked() ? 0.2F : 0.08F), 7);
            const bool is_closed = !info.is_waiting && moment.lists().size() > 1;
            paint.text(
                place.cut_bottom(18).inset(-4, 0),
                is_closed ? "#" + with_commas(moment.trace()[id].examined) : score_text(moment.trace(), id),
                Font::caption, theme.muted, Align::centre);
            boards.push_back({moment.trace().board_of(id), place.inset(4, 1).moved({0, 2}),
                              state_tiles(theme, moment.state_of(id))});
        }
    });
    draw_small_boards(frame, boards);
}

void draw_picked_card(Frame& frame, Rect rect, Session& session) {
    const Painter& paint = frame.paint;
    const Theme& theme = frame.theme;
    Lab& lab = session.lab;
    const Moment& moment = *lab.moment();
    const Trace& trace = moment.trace();
    const NodeId id = lab.picked();
    const TraceNode& node = trace[id];
    const Puzzle puzzle{trace.board_of(id), trace.goal(), "From the Lab"};

    Rect area = card(frame, rect);
    draw_still_board(frame, area.cut_left(area.h, 14), puzzle.start, puzzle.goal);
    Rect buttons = area.cut_right(132, 8);
    if (icon_button(frame, buttons.cut_top(36).cut_right(36).moved({8, -4}), Icon::close,
                    {.look = Look::quiet}))
        frame.defer([&lab] { lab.pick(no_node); });
    if (button(frame, buttons.cut_bottom(40), "Play this board", {.enabled = puzzle.start != puzzle.goal}))
        frame.defer([&session, puzzle] { session.play_on(puzzle); });

    const std::string order =
        node.examined <= moment.step() ? fmt::format("#{} · ", with_commas(node.examined)) : "";
    paint.text(area.cut_top(24), order + std::string(state_text(trace.procedure(), moment.state_of(id))),
               Font::title, theme.text);
    std::string values = fmt::format("g = {}", with_commas(node.g));
    if (trace.method().strategy->is_informed()) values += fmt::format(" · h = {}", node.h);
    if (score_text(trace, id).starts_with('f')) values += " · " + score_text(trace, id);
    paint.text(area.cut_top(24), fmt::format("{} · made in step {}", values, with_commas(node.made)),
               Font::body, theme.text);
    const char* const root = node.from_goal ? "goal" : "start";
    paint.paragraph(area,
                    node.g == 0
                        ? fmt::format("This is the {}.", root)
                        : fmt::format("The blank's path from the {}: {}", root, last_moves_text(trace, id)),
                    Font::caption, theme.muted);
}

}  // namespace tilewise::ui
