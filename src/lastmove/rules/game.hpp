#pragma once

#include <any>
#include <cstddef>
#include <memory>
#include <stdexcept>
#include <utility>

#include "lastmove/rules/ruleset.hpp"
#include "lastmove/rules/solver.hpp"

namespace lastmove {

/// No position with more moves than this is listed or searched.
constexpr std::size_t most_moves = 100'000;

/// A position of any ruleset, and itself a ruleset. It is immutable, and cheap to copy.
class Game {
 public:
  using Move = std::any;
  using Visitor = FunctionRef<bool(const Move&)>;

  template <class R>
    requires(!std::same_as<R, Game> && Ruleset<R>)
  explicit Game(R position) : self_(std::make_shared<const Model<R>>(std::move(position))) {}

  /// The position in its own type, or null if it belongs to another ruleset.
  template <class R>
  const R* as() const {
    const Concept& self = *self_;
    return typeid(self) == typeid(Model<R>) ? &static_cast<const Model<R>&>(self).position : nullptr;
  }

  Traits traits() const { return self_->traits(); }
  bool moves(Player player, Visitor visit) const { return self_->moves(player, visit); }
  Game after(const Move& move) const { return self_->after(move); }
  std::string name(const Move& move) const { return self_->name(move); }
  std::string text() const { return self_->text(); }
  Picture picture() const { return self_->picture(); }
  Gesture gesture(const Move& move) const { return self_->gesture(move); }
  std::optional<Player> finisher() const { return self_->finisher(); }

  /// The number of moves, or `cap` if there are more.
  std::size_t move_count(Player player, std::size_t cap = most_moves + 1) const {
    return self_->move_count(player, cap);
  }

  /// All of a player's moves. Throws `Stopped` if there are more than `most_moves`.
  std::vector<Move> move_list(Player player) const;

  /// The same, but only the first `most_moves` if there are more.
  std::vector<Move> first_moves(Player player) const;

  /// Who has won, if play has ended with this player to move.
  std::optional<Player> winner(Convention convention, Player mover) const;

  // Knowledge, as in ruleset.hpp. A ruleset that lacks a piece gets the answer that is always true.

  std::vector<Game> parts() const { return self_->parts(*this); }
  std::optional<Proved<Integer>> nimber(NormalPlay /*play*/, Budget& budget) const { return self_->nimber(budget); }
  std::optional<LoneHeap> lone_heap() const { return self_->lone_heap(); }
  bool moves_for(const Split& split, Visitor visit) const { return self_->moves_for(split, visit); }
  std::optional<Proved<bool>> verdict(Convention convention, Player player) const {
    return self_->verdict(convention, player);
  }
  std::unique_ptr<Solver> tuned_solver(Convention convention, Budget& budget) const {
    return self_->solver(convention, budget);
  }

  std::optional<Ruling<Move>> ruling(Convention convention, Player mover, bool all_moves, Budget& budget) const {
    return self_->ruling(convention, mover, all_moves, budget);
  }
  void require_ending(Budget& budget) const { self_->require_ending(budget); }

  std::optional<Proved<Form>> form(NormalPlay /*play*/, Forms& forms, Budget& budget) const {
    return self_->form(forms, budget);
  }
  bool is_small() const { return self_->is_small(); }
  std::unique_ptr<SideSolver> side_solver(Convention convention, Player mover, Budget& budget) const {
    return self_->side_solver(convention, mover, budget);
  }
  std::optional<Estimate> tuned_estimate(Convention convention, Player mover, std::span<const Move> moves,
                                         std::uint64_t seed, Budget& budget) const {
    return self_->estimate(convention, mover, moves, seed, budget);
  }

  std::unique_ptr<LengthSolver> tuned_length_solver(Convention convention, Budget& budget) const {
    return self_->length_solver(convention, budget);
  }

