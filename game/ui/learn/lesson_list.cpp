#include "game/ui/learn/lesson_list.h"

#include "game/ui/kit/widgets.h"

namespace tilewise::ui {

void LessonList::draw_track(Frame& frame, Rect area, Course& course, Track track) {
    const Painter& paint = frame.paint;
    const Theme& theme = frame.theme;
    const IdScope scope(static_cast<int>(track));
    std::vector<const Lesson*> lessons;
    for (const Lesson& lesson : course.shelf()->lessons) {
        if (lesson.track == track) lessons.push_back(&lesson);
    }
    const auto is_finished = [&](const Lesson* lesson) { return course.progress_in(*lesson).is_finished; };
    const auto next = std::ranges::find_if_not(lessons, is_finished);

    Rect top = area.cut_top(34);
    paint.text(top, fmt::format("{} of {} done", std::ranges::count_if(lessons, is_finished), lessons.size()),
               Font::caption, theme.muted, Align::right);
    paint.text(top, track == Track::solving ? "Solve it yourself" : "How a computer solves it",
               Font::headline, theme.text);
    paint.text(area.cut_top(22, 8),
               track == Track::solving ? "From your first slide to a whole 4×4, in about twenty minutes."
                                       : "Search and heuristics, worked by hand on real boards.",
               Font::body, theme.muted);
    scrollers_[static_cast<std::size_t>(track)].draw(
        frame, area, std::ssize(lessons), std::clamp(area.h / real(lessons.size()) - 1, 72.0F, 88.0F),
        [&](Rect row, std::int64_t index) {
            const Lesson& lesson = *lessons[index];
            const LessonProgress progress = course.progress_in(lesson);
            row = row.inset(0, 4);
            if (choice_card(frame, row,
                            {.title = lesson.title,
                             .about = lesson.about,
                             .selected = lessons.begin() + index == next,
                             .picture_width = 62}))
                frame.defer([&course, &lesson] { course.begin(lesson); });
            if (progress.next_step > 0)
                paint.text(row.inset(12, 8).cut_top(22),
                           fmt::format("Step {} of {}", progress.next_step + 1, lesson.steps.size()),
                           Font::caption, theme.muted, Align::right);
            const Rect badge = row.cut_left(62).centred(36, 36);
            paint.disc(badge.centre(), badge.w / 2, progress.is_finished ? theme.good : theme.card);
            paint.text(badge, progress.is_finished ? "✓" : std::to_string(index + 1), Font::title,
                       progress.is_finished ? theme.well : theme.text, Align::centre);
        });
}

void LessonList::draw(Frame& frame, Rect area, Course& course) {
    if (course.shelf() == nullptr) return;
    area = area.centred(std::min(area.w, 1160.0F), area.h);
    if (const std::vector<std::string>& faults = course.shelf()->faults; !faults.empty()) {
        faults_.draw(frame, card(frame, area.cut_bottom(faults.size() > 1 ? 104 : 64, gap)),
                     std::ssize(faults), 40, [&](Rect row, std::int64_t index) {
                         frame.paint.paragraph(row, "A lesson was left out. " + faults[index] + ".",
                                               Font::caption, frame.theme.bad);
                     });
    }
    for (const Track track : {Track::solving, Track::search}) {
        const int index = static_cast<int>(track);
        draw_track(frame, area.w > area.h ? area.column(index, 2, 24) : area.row(index, 2, 24), course,
                   track);
    }
}

}  // namespace tilewise::ui
