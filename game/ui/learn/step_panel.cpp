#include "game/ui/learn/step_panel.h"

#include <functional>

#include "game/ui/kit/buttons.h"
#include "game/ui/kit/keypad.h"
#include "game/ui/kit/scrolling.h"

namespace tilewise::ui {
namespace {

namespace learning = command::learn;

/// The child if all of it fits the room's height, and otherwise another.
class WholeOrElse final : public Wrapper {
public:
    WholeOrElse(Element child, Element other) : Wrapper(std::move(child)), other_(std::move(other)) {}

    Span height(const Frame& frame, float width) const override { return other_.height(frame, width); }
    void draw(Frame& frame, Rect rect) const override {
        const bool fits = child_.height(frame, rect.w).natural <= rect.h;
        const Element& chosen = fits ? child_ : other_;
        chosen.draw(frame, rect);
    }

private:
    Element other_;
};

Ink ink_for(Attempt::Tone tone) {
    switch (tone) {
        case Attempt::Tone::right: return Ink::good;
        case Attempt::Tone::wrong: return Ink::bad;
        case Attempt::Tone::plain: break;
    }
    return Ink::accent;
}

Element coach_words(const Attempt& attempt, Font aim_font) {
    const Coach* coach = attempt.coach();
    if (coach == nullptr || coach->stage() == nullptr) return {};
    const StageWords& words = coach->words();
    const std::string& detail = coach->help() == Coach::Help::aim ? words.reason : words.route;
    return column(
        {text(words.aim + ".", aim_font, Ink::open), attempt.remark().empty() ? text(detail) : Element()},
        {.gap = space::tiny});
}

Element typed_answer(const std::string& typed) {
    const Element words = typed.empty()
                              ? first_that_fits({label("Your answer", Font::body, Ink::muted),
                                                 label("Answer", Font::body, Ink::muted)})
                              : first_that_fits({label(typed, Font::headline), label(typed, Font::label)});
    return backed(padded(placed(words, Place::stretch), {space::small, 0}), draw_hollow);
}

Element number_pad(const NumberTask& task, Element help) {
    constexpr int columns = 6;
    const auto press = [&](KeypadKey key) {
        return only_if(key.kind == KeypadKey::Kind::digit || !task.typed().empty(), learning::Press{key});
    };
    const Element check = button("Check", press({KeypadKey::Kind::enter}), Look::primary);
    const Element line =
        row({typed_answer(task.typed()).grow(), check, std::move(help)}, {.down = Place::stretch});
    return column({line, keypad(columns, Font::label, press)});
}

Element option_buttons(const Frame& frame, const std::vector<std::string>& options, Element help) {
    Elements buttons;
    for (int option = 0; option < std::ssize(options); ++option) {
        const Element words =
            padded(text(options[option], Font::label, {}, Align::centre), {space::small, space::tiny});
        buttons.push_back(
            pressable(words, {.label = options[option]}, learning::Choose{option}, Look::selected));
    }
    if (!frame.metrics.is_phone) return column(std::move(buttons));
    // Short ones share a line.
    buttons.push_back(std::move(help));
    for (Element& each : buttons) each = unbroken(each).grow();
    return row(std::move(buttons), {.gap = space::tiny, .down = Place::stretch});
}

std::string going_on_words(const Course& course) {
    if (!course.is_last_step()) return "Next";
    return course.lesson_after() != nullptr ? "Next lesson" : "Finish";
}

/// The main one comes first, so that the keyboard's focus stays on it.
Elements step_buttons(const Course& course) {
    const Attempt& attempt = *course.attempt();
    if (const auto* watching = attempt.task<WatchTask>()) {
        const bool is_playing = watching->seconds_to_next_move().has_value();
        return {watching->next() ? button("Next move", learning::StepBy{1}, Look::primary)
                                 : button(going_on_words(course), learning::GoOn{}, Look::primary),
                button("Back", only_if(watching->position() > 0, learning::StepBy{-1})),
                icon_button(is_playing ? Icon::pause : Icon::play, is_playing ? "Pause" : "Play it through",
                            learning::TogglePlaying{})};
    }
    if (attempt.is_done()) {
        return {button(going_on_words(course), learning::GoOn{}, Look::primary),
                button("Another board", learning::Repeat{})};
    }
    Elements buttons{button("Help me", learning::AskForHelp{})};
    if (const auto* sliding = attempt.task<SlideTask>()) {
        const bool has_moved = !sliding->moves().empty();
        buttons.push_back(sliding->is_spoilt() ? button("Go back", learning::Mend{}, Look::primary)
                                               : button("Undo", only_if(has_moved, learning::Undo{})));
        buttons.push_back(button("Restart", only_if(has_moved, learning::StartOver{})));
    }
    return buttons;
}

}  // namespace

Element step_marks(const Course& course) {
    constexpr float height = 5;
    const int count = static_cast<int>(course.lesson()->steps.size());
    const int current = course.step_number();
    const bool is_current_done = course.attempt() != nullptr && course.attempt()->is_done();
    return canvas({.height = Span::exactly(height)}, [=](Frame& frame, Rect rect) {
        for (int step = 0; step < count; ++step) {
            Colour colour = step == current ? frame.theme.accent : frame.theme.line;
            if (step < current || (step == current && is_current_done)) colour = frame.theme.good;
            frame.paint.fill(rect.column(step, count, space::tiny), colour, height / 2);
        }
    });
}

Element step_sentence(const Frame& frame, const Attempt& attempt) {
    return text(attempt.step().say, frame.metrics.is_phone ? Font::body : Font::prose,
                attempt.is_done() ? Ink::muted : Ink::plain);
}

Element step_words(const Frame& frame, const Course& course) {
    const Attempt& attempt = *course.attempt();
    const bool is_phone = frame.metrics.is_phone;
    const Font strong = is_phone ? Font::label : Font::title;
    const Element sentence = step_sentence(frame, attempt);
    const Element live = text(attempt.live_text(), strong, Ink::open);
    const Element coaching = coach_words(attempt, strong);
    const Element remark = text(attempt.remark(), attempt.is_done() && !is_phone ? Font::prose : Font::body,
                                ink_for(attempt.tone()));

    const ColumnStyle style{.gap = frame.metrics.gap()};
    const Element in_order = column({sentence, live, coaching, remark}, style);
    // A coach who is there from the start is no news, so the sentence is read before the first move.
    const bool has_begun = attempt.board() != attempt.exercise().board || attempt.hint().has_value();
    const Element news_first = has_begun || !attempt.step().shows_coach
                                   ? column({remark, live, coaching, sentence}, style)
                                   : column({remark, sentence, live, coaching}, style);
    if (!in_order) return spacer();
    const auto key = static_cast<int>(std::hash<std::string>()(attempt.remark()));
    return announced(Element::of<WholeOrElse>(in_order, scrolling(news_first, key)).grow());
}

Element step_controls(const Frame& frame, const Course& course) {
    const Attempt& attempt = *course.attempt();
    const bool is_phone = frame.metrics.is_phone;
    Elements buttons = step_buttons(course);
    // A phone has no line to spare for Help me alone.
    const Element help = is_phone ? buttons.front() : Element();
    Element answering;
    if (!attempt.is_done()) {
        if (const auto* typing = attempt.task<NumberTask>()) answering = number_pad(*typing, help);
        if (attempt.task<ChoiceTask>() != nullptr)
            answering = option_buttons(frame, attempt.step().options, help);
    }
    if (is_phone && answering) return answering;
    constexpr Span roomy_height{0, 46};
    for (Element& each : buttons) each = each.grow();
    const Element line = row(std::move(buttons), {.down = Place::stretch});
    return column({answering, is_phone ? line : at_least(line, {}, roomy_height)}, {.gap = space::medium});
}

}  // namespace tilewise::ui