  Explanation explain_outcome(Convention convention, Budget& budget) const {
    return self_->explain_outcome(convention, budget);
  }
  Explanation explain_value(NormalPlay /*play*/, Budget& budget) const { return self_->explain_value(budget); }
  std::optional<Move> image(const Move& move) const { return self_->image(move); }
  std::optional<Game> edited(int spot) const { return self_->edited(spot); }
  std::optional<Game> scored_game() const { return self_->scored(); }
  /// What the mover collects in the scored game.
  Integer gain(const Move& move) const { return self_->gain(move); }

  bool knows_moves_to(NormalPlay play, Budget& budget) const { return self_->has_moves_to() && nimber(play, budget); }

  /// Visits every move to this nimber. The position must know them.
  bool moves_to(NormalPlay /*play*/, const Integer& nimber, Budget& budget, Visitor visit) const {
    return self_->moves_to(nimber, budget, visit);
  }

  /// Nothing if the ruleset has no formula for them. The position must have a verdict.
  std::optional<WinningMoves<Move>> known_winning_moves(Convention convention, Player player) const {
    return self_->winning_moves(convention, player);
  }

 private:
  struct Concept {
    Concept() = default;
    Concept(const Concept&) = delete;
    Concept& operator=(const Concept&) = delete;
    virtual ~Concept() = default;

    virtual Traits traits() const = 0;
    virtual bool moves(Player player, Visitor visit) const = 0;
    virtual std::size_t move_count(Player player, std::size_t cap) const = 0;
    virtual Game after(const Move& move) const = 0;
    virtual std::string name(const Move& move) const = 0;
    virtual std::string text() const = 0;
    virtual Picture picture() const = 0;
    virtual Gesture gesture(const Move& move) const = 0;
    virtual std::optional<Player> finisher() const = 0;
    virtual std::vector<Game> parts(const Game& whole) const = 0;
    virtual std::optional<LoneHeap> lone_heap() const = 0;
    virtual std::optional<Proved<Integer>> nimber(Budget& budget) const = 0;
    virtual std::optional<Proved<Form>> form(Forms& forms, Budget& budget) const = 0;
    virtual bool moves_for(const Split& split, Visitor visit) const = 0;
    virtual bool is_small() const = 0;
    virtual std::unique_ptr<SideSolver> side_solver(Convention convention, Player mover, Budget& budget) const = 0;
    virtual std::optional<Estimate> estimate(Convention convention, Player mover, std::span<const Move> moves,
                                             std::uint64_t seed, Budget& budget) const = 0;
    virtual std::unique_ptr<LengthSolver> length_solver(Convention convention, Budget& budget) const = 0;
    virtual Explanation explain_outcome(Convention convention, Budget& budget) const = 0;
    virtual Explanation explain_value(Budget& budget) const = 0;
    virtual std::optional<Move> image(const Move& move) const = 0;
    virtual std::optional<Game> edited(int spot) const = 0;
    virtual std::optional<Game> scored() const = 0;
    virtual Integer gain(const Move& move) const = 0;
    virtual bool has_moves_to() const = 0;
    virtual bool moves_to(const Integer& nimber, Budget& budget, Visitor visit) const = 0;
    virtual std::optional<Ruling<Move>> ruling(Convention convention, Player mover, bool all_moves,
                                               Budget& budget) const = 0;
    virtual void require_ending(Budget& budget) const = 0;
    virtual std::optional<Proved<bool>> verdict(Convention convention, Player player) const = 0;
    virtual std::optional<WinningMoves<Move>> winning_moves(Convention convention, Player player) const = 0;
    virtual std::unique_ptr<Solver> solver(Convention convention, Budget& budget) const = 0;
  };

  template <class R>
  struct Model;

  std::shared_ptr<const Concept> self_;
};

template <class R>
struct Game::Model final : Concept {
  using Own = typename R::Move;

  explicit Model(R own) : position(std::move(own)) {}

  static const Own& own(const Move& move) {
    if constexpr (std::same_as<Own, Move>) {
      return move;
    } else {
      return std::any_cast<const Own&>(move);
    }
  }

  static std::optional<WinningMoves<Move>> erased(const WinningMoves<Own>& winning) {
    if (!winning.complete && winning.moves.empty()) return {};
    return {{std::vector<Move>(winning.moves.begin(), winning.moves.end()), winning.complete}};
  }

