#include "game/model/my_puzzle/directions.h"

#include <fmt/format.h>

#include "solver/puzzle/notation.h"
#include "solver/puzzle/pushes.h"
#include "solver/support/language/language.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

constexpr std::string_view page_form = R"(<!doctype html>
<html lang="{language}" dir="{direction}"><meta charset="utf-8"><title>{title}</title>
<style>
body {{ font: 13pt/1.7 system-ui, sans-serif; margin: 1em; }}
table {{ border-collapse: collapse; direction: ltr; }}
td {{ border: 1px solid; width: 2em; height: 2em; text-align: center; line-height: 1; }}
ol {{ columns: 11em; padding: 0; list-style-position: inside; }}
li::marker {{ color: #666; font-size: 75%; }}
</style>
<h1>{title}</h1>
<table>
{cells}</table>
<p>{about}</p>
<ol>
{steps}</ol>
</html>
)";

std::string worth_of(const Route& route) {
    if (route.way() == Way::coach) return tr("This is the Coach's way, which you can learn.");
    if (route.is_shortest()) return tr("No way has fewer slides.");
    return tr("This is the shortest way that was found.");
}

std::string pieces_instruction(const Push& slide) {
    switch (opposite(slide.move)) {
        // Translators: the pieces of a picture puzzle, which bear no numbers.
        case Move::up: return tr_count("Push one piece up", "Push {n} pieces up", slide.tiles);
        case Move::down: return tr_count("Push one piece down", "Push {n} pieces down", slide.tiles);
        case Move::left: return tr_count("Push one piece left", "Push {n} pieces left", slide.tiles);
        case Move::right: break;
    }
    return tr_count("Push one piece right", "Push {n} pieces right", slide.tiles);
}

std::string pieces_in_brief(const Push& slide) {
    switch (opposite(slide.move)) {
        // Translators: a push in brief, in a list of those to come.
        case Move::up: return tr_count("one piece up", "{n} pieces up", slide.tiles);
        // Translators: a push in brief, in a list of those to come.
        case Move::down: return tr_count("one piece down", "{n} pieces down", slide.tiles);
        // Translators: a push in brief: to the left, not "remaining".
        case Move::left: return tr_count("one piece left", "{n} pieces left", slide.tiles);
        case Move::right: break;
    }
    // Translators: a push in brief: to the right, not "correct".
    return tr_count("one piece right", "{n} pieces right", slide.tiles);
}

}  // namespace

std::string Directions::instruction(const Push& slide) const {
    return is_picture ? pieces_instruction(slide)
                      : push_instruction(numbering.number_on(slide.pushed), slide.move);
}

std::string Directions::in_brief(const Push& slide) const {
    return is_picture ? pieces_in_brief(slide)
                      : brief_instruction(numbering.number_on(slide.pushed), slide.move);
}

std::string Directions::coming(const Route& route) const {
    const int most = is_picture ? 2 : 3;
    std::vector<std::string> next;
    for (int slide = route.position() + 1; slide < route.length() && std::ssize(next) < most; ++slide)
        next.push_back(in_brief(route.slides()[slide]));
    // Translators: under "Push 6 left". {pushes} is such as "4 down, 3 right, 1 down".
    return next.empty() ? "" : tr("then {pushes}", {{"pushes", listed_with_commas(next)}});
}

std::string Directions::as_text(const Route& route) const {
    std::string text = summary_of(route) + "\n";
    for (int slide = 0; slide < route.length(); ++slide)
        text += fmt::format("{}. {}\n", slide + 1, instruction(route.slides()[slide]));
    return text;
}

std::string Directions::as_page(const Route& route) const {
    const Board& start = route.start();
    std::string cells;
    for (int cell = 0; cell < start.size().cells(); ++cell) {
        if (start.size().column(cell) == 0) cells += "<tr>";
        const std::string face = is_picture ? "▪" : std::to_string(numbering.number_on(start[cell]));
        cells += fmt::format("<td>{}</td>", start[cell] == blank_tile ? "" : face);
    }
    std::string steps;
    for (const Push& slide : route.slides())
        steps += fmt::format("<li>{}</li>\n", as_markup(instruction(slide)));
    const std::string about =
        sentences({summary_of(route), tr("A push takes along the tiles between it and the gap.")});
    const Language& language = language_in_use();
    return fmt::format(page_form, fmt::arg("language", as_markup(language.code)),
                       fmt::arg("direction", language.is_right_to_left ? "rtl" : "ltr"),
                       fmt::arg("title", as_markup(tr("How to solve my puzzle"))), fmt::arg("cells", cells),
                       fmt::arg("about", as_markup(about)), fmt::arg("steps", steps));
}

std::string summary_of(const Route& route) {
    const std::string length =
        // Translators: {slides} is such as "34 slides". A slide pushes a whole run of tiles at once.
        tr_count("{slides}, or {n} move of one tile.", "{slides}, or {n} moves of one tile.",
                 route.move_count(), {{"slides", length_text(Metric::slides, route.length())}});
    return sentences({length, worth_of(route)});
}

}  // namespace tilewise
