#include "lastmove/play/opponent.hpp"

#include "lastmove/notation/choice.hpp"
#include "lastmove/play/move_names.hpp"
#include "lastmove/play/symmetry.hpp"

namespace lastmove {
namespace {

/// Symmetry is quick to see, and a mirror that missed it for want of time would lose.
constexpr double share_for_symmetry = 1'000;

}  // namespace

Character character_named(std::string_view name) {
  std::vector<std::string_view> names;
  names.reserve(profiles.size());
  for (const Profile& profile : profiles) names.push_back(profile.name);
  return read_choice<Character>("opponent", name, names);
}

Choice Opponent::choose(const Match& match) {
  random_.seed(seed_ * 0x9E3779B97F4A7C15U + match.turns().size());
  adviser_.start_turn();
  switch (character_) {
    case Character::teacher: return teach(match);
    case Character::easy: return err(match, 2);
    case Character::medium: return err(match, 5);
    case Character::random: return any_move(match);
    case Character::mirror: return mirror(match);
    case Character::delayed_mirror: return mirror_late(match);
    case Character::disguised: return disguise(match);
    case Character::playouts: return adviser_.plainly_guessed_move(match, random_);
    default: return perfect(match);
  }
}

Choice Opponent::perfect(const Match& match) {
  if (const std::optional<Game> scored =
          character_ == Character::glutton ? match.position().scored_game() : std::nullopt) {
    const Solution solution = adviser_.solve_turn(match, {*scored, match.convention()});
    if (const std::optional<Choice> choice = adviser_.proved_move(match, solution)) return *choice;
  }
  const Solution solution = adviser_.solve_turn(match, match.question());
  std::optional<Choice> choice = adviser_.proved_move(match, solution);
  if (!choice && solution.wins == false) {
    if (character_ == Character::stubborn) choice = adviser_.delaying_move(match);
    if (!choice) choice = adviser_.resisting_move(match, random_);
  }
  return choice ? *choice : adviser_.guessed_move(match, solution, random_);
}

Choice Opponent::teach(const Match& match) {
  for (std::size_t turn = match.seat_to_move(); turn < match.turns().size(); turn += 2) {
    const Grounds grounds = match.turns()[turn].grounds;
    if (grounds == Grounds::gift || grounds == Grounds::resistance || grounds == Grounds::best) return perfect(match);
  }
  const Solution solution = adviser_.solve_turn(
      match,
      {.position = match.position(), .convention = match.convention(), .to_move = match.mover(), .winner_only = true});
  const bool is_lost = solution.wins == false && solution.outcome != Outcome::draw;
  const std::optional<Game::Move> gift =
      solution.wins && !is_lost ? adviser_.losing_move(match, random_) : std::nullopt;
  return gift ? Choice{*gift, Grounds::gift} : perfect(match);
}

Choice Opponent::err(const Match& match, std::size_t once_in) {
  if (random_below(once_in, random_) != 0) return perfect(match);
  const std::optional<Game::Move> move = adviser_.losing_move(match, random_);
  return move ? Choice{*move, Grounds::error} : any_move(match);
}

Choice Opponent::mirror(const Match& match) {
  std::optional<Game::Move> move;
  adviser_.within_share(share_for_symmetry, [&](Budget& budget) { move = mirror_move(match, budget); });
  return move ? Choice{*move, Grounds::mirror} : any_move(match);
}

// With nothing to copy it plays the first move that is not the image of the last, so that the same moves always beat
// it.
Choice Opponent::mirror_late(const Match& match) {
  const std::size_t count = match.turns().size();
  std::optional<std::string> owed;
  std::optional<std::string> hidden;
  adviser_.within_share(share_for_symmetry, [&](Budget& budget) {
    if (count >= 3) owed = image_of_turn(match, count - 3, budget);
    if (count >= 1) hidden = image_of_turn(match, count - 1, budget);
  });
  if (const std::optional<Game::Move> move = owed ? move_named(match, *owed) : std::nullopt)
    return {*move, Grounds::delayed_mirror};
  const std::vector<Game::Move> moves = match.legal_moves();
  return {moves[moves.size() > 1 && match.position().name(moves[0]) == hidden ? 1 : 0], Grounds::random};
}

Choice Opponent::disguise(const Match& match) {
  std::optional<Game::Move> symmetric;
  Question question = match.question();
  adviser_.within_share(share_for_symmetry, [&](Budget& budget) {
    symmetric = mirror_move(match, budget);
    if (symmetric) {
      question.other_than = match.position().name(*symmetric);
    } else if (!match.turns().empty()) {
      question.other_than = image_of_turn(match, match.turns().size() - 1, budget);
    }
  });
  if (question.other_than) {
    const Solution solution = adviser_.solve_turn(match, question);
    if (!solution.winning_moves.empty()) return {solution.winning_moves[0].move, Grounds::search};
  }
  if (symmetric && match.convention() == Convention::normal) return {*symmetric, Grounds::mirror};
  return perfect(match);
}

Choice Opponent::any_move(const Match& match) {
  const std::vector<Game::Move> moves = match.legal_moves();
  return {moves[random_below(moves.size(), random_)], Grounds::random};
}

}  // namespace lastmove
