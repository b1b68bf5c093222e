#include "game/model/play/next_thing.h"
#include "game/ui/play/advice.h"
#include "game/ui/play/play_screen.h"

namespace tilewise::ui {
namespace {

Element headline_of(const Advice& advice) {
    if (advice.headline.empty()) return {};
    const Element large = label(advice.headline, Font::headline, advice.ink);
    return announced(first_that_fits(
        {row({large.grow(), advice.badge}), large, text(advice.headline, Font::title, advice.ink)}));
}

Element words_of(const Advice& advice) {
    const bool is_a_fault = advice.is_bad && !advice.offers.empty();
    return text(advice.words, is_a_fault ? Font::caption : Font::body, advice.is_bad ? Ink::bad : Ink::plain);
}

Element advice_card(const Frame& frame, const Play& play, const Records& records) {
    constexpr float least_detail_width = 150;
    const Advice advice = advice_for(frame, play, records);
    const Element said = advice.is_bad ? announced(words_of(advice)) : words_of(advice);
    const Element detail = with_width(text(advice.detail, Font::caption.counting(), Ink::muted),
                                      Span::exactly(least_detail_width));
    const Element foot = advice.badge ? row({detail.grow(), row(advice.offers)}, {.across = Place::end})
                                      : column({detail, row(advice.offers)}, {.gap = space::tiny});
    const Element told =
        column({headline_of(advice), said, advice.progress ? progress_bar(*advice.progress) : Element(),
                spacer(), foot},
               {.gap = space::tiny / 2})
            .grow();
    if (play.help() == HelpLevel::off || !play.game().is_solvable()) return card(told);
    const Element picker =
        method_picker({MethodOwner::play, play.advisor().method(), play.game().goal().size()}, true);
    return card(column(is_for_fingers(frame) ? Elements{told, picker} : Elements{picker, told}));
}

/// Its buttons come first, so that they stay put however much it has to say.
Element coach_card(const Frame& frame, const Play& play) {
    const Advice advice = advice_of_coach(play);
    const std::string request = coach_request(*play.coach());
    const Element words = steady_label(request, widest_of(frame, coach_requests(), Font::label), Font::label,
                                       {}, Align::centre);
    const Element ask =
        pressable(padded(words, {space::medium, 0}), {.label = request, .takes_every_tap = true},
                  command::AskCoach{}, Look::primary);
    return card(column({row({ask, spacer(), button(tr("Stop coaching"), command::Cancel{}, Look::quiet)}),
                        headline_of(advice), announced(words_of(advice))}));
}

Element finish_card(const Frame& frame, const PlayModel& model, const Records& records) {
    constexpr Span picture_side{72, 96};
    const Play& play = model.play();
    const Record record = model.record();
    const std::string solved = finish_headline(play, record);
    const Element earned =
        record.kind().is_series ? Element() : earned_stars(record.stars(), frame.metrics.small_control);
    const auto headline_in = [&](Font font) { return row({text(solved, font, Ink::good).grow(), earned}); };
    const Element headline =
        announced(first_that_fits({headline_in(Font::figure), headline_in(Font::headline)}));
    const NextThing next = next_thing(play, record, records);
    const Element words = column({text(finish_news(model, records)), caption(finish_details(record)),
                                  text(next.about, Font::body, Ink::accent)},
                                 {.gap = space::tiny});
    const Action again = only_if(!record.kind().is_series, command::Open{play.game().puzzle()});
    const Element buttons =
        row({obvious(button(next.label, next.command, Look::primary)).grow(3),
             button(tr_in("a button that goes over a game", "Review"), command::ReviewGame{}).grow(),
             button(tr("Share"), command::OpenDialog{dialog::Share{}}, Look::quiet),
             button(tr("Try again"), again, Look::quiet)},
            {.gap = space::tiny});
    return card(column({headline,
                        row({flexible(words), uncovered_picture(record, records, picture_side)},
                            {.down = Place::start}),
                        spacer(), buttons},
                       {.gap = space::tiny}),
                Ink::good);
}

/// The height that advice takes as a rule, which is kept for it so that nothing jumps as hints come and go.
float usual_advice_height(const Frame& frame, const Play& play) {
    const Painter& paint = frame.paint;
    const Metrics& metrics = frame.metrics;
    const float small_line = paint.line_height(Font::caption);
    const float words =
        paint.line_height(Font::headline) + paint.line_height(Font::body) + 2 * small_line + space::small;
    const float picker = small_line + space::tiny + metrics.control + space::small;
    return 2 * metrics.padding().y + words + (play.help() == HelpLevel::off ? metrics.small_control : picker);
}

}  // namespace

Element guidance_card(const Frame& frame, const PlayModel& model, const Records& records) {
    const Play& play = model.play();
    const float height = usual_advice_height(frame, play);
    if (play.game().is_finished()) return at_least_high(finish_card(frame, model, records), height);
    return at_least_high(
        play.coach() != nullptr ? coach_card(frame, play) : advice_card(frame, play, records), height);
}

}  // namespace tilewise::ui
