#include "tests/support/forms.h"

namespace tilewise {
namespace {

using Strings = std::vector<std::string>;

struct Layout {
    std::string between_cells = " ";
    std::string between_rows = "\n";
    std::string before_row;
    std::string after_row;
    std::string blank = "0";
    std::string cell_format = "{}";
};

std::string lay_out(const Board& board, const Layout& layout) {
    const Size size = board.size();
    std::string text;
    for (int cell = 0; cell < size.cells(); ++cell) {
        if (cell > 0) text += size.column(cell) == 0 ? layout.between_rows : layout.between_cells;
        if (size.column(cell) == 0) text += layout.before_row;
        text += board[cell] == blank_tile ? layout.blank
                                          : fmt::format(fmt::runtime(layout.cell_format), board[cell]);
        if (size.column(cell) == size.width - 1) text += layout.after_row;
    }
    return text;
}

Layout any_layout(Random& random, const Strings& between_rows) {
    return {.between_cells = random.pick(Strings{" ", "  ", "\t", ",", ", ", ";", "|", " | "}),
            .between_rows = random.pick(between_rows),
            .blank = random.pick(Strings{"0", "00", "x", "X", "_", "-", ".", "*"}),
            .cell_format = random.pick(Strings{"{}", "{:3}", "{:02}"})};
}

std::string flat(const Board& board, Random& random) {
    Layout layout = any_layout(random, {""});
    layout.between_rows = layout.between_cells;
    return lay_out(board, layout);
}

bool any(Size /*size*/) {
    return true;
}
bool square(Size size) {
    return size.width == size.height;
}

}  // namespace

std::vector<Form> written_forms() {
    return {
        {"grid", any,
         [](const Board& board, Random& random) {
             return lay_out(board,
                            any_layout(random, {"\n", "\r\n", "\r", "\n\n", " # note\n", "\n# note\n"}));
         }},
        {"slashes", any,
         [](const Board& board, Random& random) {
             return lay_out(board, any_layout(random, {"/", " / ", "/\n"}));
         }},
        {"indented JSON", any,
         [](const Board& board, Random& random) {
             const Layout layout{.between_cells = ",\n    ",
                                 .between_rows = ",\n",
                                 .before_row = "  [\n    ",
                                 .after_row = "\n  ]"};
             return random.pick(Strings{"[\n", "\"board\": [\n"}) + lay_out(board, layout) + "\n]";
         }},
        {"brackets", any,
         [](const Board& board, Random& random) {
             const std::string pair = random.pick(Strings{"[]", "()", "{}"});
             Layout layout = any_layout(random, {",", ", ", ",\n ", " ", "\n"});
             layout.before_row = pair[0];
             layout.after_row = pair[1];
             const std::string edge = random.pick(Strings{"", "\n"});
             return pair[0] + edge + lay_out(board, layout) + edge + pair[1];
         }},
        {"spreadsheet", any,
         [](const Board& board, Random& random) {
             const std::string comma = random.pick(Strings{",", ";"});
             return "\xEF\xBB\xBF" + lay_out(board, {comma, "\r\n", random.pick(Strings{"", comma}),
                                                     random.pick(Strings{"", comma + comma}), ""});
         }},
        {"flat", square, flat},
        {"labelled", square,
         [](const Board& board, Random& random) {
             return fmt::format("{} {}", 1 + random.below(500), flat(board, random));
         }},
        {"size line", square,
         [](const Board& board, Random&) {
             return fmt::format("{}\n{}", board.size().width, lay_out(board, {}));
         }},
        {"title", any,
         [](const Board& board, Random&) { return "Exercise 3/4 (hard), start:\n" + lay_out(board, {}); }},
        {"digits", [](Size size) { return square(size) && size.cells() < 10; },
         [](const Board& board, Random&) { return lay_out(board, {"", ""}); }},
        {"rows of digits", [](Size size) { return size.cells() <= 10; },
         [](const Board& board, Random& random) {
             return lay_out(board, {"", random.pick(Strings{"\n", "/"}), "", "",
                                    random.pick(Strings{"0", "_", "x", "-"})});
         }},
        {"hex", [](Size size) { return size == Size{4, 4}; },
         [](const Board& board, Random& random) {
             return random.pick(Strings{"", "0x"}) +
                    lay_out(board, {"", "", "", "", "0", random.pick(Strings{"{:x}", "{:X}"})});
         }},
        {"Tatham", any,
         [](const Board& board, Random&) {
             return fmt::format("{}x{}:{}", board.size().width, board.size().height,
                                lay_out(board, {",", ","}));
         }},
    };
}

}  // namespace tilewise
