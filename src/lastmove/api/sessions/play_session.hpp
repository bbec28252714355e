// A game played by typing, apart from the terminal.
#pragma once

#include "lastmove/api/sessions/saved_game.hpp"

namespace lastmove {

class PlaySession {
 public:
  /// The time in the limits is for each move of the program.
  PlaySession(SavedGame game, const Limits& limits, Watcher watcher);

  const SavedGame& game() const { return game_; }

  /// The rules of the sitting, and the board.
  std::string opening() const;

  bool program_is_to_move() const { return !game_.match.is_over() && game_.players[game_.match.seat_to_move()]; }

  /// Makes the program's move, and tells of it. Throws `Stopped` on an interrupt.
  std::string program_move();

  /// What to ask for next.
  std::string prompt() const;

  /// Takes a move or a command. Throws an `Error` for a line that is neither, and then changes nothing.
  std::string answer(std::string_view line);

 private:
  bool is_between_people() const { return !game_.players[0] && !game_.players[1]; }
  std::string name_in(Seat seat) const;
  std::string board() const;
  std::string after_move();
  std::string hint() const;
  std::string why() const;
  std::string undo();
  std::string reviewed() const;
  std::string move_list() const;
  std::string save(std::string_view path) const;
  Limits limits_for_questions() const;

  SavedGame game_;
  Limits limits_;
  Watcher watcher_;
  std::array<std::optional<Opponent>, 2> opponents_;
};

}  // namespace lastmove
