// Boards as text and as pictures.
#pragma once

#include "lastmove/boards/board.hpp"
#include "lastmove/notation/arguments.hpp"
#include "lastmove/rules/picture.hpp"

namespace lastmove {

/// Reads a picture such as `"x.#|..o"`, or two sizes. Throws an `Error`.
AnyBoard read_board(Arguments& arguments, const BoardSpec& spec);

std::string board_text(const AnyBoard& board, const BoardSpec& spec);
std::string board_move_name(const AnyBoard& board, const BoardSpec& spec, BoardMove move);
Picture board_picture(const AnyBoard& board, const BoardSpec& spec);
Gesture board_gesture(const AnyBoard& board, BoardMove move);

/// With the cell at this spot changed to the game's next letter.
AnyBoard edited_board(AnyBoard board, const BoardSpec& spec, int spot);

}  // namespace lastmove
