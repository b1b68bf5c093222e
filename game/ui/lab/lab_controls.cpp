#include "game/ui/lab/lab_controls.h"

#include <charconv>
#include <cmath>

#include "game/model/screen/commands.h"
#include "game/ui/kit/sliders.h"
#include "game/ui/kit/text_field.h"
#include "solver/support/words.h"

namespace tilewise::ui {
namespace {

Action go_to_typed(std::string digits) {
    std::erase_if(digits, [](char letter) { return letter == ',' || letter == ' '; });
    std::uint64_t step = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), step);
    return only_if(error == std::errc() && end == digits.data() + digits.size(), command::lab::GoTo{step});
}

Command run_or_pause(Stepping stepping) {
    if (stepping.is_moving) return command::lab::Pause{};
    return command::lab::Run{};
}

}  // namespace

Stepping stepping_of(const Lab& lab) {
    const bool has_search = lab.stage() == Lab::Stage::recording || lab.stage() == Lab::Stage::recorded;
    return {has_search, lab.counts().examined > 0, lab.is_at_end(), lab.is_moving(), lab.is_at_end()};
}

Stepping stepping_of(const SideBySide& sides) {
    return {sides.has_searches(), sides.step() > 0, sides.is_at_end(), sides.is_running(), false};
}

Response step_by_key(const SDL_KeyboardEvent& event, Stepping stepping) {
    switch (event.keysym.sym) {
        case SDLK_PAGEDOWN:
        case SDLK_RIGHT: return Response::with(command::lab::StepBy{1});
        case SDLK_PAGEUP:
        case SDLK_LEFT: return Response::with(command::lab::StepBy{-1});
        case SDLK_HOME: return Response::with(command::lab::GoTo{0});
        case SDLK_END: return Response::with(command::lab::GoToEnd{});
        case SDLK_SPACE:
            return event.repeat == 0 ? Response::with(run_or_pause(stepping)) : Response::taken();
        case SDLK_ESCAPE:
            return {true,
                    {command::lab::Pause{}, command::lab::Pick{no_node}, command::SetProjecting{false}}};
        default: return Response::taken();
    }
}

Element tools_button() {
    return button("Tools", command::OpenDialog{dialog::LabTools{}});
}

Element projector_buttons(Stepping stepping) {
    return unbroken(row(
        {icon_button(Icon::back, "Back", only_if(stepping.has_begun, command::lab::StepBy{-1}), Look::quiet),
         icon_button(Icon::forward, "Step",
                     only_if(stepping.has_search && !stepping.is_at_end, command::lab::StepBy{1}),
                     Look::quiet),
         icon_button(Icon::close, "Leave the projector", command::SetProjecting{false}, Look::quiet)},
        {.gap = space::none}));
}

Element step_buttons(const Frame& frame, Stepping stepping) {
    const bool has_more = stepping.has_search && !stepping.is_at_end;
    const Action reset = only_if(stepping.has_begun, command::lab::GoTo{0});
    const Action back = only_if(stepping.has_begun, command::lab::StepBy{-1});
    const Action run = only_if(has_more, run_or_pause(stepping));
    const Action end = only_if(has_more, command::lab::GoToEnd{});
    const std::string run_name = stepping.is_moving ? "Pause" : "Run";
    const Element step = stepping.has_report
                             ? button("Report", command::OpenDialog{dialog::LabReport{}}, Look::primary)
                             : button("Step", only_if(has_more, command::lab::StepBy{1}), Look::primary);

    // No button may move under the pointer when its word, or its neighbour's, changes.
    const auto as_wide_as = [&](const char* word, const Element& control) {
        constexpr float roomy = 84;
        const float least =
            std::max(frame.metrics.control, frame.paint.width_of(word, Font::label) + space::medium + 1);
        return with_width(control, {least, std::max(least, roomy)}).grow();
    };
    const Element middle = as_wide_as("Report", obvious(step));
    Element words =
        row({as_wide_as("Reset", button("Reset", reset)), as_wide_as("Back", button("Back", back)), middle,
             as_wide_as("Pause", button(run_name, run)), as_wide_as("End", button("End", end))},
            {.gap = frame.metrics.is_phone ? space::tiny : space::small});
    if (!frame.metrics.is_phone) return words;
    const Element icons =
        row({icon_button(Icon::first, "Reset", reset), icon_button(Icon::back, "Back", back), middle,
             icon_button(stepping.is_moving ? Icon::pause : Icon::play, run_name, run),
             icon_button(Icon::last, "End", end)},
            {.gap = space::tiny});
    return first_that_fits({squeezed(words), icons});
}

Element lab_timeline(const Frame& frame, const Lab& lab) {
    constexpr double least_key_step = 0.01;
    const std::uint64_t step = lab.counts().examined;
    const std::uint64_t known =
        lab.last_step().value_or(std::max<std::uint64_t>(step, lab.trace()->last_step()));
    const double span = std::max(1.0, static_cast<double>(known));

    const Element number =
        row({label("Step", Font::body, Ink::muted),
             text_field("Step number", with_commas(step), go_to_typed, {.width_in_ems = 6}),
             label(fmt::format("of {}{}", with_commas(known), lab.last_step() ? "" : "+"),
                   Font::body.counting(), Ink::muted)});
    const Element position =
        slider("Position", with_commas(step), static_cast<double>(step) / span,
               std::max(least_key_step, 1 / span), [span](double share) {
                   return command::lab::GoTo{static_cast<std::uint64_t>(std::llround(share * span))};
               });
    const Element speed = speed_slider(lab.speed(), Lab::slowest, Lab::fastest,
                                       [](double chosen) { return command::lab::SetSpeed{chosen}; });
    const Element save = button("Export…", command::OpenDialog{dialog::LabReport{}});
    if (frame.metrics.is_phone)
        return column({number, position.grow(0), row({speed, save})}, {.gap = space::none});
    return row({number, position, speed.grow(0), save}, {.gap = space::medium});
}

Element panel_switch(const Lab& lab) {
    return switch_between<LabPanel>(
        "Panel",
        {{"Setup", LabPanel::setup},
         {"Rules", LabPanel::rules},
         {"Lists", LabPanel::lists},
         {"More", LabPanel::timeline}},
        lab.panel(),
        [&](LabPanel panel) { return command::lab::Unfold{panel == lab.panel() ? LabPanel::none : panel}; });
}

}  // namespace tilewise::ui