  Traits traits() const override { return position.traits(); }
  Game after(const Move& move) const override { return Game(position.after(own(move))); }
  std::string name(const Move& move) const override { return position.name(own(move)); }
  std::string text() const override { return position.text(); }
  Picture picture() const override { return position.picture(); }
  Gesture gesture(const Move& move) const override { return position.gesture(own(move)); }

  bool moves(Player player, Visitor visit) const override {
    return position.moves(player, [&](const Own& move) { return visit(move); });
  }

  std::size_t move_count(Player player, std::size_t cap) const override {
    std::size_t count = 0;
    position.moves(player, [&](const Own& /*move*/) { return ++count < cap; });
    return count;
  }

  std::optional<Player> finisher() const override {
    if constexpr (EndsByPattern<R>) return position.finisher();
    return {};
  }

  std::vector<Game> parts(const Game& whole) const override {
    if constexpr (HasParts<R>) return position.parts();
    return {whole};
  }

  std::optional<LoneHeap> lone_heap() const override {
    if constexpr (HasLoneHeap<R>) return position.lone_heap();
    return {};
  }

  std::optional<Proved<Integer>> nimber([[maybe_unused]] Budget& budget) const override {
    if constexpr (HasNimber<R>) return position.nimber(NormalPlay{}, budget);
    return {};
  }

  std::optional<Proved<Form>> form([[maybe_unused]] Forms& forms, [[maybe_unused]] Budget& budget) const override {
    if constexpr (HasForm<R>) return position.form(NormalPlay{}, forms, budget);
    return {};
  }

  bool moves_for([[maybe_unused]] const Split& split, [[maybe_unused]] Visitor visit) const override {
    if constexpr (HasMovesFor<R>) return position.moves_for(split, [&](const Own& move) { return visit(move); });
    throw std::logic_error("this ruleset is not made of heaps");
  }

  bool is_small() const override {
    if constexpr (HasSmallness<R>) return position.is_small();
    return position.traits().impartial;
  }

  std::unique_ptr<SideSolver> side_solver([[maybe_unused]] Convention convention, [[maybe_unused]] Player mover,
                                          [[maybe_unused]] Budget& budget) const override {
    if constexpr (HasSideSolver<R, NormalPlay>) {
      if (convention == Convention::normal) return position.side_solver(NormalPlay{}, mover, budget);
    }
    if constexpr (HasSideSolver<R, MiserePlay>) {
      if (convention == Convention::misere) return position.side_solver(MiserePlay{}, mover, budget);
    }
    return nullptr;
  }

  std::optional<Estimate> estimate([[maybe_unused]] Convention convention, [[maybe_unused]] Player mover,
                                   [[maybe_unused]] std::span<const Move> moves, [[maybe_unused]] std::uint64_t seed,
                                   [[maybe_unused]] Budget& budget) const override {
    if constexpr (HasEstimate<R>) return position.estimate(convention, mover, moves, seed, budget);
    return {};
  }

  std::unique_ptr<LengthSolver> length_solver([[maybe_unused]] Convention convention,
                                              [[maybe_unused]] Budget& budget) const override {
    if constexpr (HasLengthSolver<R>) return position.length_solver(convention, budget);
    return nullptr;
  }

  Explanation explain_outcome([[maybe_unused]] Convention convention, [[maybe_unused]] Budget& budget) const override {
    if constexpr (ExplainsOutcome<R>) return position.explain_outcome(convention, budget);
    return {};
  }

  Explanation explain_value([[maybe_unused]] Budget& budget) const override {
    if constexpr (ExplainsValue<R>) return position.explain_value(NormalPlay{}, budget);
    return {};
  }

  std::optional<Move> image([[maybe_unused]] const Move& move) const override {
    if constexpr (HasImage<R>) {
      if (const std::optional<Own> reflected = position.image(own(move)))
        return std::optional<Move>(std::in_place, *reflected);
    }
    return {};
  }

