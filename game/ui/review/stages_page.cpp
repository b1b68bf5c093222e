#include "game/ui/review/stages_page.h"

#include "game/model/play/captions.h"
#include "game/model/review/stage_verdicts.h"

namespace tilewise::ui {
namespace {

using command::review::PickStage;

/// The fewest moves as a solid bar, and the player's own as a faint one behind it.
Element stage_bar(const JudgedStage& stage, int longest) {
    constexpr float height = 6;
    const Ink ink = stage.grade == Grade::poor ? Ink::bad : Ink::accent;
    const float own = real(stage.pushes) / real(longest);
    const float fewest = real(std::min(stage.par.length(), stage.pushes)) / real(longest);
    return canvas({.height = Span::exactly(height)}, [=](Frame& frame, Rect rect) {
        const auto fill = [&](float share, Colour colour) {
            const Rect bar{rect.x, rect.y, std::max(height, rect.w * share), height};
            frame.paint.fill(frame.sided(bar, rect), colour, height / 2);
        };
        fill(1, faded(frame.theme.well, 0.6F));
        fill(own, ink.in(frame));
        fill(fewest, frame.theme.good);
    });
}

Element stage_card(const Frame& frame, const ReviewModel& model, int index) {
    const std::vector<JudgedStage>& all = model.stages()->review()->stages;
    const JudgedStage& stage = all[index];
    const std::optional<double> seconds = stage.seconds(model.reviewer()->playback().pauses());
    const std::string time = seconds ? clock_text(*seconds) : "";
    const bool is_picked = index == model.stages()->picked();
    const int longest = std::ranges::max(all, {}, &JudgedStage::pushes).pushes;
    const Ink name_ink = is_picked ? Ink::accent : Ink::plain;
    const std::string moves = length_text(stage.par.metric, stage.pushes);

    Element content;
    if (frame.metrics.is_phone) {
        const Element figures =
            row({label(with_commas(stage.pushes), Font::title).grow(), caption_label(time)},
                {.gap = space::tiny});
        content = padded(column({text(stage.aim.name, Font{12, true}, name_ink), spacer(), figures,
                                 stage_bar(stage, longest), text(par_text(stage.par), Font{12}, Ink::muted)},
                                {.gap = space::tiny / 4}),
                         {space::small, space::tiny});
    } else {
        content = padded(column({row({text(stage.aim.name, Font::label, name_ink).grow(), caption_label(time),
                                      label(moves, Font::label)},
                                     {.gap = space::medium}),
                                 stage_bar(stage, longest), caption(par_text(stage.par))},
                                {.gap = space::tiny}),
                         {space::medium, space::small});
    }
    return pressable(
        is_picked ? ringed(content) : content,
        {.label = stage.aim.name,
         .value = sentences({as_sentence(listed_with_commas({moves, par_text(stage.par)})), time}),
         .is_selected = is_picked},
        PickStage{index});
}

/// Where there are too many, a few at a time between arrows.
Element stage_cards(const Frame& frame, const ReviewModel& model) {
    const bool is_phone = frame.metrics.is_phone;
    const int count = static_cast<int>(model.stages()->review()->stages.size());
    const int most = is_phone ? 3 : 4;
    const int shown = count <= most ? count : most - 1;
    const int first = model.stages()->picked() / shown * shown;
    Elements cards;
    for (int index = first; index < first + shown; ++index) {
        const Element each =
            index < count ? stage_card(frame, model, index) : unseen(stage_card(frame, model, first));
        cards.push_back(is_phone ? flexible(each) : each);
    }
    const RowStyle close{.gap = space::tiny + 2, .down = Place::stretch};
    Element page = is_phone ? row(std::move(cards), close) : column(std::move(cards));
    if (shown == count) return page;
    return row({icon_button(Icon::back, tr("Earlier stages"), only_if(first > 0, PickStage{first - 1})),
                flexible(page),
                icon_button(Icon::forward, tr("Later stages"),
                            only_if(first + shown < count, PickStage{first + shown}))},
               close);
}

Element stage_buttons(const Frame& frame, const ReviewModel& model) {
    namespace asking = command::review;
    const bool is_judged = model.stages()->stage() != nullptr;
    const Element own =
        model.reviewer()->playback().is_playing()
            ? big_button(frame, tr("Pause"), asking::TogglePlaying{}, Look::plain)
            // Translators: shows the moves that were made in the game. Room is tight.
            : big_button(frame, tr("As played"), only_if(is_judged, asking::WatchOwn{}), Look::plain);
    return row(
        {flexible(own),
         // Translators: shows the shortest moves that were found. Room is tight.
         flexible(big_button(frame, tr("Best way"), only_if(is_judged, asking::WatchBest{}), Look::plain)),
         flexible(big_button(frame, tr("Try it"), only_if(is_judged, asking::TryStage{})))},
        {.down = Place::stretch});
}

Element while_judging(const Frame& frame, const StageReviewer& stages) {
    constexpr float about_as_high_as_the_stages = 140;
    const Element words =
        stages.fault().empty()
            ? column({muted(tr("Judging the stages…"), Align::centre), progress_bar(stages.progress())})
            : steady_text(frame, stages.fault(), 1, Ink::bad);
    return at_least(placed(words, Place::stretch), {}, {0, about_as_high_as_the_stages});
}

}  // namespace

PageParts stages_page(const Frame& frame, const ReviewModel& model, BoardView& board) {
    const Reviewer& reviewer = *model.reviewer();
    const Playback& playback = reviewer.playback();
    const JudgedStage* const stage = model.stages()->stage();
    BoardScene scene =
        stage_scene(model.board(), reviewer.puzzle().goal, stage != nullptr ? stage->aim : StageAim());
    scene.moves_a_second = playback.is_playing() ? playback.speed() : 0;

    std::string about = total_text(playback.metric(), playback.length(), reviewer.undone());
    Element below = while_judging(frame, *model.stages());
    if (stage != nullptr) {
        // The names of the stages say as much, and a phone has no second line to spare.
        if (!frame.metrics.is_phone)
            about = sentences({about, approach_text(model.stages()->review()->approach)});
        below = column({stage_cards(frame, model), verdict_lines(frame, verdict_on(*stage), 2)},
                       {.gap = frame.metrics.is_phone ? space::tiny + 2 : space::large});
    }
    return {.above = frame.metrics.is_phone ? caption(about, Align::centre) : muted(about, Align::centre),
            .stage = board.view(std::move(scene)),
            .below = below,
            .footer = stage_buttons(frame, model)};
}

}  // namespace tilewise::ui
