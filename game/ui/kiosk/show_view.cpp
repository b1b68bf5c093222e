#include "game/ui/kiosk/show_view.h"

#include <cmath>

#include "game/ui/board/picture_tiles.h"
#include "game/ui/kiosk/fittings.h"
#include "game/ui/kiosk/readings.h"
#include "game/ui/kiosk/scene_charts.h"
#include "game/ui/kit/cards.h"

namespace tilewise::ui {
namespace {

constexpr float show_gap = 16;

/// A scene at one moment, and how it is to be set.
struct Staging {
    const Lettering& lettering;
    double second;
    BoardView& board;
};

/// Two parts side by side, of which the first would be this wide, or else one over the other.
Element pair_of(Shape shape, const Element& first, float width, const Element& second) {
    if (shape != Shape::wide) return column({first.grow(0), second.grow()}, {.gap = show_gap});
    return row({with_width(first.grow(0), {width / 2, width}), with_width(second.grow(), {width / 2, width})},
               {.gap = show_gap, .down = Place::stretch});
}

/// The board that a search is examining, how many it has, and how it stands.
Element searcher(const Staging& staging, const SearchScene& scene, const Trace& trace, bool is_side_by_side) {
    constexpr float board_side = 280;
    const Lettering& lettering = staging.lettering;
    const Phrasebook& words = lettering.words;
    const auto ending_of = [&](const Trace& each) {
        return each.result() && each.result()->solved() ? words("search-solved", each.result()->length())
                                                        : "";
    };
    std::vector<std::string> states{words("searching")};
    for (const auto& each : scene.traces) states.push_back(ending_of(*each));

    const Step step = scene.step_at(trace, staging.second);
    const bool is_solved = step == trace.last_step() && trace.result() && trace.result()->solved();
    const Element board = still_board(trace.board_of(trace.current_at(step)), trace.goal(),
                                      {lettering.sizes.least_board, board_side});
    const Element count =
        lettering.figure(step, "boards-examined", is_solved ? Ink::good : Ink::plain, scene.most_steps());
    const Element state = lettering.write_among(is_solved ? ending_of(trace) : words("searching"), states,
                                                smallest_kiosk_font, is_solved ? Ink::good : Ink::muted);
    const ColumnStyle close{.gap = space::tiny, .down = Place::centre};
    if (!is_side_by_side) return column({board, count, state}, close);
    // Beside a small board the words need all the rest.
    if (lettering.is_cramped())
        return row({with_width(board, Span::exactly(lettering.sizes.least_board)),
                    column({count, state}, close).grow()},
                   {.down = Place::stretch});
    return column({row({board.grow(), count.grow()}, {.down = Place::stretch}), state}, close);
}

Element race_view(const Staging& staging, const SearchScene& scene) {
    const Lettering& lettering = staging.lettering;
    std::vector<std::string> names;
    std::vector<std::string> abouts;
    for (const auto& trace : scene.traces) {
        const std::string key = "racer-" + std::string(trace->method().strategy->id);
        names.push_back(lettering.words(key));
        abouts.push_back(lettering.words(key + "-about"));
    }
    Elements cards;
    for (std::size_t index = 0; index < scene.traces.size(); ++index) {
        const Trace& trace = *scene.traces[index];
        const bool is_over = scene.step_at(trace, staging.second) == trace.last_step() && trace.result();
        const Element content =
            column({lettering.write_among(names[index], names, lettering.sizes.large),
                    lettering.write_among(abouts[index], abouts, smallest_kiosk_font, Ink::muted),
                    searcher(staging, scene, trace, staging.lettering.shape == Shape::squat).grow()},
                   {.gap = space::tiny});
        cards.push_back(
            with_width(card(content, is_over ? std::optional<Ink>(Ink::good) : std::nullopt), {}));
    }
    const int count = static_cast<int>(cards.size());
    return grid(
        std::move(cards),
        {.gap = show_gap, .most_columns = staging.lettering.shape == Shape::wide ? count : count / 2});
}

Element tree_view(const Staging& staging, const SearchScene& scene) {
    constexpr float side_width = 320;
    const Trace& trace = *scene.traces.front();
    const Step step = scene.step_at(trace, staging.second);
    const bool is_wide = staging.lettering.shape == Shape::wide;
    const Element side = card(searcher(staging, scene, trace, !is_wide));
    const Span least = Span::exactly(2 * staging.lettering.sizes.least_board);
    const Element tree = card(canvas({least, least}, [&scene, step](Frame& frame, Rect area) {
        draw_growing_tree(frame, area, scene, step);
    }));
    if (is_wide) return pair_of(Shape::wide, side, side_width, tree);
    return column({tree.grow(), side}, {.gap = show_gap});
}

Element solving_board(const Staging& staging, const SolvingScene& scene, bool is_picture) {
    const Board board = scene.board_at(staging.second);
    const Element view = staging.board.view({.board = board,
                                             .goal = scene.goal,
                                             .can_slide = false,
                                             .is_finished = board == scene.goal,
                                             .shows_picture = is_picture,
                                             .moves_a_second = scene.length() / scene.action});
    return at_least(view, {}, Span::exactly(2 * staging.lettering.sizes.least_board));
}

Element estimates_view(const Staging& staging, const SolvingScene& scene) {
    constexpr float board_width = 540;
    constexpr float plot_height = 260;
    const Lettering& lettering = staging.lettering;
    const int position = scene.position_at(staging.second);
    std::vector<const SolvingScene::Curve*> curves;
    std::vector<Reading> readings;
    for (const SolvingScene::Curve& curve : scene.curves) {
        if (!is_shown_to_visitors(lettering.words, *curve.heuristic)) continue;
        curves.push_back(&curve);
        readings.push_back({curve.heuristic, lettering.words.number(curve.values[position])});
    }
    readings.push_back({nullptr, lettering.words.number(scene.length() - position)});
    const Element plot = canvas({{}, {lettering.sizes.least_board / 2, plot_height}},
                                [&scene, curves, position](Frame& frame, Rect area) {
                                    draw_falling_curves(frame, area, scene, curves, position);
                                });
    return pair_of(staging.lettering.shape, solving_board(staging, scene, false), board_width,
                   card(column({plot.grow(), readings_list(lettering, readings)})));
}

Element picture_view(const Staging& staging, const SolvingScene& scene) {
    constexpr float board_width = 540;
    constexpr float goal_side = 260;
    const Lettering& lettering = staging.lettering;
    const Element board = solving_board(staging, scene, true);
    const Element goal = goal_picture(scene.goal, {lettering.sizes.least_board, goal_side});
    const Element moves = lettering.figure(scene.position_at(staging.second), "moves", {}, scene.length());
    const RowStyle centred{.gap = 2 * show_gap, .across = Place::centre, .down = Place::stretch};
    if (staging.lettering.shape != Shape::wide)
        return column({board, row({goal, moves}, centred)}, {.gap = show_gap});
    return row({with_width(board.grow(0), {goal_side, board_width}),
                column({goal, moves}, {.gap = show_gap, .down = Place::centre})},
               centred);
}

Element scene_content(const Staging& staging, const Scene& scene) {
    switch (scene.id) {
        case SceneId::race: return race_view(staging, std::get<SearchScene>(scene.content));
        case SceneId::tree: return tree_view(staging, std::get<SearchScene>(scene.content));
        case SceneId::estimates: return estimates_view(staging, std::get<SolvingScene>(scene.content));
        case SceneId::picture: break;
    }
    return picture_view(staging, std::get<SolvingScene>(scene.content));
}

Element scene_view(const Staging& staging, const Scene* scene) {
    if (scene == nullptr) return spacer();
    const Lettering& lettering = staging.lettering;
    const std::string key = "scene-" + id_of(scene->id);
    const Element headings =
        column({lettering.heading(key),
                lettering.write(lettering.words(key + "-about"), lettering.sizes.plain, Ink::muted)},
               {.gap = space::tiny});
    return column({headings, scene_content(staging, *scene).grow()}, {.gap = show_gap}).grow();
}

Element show_page(const Staging& staging, const Kiosk& kiosk) {
    constexpr float invitation_width = 520;
    const Lettering& lettering = staging.lettering;
    const bool invites_on_the_left = kiosk.show().scenes_shown() % 2 == 1;
    const Element invitation = at_least(lettering.button("invitation", command::kiosk::Wake{}, Look::primary),
                                        {0, invitation_width});
    const Element scene = scene_view(staging, kiosk.show().scene());
    const Element languages = lettering.is_cramped() ? Element() : language_options(lettering);
    const Element invitations =
        row({invitation, languages ? Element() : language_button(lettering)}, {.down = Place::stretch});
    if (lettering.shape == Shape::tall)
        return column({masthead(lettering), scene,
                       placed(invitations, invites_on_the_left ? Place::start : Place::end), languages},
                      {.gap = show_gap});
    Elements foot{invitations, spacer(), masthead(lettering)};
    if (!invites_on_the_left) std::ranges::reverse(foot);
    return column({scene, row(std::move(foot)), languages}, {.gap = show_gap});
}

/// How much of a scene is hidden, as it comes and goes.
float veil_of(const Show& show) {
    constexpr double fade = 0.4;
    const double left = show.scene() != nullptr ? show.scene()->seconds() - show.second() : fade;
    return real(1 - std::min({show.second(), std::abs(left), fade}) / fade);
}

}  // namespace

void ShowView::draw(Frame& frame, Rect room, const Kiosk& kiosk) {
    const Show& show = kiosk.show();
    if (std::exchange(scenes_shown_, show.scenes_shown()) != show.scenes_shown()) board_ = {};

    // Against burning in, each scene sits a little elsewhere, and the bright parts change sides.
    constexpr Point most_drift{14, 12};
    const auto turn = static_cast<double>(scenes_shown_);
    room = room.moved({most_drift.x * real(std::sin(turn * 2.4)), most_drift.y * real(std::sin(turn * 1.7))});

    const Element page = fitted_page(frame, room, kiosk, [&](const Lettering& lettering) {
        return show_page({lettering, show.second(), board_}, kiosk);
    });
    page.draw(frame, room);
    if (const float veil = veil_of(show); veil > 0)
        frame.paint.fill(frame.record.window, faded(frame.theme.background, veil));
    frame.outcome.sound.reset();
    frame.redraw_in(1.0 / 30);
}

}  // namespace tilewise::ui
