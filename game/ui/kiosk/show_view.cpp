#include "game/ui/kiosk/show_view.h"

#include <cmath>

#include "game/ui/board/picture_tiles.h"
#include "game/ui/lab/tree_art.h"

namespace tilewise::ui {
namespace {

constexpr float show_gap = 16;

/// Cuts a square of up to `most` off the left of a wide area, or the top of a tall one.
Rect cut_square(Rect& area, float most_share) {
    return area.w > area.h ? area.cut_left(std::min(area.h, area.w * most_share), 2 * show_gap)
                           : area.cut_top(std::min(area.w, area.h * most_share), 2 * show_gap);
}

/// The board that a search is examining, how many it has, and how it stands.
void draw_searcher(const Sign& sign, Rect area, const Trace& trace, Step step) {
    const Theme& theme = sign.frame.theme;
    const bool is_solved = step == trace.last_step() && trace.result() && trace.result()->solved();
    sign.write(area.cut_bottom(40),
               is_solved ? sign.words("search-solved", trace.result()->length()) : sign.words("searching"),
               Em::small, is_solved ? theme.good : theme.muted);
    sign.figure(area.cut_bottom(66 + sign.height_of("boards-examined", area.w), 6), sign.words.number(step),
                "boards-examined", is_solved ? theme.good : theme.text);
    draw_still_board(sign.frame, area, trace.board_of(trace.current_at(step)), trace.goal());
}

void draw_race(const Sign& sign, Rect area, const SearchScene& scene, double second) {
    const int count = static_cast<int>(scene.traces.size());
    const int columns = area.w > area.h ? count : count / 2;
    const auto key_of = [](const Trace& trace) {
        return "racer-" + std::string(trace.method().strategy->id);
    };
    constexpr float padding = 10;
    float about_height = 0;
    for (const auto& trace : scene.traces)
        about_height = std::max(
            about_height,
            sign.height_of(key_of(*trace) + "-about", area.column(0, columns, show_gap).w - 2 * padding));
    for (int index = 0; index < count; ++index) {
        const Trace& trace = *scene.traces[index];
        const Step step = scene.step_at(trace, second);
        const Rect rect =
            area.row(index / columns, count / columns, show_gap).column(index % columns, columns, show_gap);
        card(sign.frame, rect);
        Rect inside = rect.inset(padding);
        if (step == trace.last_step() && trace.result())
            sign.frame.paint.outline(rect, sign.frame.theme.good, card_radius, 3);
        sign.say(inside.cut_top(44), key_of(trace), Em::large);
        sign.murmur(inside.cut_top(about_height, 8), key_of(trace) + "-about");
        draw_searcher(sign, inside, trace, step);
    }
}

void draw_growing_tree(const Sign& sign, Rect area, const SearchScene& scene, double second) {
    const Trace& trace = *scene.traces.front();
    Moment moment(trace);
    moment.go_to(scene.step_at(trace, second));
    const Rect side = area.w > area.h ? area.cut_left(300, show_gap) : area.cut_bottom(400, show_gap);
    const Rect inside = card(sign.frame, side);
    draw_searcher(sign, inside.centred(inside.w, std::min(inside.h, 420.0F)), trace, moment.step());

    const Rect view = card(sign.frame, area);
    TreeCamera camera;
    camera.set_mode(TreeCamera::Mode::whole);
    camera.frame(view, *scene.layout, trace.goal().size());
    camera.ease(0, 0, 10);
    TreeArt(sign.frame, view, moment, *scene.layout, camera).draw();
}

void draw_falling_estimates(const Sign& sign, Rect area, const SolvingScene& scene, int position) {
    const Painter& paint = sign.frame.paint;
    const Theme& theme = sign.frame.theme;
    constexpr float row_height = 46;
    Rect plot = card(sign.frame, area);
    Rect key = plot.cut_bottom(4 * row_height, show_gap);
    plot = plot.inset(8);
    paint.line({plot.x, plot.bottom()}, {plot.right(), plot.bottom()}, theme.line, 2);
    const auto draw_curve = [&](const std::string& phrase, Colour colour, const auto& value_after) {
        std::vector<Point> points;
        for (int move = 0; move <= position; ++move)
            points.push_back({plot.x + plot.w * real(move) / real(scene.length()),
                              plot.bottom() - plot.h * real(value_after(move)) / real(scene.length())});
        paint.polyline(points, colour, 4);
        paint.disc(points.back(), 7, colour);
        sign.reading(key.cut_top(row_height), colour, phrase, sign.words.number(value_after(position)));
    };
    for (const SolvingScene::Curve& curve : scene.curves) {
        if (const std::string phrase = estimate_key(*curve.heuristic); sign.words.has(phrase))
            draw_curve(phrase, theme.series_colour(series_of(curve.heuristic)),
                       [&](int move) { return curve.values[move]; });
    }
    draw_curve("true-distance", theme.good, [&](int move) { return scene.length() - move; });
}

}  // namespace

void ShowView::draw_solving(const Sign& sign, Rect area, const SolvingScene& scene, double second) {
    const Board board = scene.board_at(second);
    const bool is_picture = scene.curves.empty();
    if (is_picture && area.w > area.h) area = area.centred(std::min(area.w, area.h + 340), area.h);
    board_.draw(sign.frame, cut_square(area, is_picture ? 0.72F : 0.55F),
                {.board = board,
                 .goal = scene.goal,
                 .can_slide = false,
                 .is_finished = board == scene.goal,
                 .shows_picture = is_picture,
                 .moves_a_second = scene.length() / scene.action});
    if (!is_picture) return draw_falling_estimates(sign, area, scene, scene.position_at(second));
    area = area.w > area.h ? area.centred(std::min(area.w, 560.0F), std::min(area.h, 280.0F))
                           : area.centred(area.w, std::min(area.h, 440.0F));
    draw_goal(sign.frame, cut_square(area, 0.62F), scene.goal);
    sign.figure(area, sign.words.number(scene.position_at(second)), "moves", sign.frame.theme.text);
}

void ShowView::draw_scene(const Sign& sign, Rect area, const Scene& scene, double second) {
    const std::string key = "scene-" + std::string(scene_ids.at(static_cast<std::size_t>(scene.id)));
    const bool is_wide = area.w > area.h;
    sign.say(area.cut_top(is_wide ? 58 : 120), key, Em::heading);
    sign.murmur(area.cut_top(is_wide ? 44 : 80, show_gap), key + "-about", Em::plain);
    if (const auto* solving = std::get_if<SolvingScene>(&scene.content))
        return draw_solving(sign, area, *solving, second);
    (scene.id == SceneId::race ? draw_race : draw_growing_tree)(sign, area,
                                                                std::get<SearchScene>(scene.content), second);
}

void ShowView::draw(const Sign& sign, Rect window, const Show& show, const std::string& title) {
    Frame& frame = sign.frame;
    if (std::exchange(scenes_shown_, show.scenes_shown()) != show.scenes_shown()) board_ = {};

    // Against burning in, each scene sits a little elsewhere, and the bright parts change sides.
    const auto turn = static_cast<double>(scenes_shown_);
    Rect area =
        window.inset(32, 26).moved({real(14 * std::sin(turn * 2.4)), real(12 * std::sin(turn * 1.7))});
    const bool is_wide = area.w > area.h;
    Rect foot = area.cut_bottom(is_wide ? 84 : 110, 20);
    const float width = std::min(is_wide ? 520.0F : 600.0F, foot.w);
    const bool is_on_the_left = scenes_shown_ % 2 == 1;
    const Rect invitation = is_on_the_left ? foot.cut_left(width, 20) : foot.cut_right(width, 20);
    const Rect nameplate = is_wide ? foot : area.cut_top(50, 6);

    if (const Scene* scene = show.scene()) draw_scene(sign, area, *scene, show.second());
    sign.write(nameplate, title, Em::large, frame.theme.muted, is_on_the_left ? Align::right : Align::left);
    sign.button(invitation, "invitation", Look::primary);

    constexpr double fade = 0.4;
    const double left = show.scene() != nullptr ? show.scene()->seconds() - show.second() : fade;
    const double edge = std::min(show.second(), std::abs(left));
    if (edge < fade) frame.paint.fill(window, faded(frame.theme.background, real(1 - edge / fade)));
    frame.sound.reset();
    frame.redraw_in(1.0 / 30);
}

}  // namespace tilewise::ui