  std::optional<Game> edited([[maybe_unused]] int spot) const override {
    if constexpr (HasEditing<R>) {
      if (std::optional<R> changed = position.edited(spot)) return Game(std::move(*changed));
    }
    return {};
  }

  std::optional<Game> scored() const override {
    if constexpr (HasScoredGame<R>) return position.scored();
    return {};
  }

  Integer gain([[maybe_unused]] const Move& move) const override {
    if constexpr (HasScoredGame<R>) return position.gain(own(move));
    return 0;
  }

  bool has_moves_to() const override { return HasMovesTo<R>; }

  bool moves_to([[maybe_unused]] const Integer& nimber, [[maybe_unused]] Budget& budget,
                [[maybe_unused]] Visitor visit) const override {
    if constexpr (HasMovesTo<R>)
      return position.moves_to(NormalPlay{}, nimber, budget, [&](const Own& move) { return visit(move); });
    throw std::logic_error("this ruleset has no formula for its moves");
  }

  static std::optional<Ruling<Move>> erased(const std::optional<Ruling<Own>>& given) {
    if (!given) return {};
    Ruling<Move> whole{
        given->result, given->method,   std::vector<Move>(given->winning_moves.begin(), given->winning_moves.end()), {},
        given->score,  given->cut_short};
    if (given->best_move) whole.best_move.emplace(*given->best_move);
    return whole;
  }

  std::optional<Ruling<Move>> ruling([[maybe_unused]] Convention convention, [[maybe_unused]] Player mover,
                                     [[maybe_unused]] bool all_moves, [[maybe_unused]] Budget& budget) const override {
    if constexpr (HasRuling<R>) return erased(position.ruling(convention, all_moves, budget));
    if constexpr (HasSideRuling<R>) return erased(position.ruling(convention, mover, all_moves, budget));
    return {};
  }

  void require_ending([[maybe_unused]] Budget& budget) const override {
    if constexpr (MayRepeat<R>) position.require_ending(budget);
  }

  std::optional<Proved<bool>> verdict([[maybe_unused]] Convention convention,
                                      [[maybe_unused]] Player player) const override {
    if constexpr (HasVerdict<R, NormalPlay>) {
      if (convention == Convention::normal) return position.verdict(NormalPlay{}, player);
    }
    if constexpr (HasVerdict<R, MiserePlay>) {
      if (convention == Convention::misere) return position.verdict(MiserePlay{}, player);
    }
    return {};
  }

  std::optional<WinningMoves<Move>> winning_moves([[maybe_unused]] Convention convention,
                                                  [[maybe_unused]] Player player) const override {
    if constexpr (HasWinningMoves<R, NormalPlay>) {
      if (convention == Convention::normal) return erased(position.winning_moves(NormalPlay{}, player));
    }
    if constexpr (HasWinningMoves<R, MiserePlay>) {
      if (convention == Convention::misere) return erased(position.winning_moves(MiserePlay{}, player));
    }
    return {};
  }

  std::unique_ptr<Solver> solver([[maybe_unused]] Convention convention,
                                 [[maybe_unused]] Budget& budget) const override {
    if constexpr (HasSolver<R, NormalPlay>) {
      if (convention == Convention::normal) return position.solver(NormalPlay{}, budget);
    }
    if constexpr (HasSolver<R, MiserePlay>) {
      if (convention == Convention::misere) return position.solver(MiserePlay{}, budget);
    }
    return nullptr;
  }

  R position;
};

inline std::vector<Game::Move> Game::move_list(Player player) const {
  if (move_count(player) > most_moves) throw Stopped(Stop::size);
  return first_moves(player);
}

inline std::vector<Game::Move> Game::first_moves(Player player) const {
  std::vector<Move> list;
  moves(player, [&](const Move& move) {
    list.push_back(move);
    return list.size() < most_moves;
  });
  return list;
}

inline std::optional<Player> Game::winner(Convention convention, Player mover) const {
  if (move_count(mover, 1) > 0) return {};
  const Player last = finisher().value_or(opponent(mover));
  return convention == Convention::normal ? last : opponent(last);
}

static_assert(Ruleset<Game>);

}  // namespace lastmove
