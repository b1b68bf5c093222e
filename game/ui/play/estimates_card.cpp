#include "game/ui/play/estimates_card.h"

#include <algorithm>
#include <functional>

#include "game/model/play/captions.h"
#include "game/ui/kit/widgets.h"
#include "solver/support/words.h"

namespace tilewise::ui {
namespace {

constexpr float heading_height = 28;
constexpr float footer_height = 38;
constexpr float label_width = 132;

/// Cuts any row of the card into the same columns.
struct Columns {
    Columns(Rect row, int moves, float number_width) {
        for (int i = 0; i < moves; ++i) after.insert(after.begin(), row.cut_right(number_width));
        if (moves > 0) row.cut_right(8);
        now = row.cut_right(number_width);
        whole_label = row;
        label = row.cut_left(label_width);
        bar = row.centred(row.w, 10);
    }

    Rect whole_label;
    Rect label;
    Rect bar;
    Rect now;
    std::vector<Rect> after;
};

struct Row {
    std::string_view label;
    Colour colour;
    std::function<Bounds(const Reading&)> value;
    bool is_truth = false;
};

/// The value at which the bars are full.
float bar_range(const Analysis& analysis) {
    return std::max(1.0F, real(analysis.now().distance.least) * 1.3F);
}

/// The bounds where a column has room for them, else only the lower.
void draw_value(const Frame& frame, Rect rect, Bounds value, Font font, Colour colour) {
    std::string text = bounds_text(value);
    if (!value.is_exact() && frame.paint.width_of(text, font) > rect.w) text = "≥" + with_commas(value.least);
    frame.paint.text(rect.inset(-4, 0).moved({-4, 0}), text, font, colour, Align::right);
}

void draw_row(const Frame& frame, const Columns& columns, const Row& row, const Play& play) {
    const Painter& paint = frame.paint;
    const Theme& theme = frame.theme;
    const Analysis& analysis = play.analysis();
    paint.text(columns.label, row.label, row.is_truth ? Font::label : Font::body, theme.text);
    if (row.is_truth && !play.game().is_solvable())
        return paint.text(columns.now, "∞", Font::label, theme.text, Align::right);
    const Bounds now = row.value(analysis.now());
    Rect now_room = columns.now;
    if (!now.is_exact()) {
        now_room = {columns.bar.x, now_room.y, now_room.right() - columns.bar.x, now_room.h};
    } else if (columns.bar.w > 24 && play.game().is_solvable()) {
        Rect bar = columns.bar;
        paint.fill(bar, theme.control, 5);
        paint.fill(bar.cut_left(bar.w * std::min(1.0F, real(now.least) / bar_range(analysis))), row.colour,
                   5);
    } else {
        paint.disc({columns.label.x - 9, columns.label.centre().y}, 3.5F, row.colour);
    }
    draw_value(frame, now_room, now, Font::label, theme.text);
    for (std::size_t i = 0; i < columns.after.size(); ++i) {
        const Bounds after = row.value(analysis.after_moves()[i].second);
        const bool is_nearer = after.most < now.least;
        draw_value(frame, columns.after[i], after, is_nearer ? Font::label : Font::body,
                   is_nearer ? theme.good : theme.muted);
    }
}

void draw_heading(const Frame& frame, const Columns& columns, const Play& play) {
    const std::string_view title = "Estimates of moves left";
    const bool has_room = frame.paint.width_of(title, Font::title) <= columns.whole_label.w;
    frame.paint.text(columns.whole_label, has_room ? title : "Estimates", Font::title, frame.theme.text);
    frame.paint.text(columns.now, "Now", Font::caption, frame.theme.muted, Align::right);
    for (std::size_t i = 0; i < columns.after.size(); ++i) {
        const Move move = play.analysis().after_moves()[i].first;
        frame.paint.text(
            columns.after[i], fmt::format("{} {}", play.game().board().tile_moved_by(move), tile_arrow(move)),
            Font::caption_bold, play.hint() == move ? frame.theme.accent : frame.theme.muted, Align::right);
    }
}

std::string usual_footer(const Analysis& analysis) {
    std::vector<std::string> names;
    for (const Estimator& estimator : analysis.estimators()) {
        if (!estimator.info->admissible) names.emplace_back(estimator.info->label);
    }
    return fmt::format("{} can overestimate. Point at or tap a row to see it worked out.", listed(names));
}

}  // namespace

float EstimatesCard::height(const Play& play, float row_height) {
    const float rows = real(heuristics_for(play.game().goal().size()).size() + 1);
    return 20 + heading_height + rows * row_height + footer_height;
}

std::optional<ShownWorking> EstimatesCard::draw(Frame& frame, Rect rect, const Play& play) {
    const Analysis& analysis = play.analysis();
    Rect area = card(frame, rect).inset(0, -2);
    if (play.is_paused())
        frame.paint.text(area, "The estimates are hidden too.", Font::caption, frame.theme.muted,
                         Align::centre);
    if (analysis.estimators().empty() || play.is_paused()) return std::nullopt;
    const int moves =
        play.help() == HelpLevel::everything ? static_cast<int>(analysis.after_moves().size()) : 0;
    const float number_width = play.game().goal().size().cells() > 100 || area.w > 500 ? 50 : 42;
    draw_heading(frame, Columns(area.cut_top(heading_height), moves, number_width), play);
    const Rect footer = area.cut_bottom(footer_height - 2, 2);

    const std::vector<const HeuristicInfo*> fitting = heuristics_for(play.game().goal().size());
    const int rows = static_cast<int>(fitting.size()) + 1;
    std::optional<std::size_t> shown;
    for (int index = 0; index + 1 < rows; ++index) {
        const HeuristicInfo* info = fitting[index];
        const Rect row = area.row(index, rows);
        const std::size_t i =
            std::ranges::find(analysis.estimators(), info, &Estimator::info) - analysis.estimators().begin();
        if (i == analysis.estimators().size()) {
            Rect waiting = row;
            frame.paint.text(waiting.cut_left(label_width), info->label, Font::body, frame.theme.muted);
            frame.paint.text(waiting, tables_text(play.tables()), Font::caption, frame.theme.accent,
                             Align::right);
            continue;
        }
        const Colour colour = frame.theme.series_colour(series_of(info));
        const Touch touch = sense(frame, row.inset(-14, 0), info->id);
        if (touch.clicked) pinned_ = pinned_ == info ? nullptr : info;
        if (touch.hovered || (pinned_ == info && !shown)) shown = i;
        if (touch.hovered || pinned_ == info)
            frame.paint.fill(row.inset(-14, 0), faded(colour, pinned_ == info ? 0.2F : 0.1F), 7);
        const auto value = [i](const Reading& reading) {
            return Bounds{reading.estimates[i], reading.estimates[i]};
        };
        draw_row(frame, Columns(row, moves, number_width), {info->label, colour, value}, play);
    }
    const Columns last(area.row(rows - 1, rows), moves, number_width);
    draw_row(frame, last, {"True distance", frame.theme.good, &Reading::distance, true}, play);
    if (analysis.now().distance.is_exact() && last.bar.w > 24) {
        const float x = last.bar.x + last.bar.w * real(analysis.now().distance.least) / bar_range(analysis);
        for (int dash = 0; real(dash) * 6 < area.h - 6; ++dash)
            frame.paint.fill({x - 0.5F, area.y + 3 + real(dash) * 6, 1.4F, 2.5F},
                             faded(frame.theme.text, 0.6F));
    }

    std::optional<ShownWorking> working;
    if (shown)
        working = {analysis.estimators()[*shown].heuristic->explain(play.game().board()),
                   analysis.estimators()[*shown].info};
    frame.paint.paragraph(footer, working ? working->working.sum : usual_footer(analysis), Font::caption,
                          working ? frame.theme.text : frame.theme.muted);
    return working;
}

}  // namespace tilewise::ui
