#include "game/ui/dialogs/dialogs.h"

namespace tilewise::ui {
namespace {

/// Centred, so that names of either direction stand alike.
Element centred_card(const Choice& card, Action action) {
    const Element words = padded(
        column({text(card.title, Font::label, card.is_selected ? Ink::accent : Ink::plain, Align::centre),
                caption(card.about, Align::centre)},
               {.gap = space::tiny / 2, .down = Place::centre}),
        {space::medium, space::small});
    return pressable(card.is_selected ? ringed(words) : words,
                     {.label = card.title, .value = card.about, .is_selected = card.is_selected},
                     std::move(action));
}

Element language_card(const LanguageChoice& choice, const Language& language) {
    // Its own name would be a row of boxes.
    const bool has_letters = choice.has_letters_of(language);
    Choice card{.title = has_letters ? language.name : translated_name(language),
                .is_selected = choice.choice() == language.code};
    // Translators: under a language's name, which cannot be shown until a font is installed.
    if (!has_letters) card.about = tr("Needs a typeface");
    if (choice.on_its_way() == &language) card.about = tr("Loading…");
    return centred_card(card, command::UseLanguage{language.code});
}

}  // namespace

Element language_button(Look look) {
    return icon_button(Icon::globe, tr("Language"), command::OpenDialog{dialog::Languages{}}, look);
}

DialogView view_of(const dialog::Languages& /*state*/, const Session& session) {
    constexpr float width = 520;
    const LanguageChoice& choice = session.language_choice();
    Elements cards;
    for (const Language& language : languages()) cards.push_back(language_card(choice, language));
    // Translators: a choice among the languages: whichever the device or the browser is set to.
    const Element system = centred_card({.title = tr("Follow the system"),
                                         .about = choice.of_system().name,
                                         .is_selected = choice.choice().empty()},
                                        command::UseLanguage{});
    const Element note = caption(tr("All but English are model-translated."));
    return {tr("Language"), width, column({grid(std::move(cards), {.least_width = 130}), system, note})};
}

}  // namespace tilewise::ui
