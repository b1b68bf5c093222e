#include "solver/reading/move_reader.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

#include "solver/reading/cells.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

/// What a text of moves holds.
struct MoveTokens {
    Moves moves;
    bool has_letters = false;
    std::vector<int> numbers;
    std::size_t first_number_at = 0;
    /// The number just before each word that has one.
    std::vector<int> named_tiles;
};

bool is_passed_over(std::string_view word) {
    constexpr std::array<std::string_view, 15> words{"move", "moves", "slide",    "tile", "tiles",
                                                     "step", "blank", "go",       "goes", "the",
                                                     "then", "path",  "solution", "to",   "goal"};
    return std::ranges::find(words, word) != words.end();
}

std::optional<Move> move_in_word(std::string_view word, Notation notation) {
    if (word != "up" && word != "down" && word != "left" && word != "right") return std::nullopt;
    return move_named(word.front(), notation);
}

tl::unexpected<std::string> not_a_move(std::string_view text, std::size_t at) {
    return failure("character {}, {}, is not U, D, L or R, or a count straight after one", at + 1,
                   excerpt(text.substr(at, 1)));
}

/// Reads one letter and its count, and gives where they end.
Expected<std::size_t> add_letter(std::string_view text, std::size_t at, Notation notation, Moves& moves) {
    const std::optional<Move> move = move_named(text[at], notation);
    if (!move) return not_a_move(text, at);
    std::size_t count = 1;
    const auto [end, error] = std::from_chars(text.data() + at + 1, text.data() + text.size(), count);
    if (count == 0) return failure("character {} is a count of 0", at + 2);
    if (error == std::errc::result_out_of_range || count > most_moves_read - moves.size())
        return failure("there are more than {} moves", with_commas(most_moves_read));
    moves.insert(moves.end(), count, *move);
    return end - text.data();
}

Expected<MoveTokens> tokens_of(std::string_view text, Notation notation) {
    constexpr std::string_view punctuation = " ,;\t\r\n[](){}'\":=.->_";
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    MoveTokens tokens;
    bool follows_number = false;
    for (std::size_t at = text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
         (at = text.find_first_not_of(punctuation, at)) != std::string_view::npos;) {
        const std::size_t end = std::min(text.find_first_of(punctuation, at), text.size());
        const std::string word = lower_case(text.substr(at, end - at));
        const std::optional<int> number = number_in(word);
        if (number) {
            if (tokens.numbers.empty()) tokens.first_number_at = at;
            tokens.numbers.push_back(*number);
        } else if (const std::optional<Move> move = move_in_word(word, notation)) {
            tokens.moves.push_back(*move);
            if (follows_number) tokens.named_tiles.push_back(tokens.numbers.back());
        } else if (!is_passed_over(word)) {
            tokens.has_letters = true;
            while (at < end) {
                const Expected<std::size_t> next = add_letter(text, at, notation, tokens.moves);
                if (!next) return tl::unexpected(next.error());
                at = *next;
            }
        }
        if (std::max(tokens.moves.size(), tokens.numbers.size() / 2) > most_moves_read)
            return failure("there are more than {} moves", with_commas(most_moves_read));
        follows_number = number.has_value();
        at = end;
    }
    if (tokens.has_letters && !tokens.numbers.empty()) return not_a_move(text, tokens.first_number_at);
    return tokens;
}

Expected<Moves> moves_of_tiles(std::span<const int> tiles, Board board) {
    if (tiles.size() > most_moves_read)
        return failure("there are more than {} moves", with_commas(most_moves_read));
    Moves moves;
    for (const int tile : tiles) {
        const Moves legal = board.legal_moves();
        const auto move =
            std::ranges::find_if(legal, [&](Move each) { return board.tile_moved_by(each) == tile; });
        if (move == legal.end())
            return failure("move {}, tile {}, is illegal: it is not beside the blank",
                           with_commas(moves.size() + 1), tile);
        moves.push_back(*move);
        board.slide(*move);
    }
    return moves;
}

}  // namespace

Expected<Moves> read_moves(std::string_view text, Notation notation) {
    return tokens_of(text, notation).and_then([&](const MoveTokens& tokens) -> Expected<Moves> {
        if (tokens.moves.empty() && !tokens.numbers.empty()) return not_a_move(text, tokens.first_number_at);
        return tokens.moves;
    });
}

Expected<Moves> read_moves(std::string_view text, Notation notation, Board board) {
    const Expected<MoveTokens> tokens = tokens_of(text, notation);
    if (!tokens) return tl::unexpected(tokens.error());
    if (tokens->moves.empty()) return moves_of_tiles(tokens->numbers, board);
    if (tokens->named_tiles.size() == tokens->moves.size()) {
        Expected<Moves> named = moves_of_tiles(tokens->named_tiles, board);
        if (named && to_text(*named, Notation::tile) == to_text(tokens->moves, notation)) return named;
    }
    for (std::size_t made = 0; made < tokens->moves.size(); ++made) {
        const Move move = tokens->moves[made];
        if (!board.can_slide(move)) {
            return failure("move {}, {}, is illegal: {}", with_commas(made + 1), letter_of(move, notation),
                           notation == Notation::blank ? "the blank would leave the board"
                                                       : "no tile can slide that way");
        }
        board.slide(move);
    }
    return tokens->moves;
}

}  // namespace tilewise
