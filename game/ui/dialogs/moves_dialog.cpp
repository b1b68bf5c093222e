#include "game/ui/dialogs/moves_dialog.h"

#include "game/ui/kit/board_art.h"
#include "game/ui/kit/widgets.h"
#include "solver/reading/move_reader.h"
#include "solver/support/words.h"

namespace tilewise::ui {

MovesDialog::MovesDialog(std::string_view letters, const Game& game) : goal_(game.goal()) {
    for (const auto& [notation, name] :
         {std::pair(Notation::tile, "The tile's"), std::pair(Notation::blank, "The blank's")}) {
        const Expected<Moves> moves = read_moves(letters, notation, game.board());
        readings_.push_back({name, moves, game.board().after(moves.value_or(Moves()))});
    }
}

void MovesDialog::draw(Frame& frame, Rect content) {
    int index = 0;
    for (const auto& [name, moves, end] : readings_) {
        Rect row = content.row(index++, 2, 8);
        const std::string about =
            moves ? fmt::format("{} from the board on show, {}.", count_of(moves->size(), "move"),
                                end == goal_ ? "ending at the goal" : "ending like this")
                  : as_sentence(moves.error());
        if (choice_card(frame, row,
                        {.title = name,
                         .about = about,
                         .enabled = moves.has_value(),
                         .picture_width = moves ? row.h + 4 : 0})) {
            frame.send(command::PlayMoves{*moves});
            frame.close_dialog = true;
        }
        if (moves) draw_still_board(frame, row.cut_left(row.h).inset(8), end, goal_);
    }
}

}  // namespace tilewise::ui
