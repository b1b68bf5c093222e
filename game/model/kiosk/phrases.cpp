#include "game/model/kiosk/phrases.h"

#include <array>

namespace tilewise {
namespace {

/// `./run phrases` finds these two by their names. The key is the phrase's context.
constexpr KioskPhrase keyed(const char* key, const char* english) {
    return {key, key, english};
}

constexpr KioskPhrase keyed_count(const char* key, const char* one, const char* other) {
    return {key, key, one, other};
}

constexpr auto all_kiosk_phrases = std::to_array<KioskPhrase>({
    // Translators: the title of an exhibit whose curator has given none.
    keyed("title", "Tilewise"),
    // Translators: this number or more.
    keyed("at-least", "{number}+"),

    keyed("invitation", "Touch to try it yourself"),
    keyed("scene-race", "Four ways for a computer to solve this puzzle"),
    keyed("scene-race-about", "Which one has to look at the fewest boards?"),
    keyed("scene-tree", "A search grows like a tree"),
    keyed("scene-tree-about", "Each dot is a board, one move on from the dot above it."),
    keyed("scene-estimates", "Solved in the fewest moves possible"),
    keyed("scene-estimates-about", "The computer steers by guesses of how far there is to go."),
    keyed("scene-picture", "A big puzzle is many small ones"),
    keyed("scene-picture-about", "Finish one edge, and what is left is a smaller puzzle."),

    // Translators: each racer is a kind of search, with a line about it.
    keyed("racer-bfs", "Breadth-first"),
    keyed("racer-bfs-about", "Tries every short path first"),
    keyed("racer-dfs", "Depth-first"),
    keyed("racer-dfs-about", "Follows one path as far as it goes"),
    keyed("racer-greedy", "Greedy"),
    keyed("racer-greedy-about", "Takes whatever looks closest"),
    keyed("racer-astar", "A*"),
    keyed("racer-astar-about", "Counts moves made and to go"),
    // Translators: under a large number, which is the count.
    keyed_count("boards-examined", "board examined", "boards examined"),
    keyed("searching", "Still searching…"),
    keyed_count("search-solved", "Solved in {number} move", "Solved in {number} moves"),

    keyed("estimate-misplaced", "Tiles out of place"),
    // Translators: "their" is the tiles'.
    keyed("estimate-manhattan", "Their steps from home"),
    keyed("estimate-pdb", "The computer's best guess"),
    keyed("true-distance", "Fewest moves to go"),
    // Translators: under a large number, which is the count.
    keyed_count("moves", "move", "moves"),
    // Translators: the arrow points to a picture of the goal, which is at the end of the line.
    keyed("goal", "Make this\u00A0→"),

    keyed("choose-language", "Language"),
    keyed("choose-picture", "Pick a picture"),
    keyed("earlier-pictures", "Earlier pictures"),
    keyed("more-pictures", "More pictures"),
    keyed("choose", "Pick a puzzle"),
    keyed("easy", "Easy"),
    keyed("easy-about", "A few moves"),
    keyed("medium", "Medium"),
    keyed("medium-about", "Takes some thought"),
    keyed("hard", "Hard"),
    keyed("hard-about", "Fully shuffled"),
    keyed("numbers", "Numbers"),
    keyed("picture", "Picture"),

    keyed("how-to-play", "Touch a tile beside the empty square to slide it."),
    keyed("hint", "Hint"),
    keyed("hint-shown", "Slide the tile that is ringed."),
    // Translators: "it" is the tile of the hint.
    keyed("play-hint", "Slide it"),
    keyed("thinking", "Thinking…"),
    keyed("show-me", "Show me"),
    keyed("stop", "Stop"),
    keyed("start-again", "Restart"),
    keyed("new-puzzle", "New puzzle"),
    keyed("back", "Back"),

    keyed("ways", "How shall it be solved?"),
    keyed("way-auto", "The cleverest way"),
    keyed("way-auto-about", "Looks far ahead, for as few moves as it can find."),
    keyed("way-human", "Like a person"),
    keyed("way-human-about", "One row at a time. You could learn this one."),
    keyed("way-greedy", "The hasty way"),
    keyed("way-greedy-about", "Takes whatever looks closest, and often wanders."),
    keyed("way-failed", "That way got lost. Try another."),
    keyed("watching", "Watch. Moves to go: {number}"),

    keyed("solved", "You solved it!"),
    keyed("solved-with-hints", "Solved, with a little help!"),
    // Translators: the heading once the computer has solved it.
    keyed("shown", "That is how it goes"),
    // Translators: under a large number.
    keyed("your-moves", "your moves"),
    // Translators: under a large number of moves.
    keyed("fewest-moves", "fewest possible"),
    keyed("perfect", "Nobody could do it in fewer."),
    // Translators: {number} counts moves.
    keyed_count("excess", "Only {number} more than the very shortest way.",
                "Only {number} more than the very shortest way."),
    keyed("kept-going", "You kept going, and you got there."),
    keyed("fewest-unknown", "Even the computer is not sure of the fewest."),
    keyed("try-it", "Now you try"),
    keyed("done", "Done"),
    keyed("take-home", "Scan to take this puzzle home"),
    keyed("see-search", "See the computer do it"),

    keyed("search", "How a computer does it"),
    // Translators: "it" is the computer.
    keyed("search-about", "It tries board after board, the most promising first."),
    keyed_count("search-ended", "It looked at {number} board before it moved a single tile.",
                "It looked at {number} boards before it moved a single tile."),
    keyed("your-way", "Your way"),
    keyed("helped-way", "With the computer's help"),
    // Translators: the computer's.
    keyed("its-way", "Its way"),

    keyed("still-there", "Still there?"),
    // Translators: {number} counts down the seconds.
    keyed("leaving-in", "This puzzle will be cleared in {number}…"),
    keyed("carry-on", "Yes, carry on"),

    keyed("ask-pin", "Staff only: enter the PIN"),
    // Translators: the button that confirms a PIN.
    keyed("enter", "Enter"),
    keyed("staff", "For staff"),
    keyed("today", "Today"),
    keyed("this-month", "This month"),
    keyed("count-visits", "Visits"),
    keyed("count-games", "Games"),
    // Translators: a row of a table that counts games.
    keyed("count-solved", "Solved"),
    // Translators: the row under "Solved", which counts some of the same games.
    keyed("count-hinted", "Of those, with hints"),
    // Translators: games that the computer solved for the visitor.
    keyed("count-shown", "Shown"),
    keyed("reload", "Reload"),
    keyed("save-report", "Save the report"),
    keyed("save-counts", "Save as CSV"),
    keyed("set-pin", "Set the PIN"),
    keyed("new-pin", "Type a new PIN of 4 to 12 digits"),
    keyed("repeat-pin", "Type the new PIN again"),
    keyed("pins-differ", "The two PINs were not the same."),
    keyed("ask-quit", "Close the exhibit?"),
    keyed("quit", "Quit"),
    keyed("wrong-pin", "Wrong PIN. Try again in {number} s."),

    // Translators: in the title of the window.
    keyed("kiosk", "kiosk"),
    // Translators: {number} is a tile.
    keyed("slid", "Slid {number}."),
    // Translators: the next phrase ends this sentence.
    keyed("blank-row", "The blank is in row {number},"),
    keyed("blank-column", "column {number}."),
    // Translators: {number} is a tile.
    keyed("hint-tile", "Hint: slide {number}."),
    keyed("stars", "{number} of 3 stars"),
    // Translators: a screen reader's name for a group of options.
    keyed("choices", "Choices"),

    // The board and the controls say these themselves, so a curator's wording must take the place of theirs.
    {"board", "", "Board"},
    {"blank", "the empty square", "blank"},
    {"home", "a tile is in its place", "home"},
    {"scroll", "", "Scroll"},
    {"erase", "", "Erase"},
});

}  // namespace

std::span<const KioskPhrase> kiosk_phrases() {
    return all_kiosk_phrases;
}

}  // namespace tilewise
