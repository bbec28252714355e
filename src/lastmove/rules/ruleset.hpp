// The ruleset contract. A ruleset is a value type: an object is a position, and its members are the rules.
#pragma once

#include <any>
#include <concepts>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lastmove/rules/explanation.hpp"
#include "lastmove/rules/picture.hpp"
#include "lastmove/support/budget/budget.hpp"
#include "lastmove/support/function_ref.hpp"
#include "lastmove/support/integer.hpp"
#include "lastmove/theory/heaps/rule.hpp"
#include "lastmove/theory/partizan/forms.hpp"
#include "lastmove/theory/players.hpp"

namespace lastmove {

class Game;
class LengthSolver;
class SideSolver;
class Solver;

struct Traits {
  /// Both players always have the same moves.
  bool impartial;
  /// The convention when the user names none. A sum whose parts disagree has none.
  std::optional<Convention> usual = Convention::normal;
  /// Why the game cannot be part of a sum, and so has no value; empty if it can.
  std::string_view stands_alone = {};
  /// Why the position is far beyond any search, and what would work; empty if it is worth trying.
  std::string_view unsearchable = {};
};

/// Receives moves one by one, and returns false when it wants no more.
template <class R>
using MoveVisitor = FunctionRef<bool(const typename R::Move&)>;

/// A move may leave a position of another ruleset, as a `Game`.
template <class T, class R>
concept SuccessorOf = std::same_as<T, R> || std::same_as<std::remove_cvref_t<T>, Game>;

/// The plain rules, from which everything else follows. Play must end, unless the game has a `ruling`.
template <class R>
concept Ruleset = std::copy_constructible<R> &&
                  requires(const R& position, const typename R::Move& move, Player player, MoveVisitor<R> visit) {
                    { position.traits() } -> std::same_as<Traits>;
                    // Returns false if the visitor did. There are no moves once play has ended.
                    { position.moves(player, visit) } -> std::same_as<bool>;
                    { position.after(move) } -> SuccessorOf<R>;
                    // No other move of that player has this name.
                    { position.name(move) } -> std::same_as<std::string>;
                    // The notation, which reads back as this position. It is also the position's key.
                    { position.text() } -> std::same_as<std::string>;
                    { position.picture() } -> std::same_as<Picture>;
                    { position.gesture(move) } -> std::same_as<Gesture>;
                  };

/// For a game that ends by a pattern which belongs to one player, as a chain does in Hex. That player counts as
/// having moved last, whoever is to move. Such a game stands alone.
template <class R>
concept EndsByPattern = requires(const R& position) {
  { position.finisher() } -> std::same_as<std::optional<Player>>;
};

// The rest is optional knowledge, which only makes an answer come sooner. There are three grades of soundness.

/// A theorem's result, with the name under which answers report it.
template <class T>
struct Proved {
  T value;
  std::string_view theorem;
};

/// Grade 1, an identity of game trees: safe under both conventions and in every sum.
///
/// `parts` gives positions whose sum has the same game tree, apart from repeated options. It is the place for
/// splitting, reductions and symmetry: the fewer the texts that equal parts can have, the more a search shares.
template <class R>
concept HasParts = requires(const R& position) {
  { position.parts() } -> std::same_as<std::vector<Game>>;
};

/// Grade 2, the normal-play value: safe in every sum under normal play. The budget is for a ruleset that needs a table.
template <class R>
concept HasNimber = requires(const R& position, Budget& budget) {
  { position.nimber(NormalPlay{}, budget) } -> std::same_as<std::optional<Proved<Integer>>>;
};

constexpr std::string_view mirror_strategy = "mirror strategy";

/// Also grade 2: every move to a given nimber from a position whose own is known, for a ruleset whose moves can be too
/// many to try.
template <class R>
concept HasMovesTo = requires(const R& position, const Integer& nimber, Budget& budget, MoveVisitor<R> visit) {
  { position.moves_to(NormalPlay{}, nimber, budget, visit) } -> std::same_as<bool>;
};

/// The method of a value that no theorem gave.
constexpr std::string_view canonical_forms = "canonical forms";

/// Also grade 2: the value of a partizan position, by a theorem or a tuned search.
template <class R>
concept HasForm = requires(const R& position, Forms& forms, Budget& budget) {
  { position.form(NormalPlay{}, forms, budget) } -> std::same_as<std::optional<Proved<Form>>>;
};

/// A hint, which cannot make an answer wrong: whether the position's value is cheap enough to use in a search for who
/// wins.
template <class R>
concept HasSmallness = requires(const R& position) {
  { position.is_small() } -> std::same_as<bool>;
};

/// Grade 3, the outcome only: whether the player wins moving first. Never used for a part of a sum.
template <class R, class Play>
concept HasVerdict = requires(const R& position, Player player) {
  { position.verdict(Play{}, player) } -> std::same_as<std::optional<Proved<bool>>>;
};

template <class Move>
struct WinningMoves {
  std::vector<Move> moves;
  bool complete;  ///< If not, there may be others. If there are none either, the theorem names no move.
};

/// Also grade 3: the winning moves of a position that has a verdict, for a ruleset whose moves can be too many to try.
template <class R, class Play>
concept HasWinningMoves = requires(const R& position, Player player) {
  { position.winning_moves(Play{}, player) } -> std::same_as<WinningMoves<typename R::Move>>;
};

enum class Result : std::uint8_t { win, loss, draw };

constexpr std::string_view backward_analysis = "backward analysis";

/// What the players collect with best play.
struct Score {
  std::string_view unit;
  Integer first;
  Integer second;
};

/// A whole answer, for the mover.
template <class Move>
struct Ruling {
  Result result;
  std::string_view method;
  /// Every one if all were asked for, and the best first.
  std::vector<Move> winning_moves = {};
  /// Where there is more to play for than the win.
  std::optional<Move> best_move = {};
  std::optional<Score> score = {};
  /// All the winning moves were asked for, and are too many to find.
  bool cut_short = false;
};

/// Also grade 3: an impartial game's own way to solve a position, which may know of draws or a score.
template <class R>
concept HasRuling = requires(const R& position, Convention convention, bool all_moves, Budget& budget) {
  { position.ruling(convention, all_moves, budget) } -> std::same_as<std::optional<Ruling<typename R::Move>>>;
};

/// The same for a game that need not be impartial.
template <class R>
concept HasSideRuling =
    requires(const R& position, Convention convention, Player mover, bool all_moves, Budget& budget) {
      {
        position.ruling(convention, mover, all_moves, budget)
      } -> std::same_as<std::optional<Ruling<typename R::Move>>>;
    };

/// For a ruleset that cannot promise that play ends. It is asked before any search, and throws an `Error` if not.
template <class R>
concept MayRepeat = requires(const R& position, Budget& budget) { position.require_ending(budget); };

struct LoneHeap {
  HeapRule rule;
  Integer size;
};

/// Also grade 1: the position as one heap of a take-and-break game, if that is what it is.
template <class R>
concept HasLoneHeap = requires(const R& position) {
  { position.lone_heap() } -> std::same_as<std::optional<LoneHeap>>;
};

/// For a position whose parts are lone heaps: its moves that split some heap so. They can be too many to look through.
template <class R>
concept HasMovesFor = requires(const R& position, const Split& split, MoveVisitor<R> visit) {
  { position.moves_for(split, visit) } -> std::same_as<bool>;
};

/// A tuned solver for an impartial position under one convention, or null to leave it to the generic search. It
/// throws an `Error` for a position past its limits that the generic search could not solve either.
template <class R, class Play>
concept HasSolver = requires(const R& position, Budget& budget) {
  { position.solver(Play{}, budget) } -> std::same_as<std::unique_ptr<Solver>>;
};

/// A tuned solver for a partizan position alone, or null.
template <class R, class Play>
concept HasSideSolver = requires(const R& position, Player mover, Budget& budget) {
  { position.side_solver(Play{}, mover, budget) } -> std::same_as<std::unique_ptr<SideSolver>>;
};

/// A tuned solver for how long play lasts, or null.
template <class R>
concept HasLengthSolver = requires(const R& position, Convention convention, Budget& budget) {
  { position.length_solver(convention, budget) } -> std::same_as<std::unique_ptr<LengthSolver>>;
};

/// A guess at the best of some moves.
struct Estimate {
  std::size_t move;              ///< Its index.
  std::optional<double> chance;  ///< The share of its playouts that the mover won, if it had enough.
  std::uint64_t playouts;
};

/// No proof: the ruleset's own Monte Carlo search, which goes on until the budget is spent.
template <class R>
concept HasEstimate = requires(const R& position, Convention convention, Player mover, std::span<const std::any> moves,
                               std::uint64_t seed, Budget& budget) {
  { position.estimate(convention, mover, moves, seed, budget) } -> std::same_as<Estimate>;
};

// The last few are for explaining and playing, and decide nothing.

/// The working of the theorem that says who wins the position alone. It is empty if none applies.
template <class R>
concept ExplainsOutcome = requires(const R& position, Convention convention, Budget& budget) {
  { position.explain_outcome(convention, budget) } -> std::same_as<Explanation>;
};

/// The same for the theorem that gives its value.
template <class R>
concept ExplainsValue = requires(const R& position, Budget& budget) {
  { position.explain_value(NormalPlay{}, budget) } -> std::same_as<Explanation>;
};

/// A move's reflection in the middle of the board, which need not be legal.
template <class R>
concept HasImage = requires(const R& position, const typename R::Move& move) {
  { position.image(move) } -> std::same_as<std::optional<typename R::Move>>;
};

/// For an editor: the position with one spot of its picture changed to the next thing that it can hold.
template <class R>
concept HasEditing = requires(const R& position, int spot) {
  { position.edited(spot) } -> std::same_as<std::optional<R>>;
};

/// The same game with the same moves, in which the players also collect something. Its `ruling` has the score.
template <class R>
concept HasScoredGame = requires(const R& position, const typename R::Move& move) {
  { position.scored() } -> std::same_as<Game>;
  { position.gain(move) } -> std::same_as<Integer>;
};

}  // namespace lastmove
