#include "lastmove/analysis/impartial/many_players.hpp"

#include <set>

#include "lastmove/analysis/findings.hpp"
#include "lastmove/rules/compound/star.hpp"
#include "lastmove/rules/compound/sum.hpp"
#include "lastmove/search/generic_solver.hpp"
#include "lastmove/search/sum/multiplayer_search.hpp"
#include "lastmove/theory/li_nim.hpp"

namespace lastmove {
namespace {

constexpr std::string_view li_theorem = "Li's theorem";

/// In Nim heaps under normal play, the moves that leave the next player last. The heaps' own formula for moves finds
/// them, however many others there are.
std::vector<Game::Move> balancing_moves(const Question& question, MultiplayerSearch& ranks, Budget& budget) {
  const Game& position = question.position;
  std::vector<Integer> heaps;
  for (const Game& part : position.parts()) {
    if (part.as<Star>() == nullptr) return {};
    heaps.push_back(part.as<Star>()->size);
  }
  const BinaryColumns columns(heaps, question.players);
  std::set<Integer> changes;
  for (const Integer& heap : heaps) {
    if (const auto size = columns.balancing_size(heap)) changes.insert(heap ^ *size);
  }
  std::vector<Game::Move> moves;
  for (std::size_t index = 0; const Game& summand : summands_of(position)) {
    if (!summand.knows_moves_to(NormalPlay{}, budget)) return {};
    for (const Integer& change : changes) {
      summand.moves_to(NormalPlay{}, summand.nimber(NormalPlay{}, budget).value().value ^ change, budget,
                       [&](const Game::Move& own) {
                         budget.check();
                         const Game::Move move = move_in(position, index, own);
                         if (ranks.known_rank(position.after(move))) moves.push_back(move);
                         return question.all_moves || moves.empty();
                       });
      if (!question.all_moves && !moves.empty()) return moves;
    }
    ++index;
  }
  return moves;
}

}  // namespace

void solve_for_many(const Question& question, Solution& solution, Budget& budget) {
  const Game& position = question.position;
  MultiplayerSearch ranks(question.players, question.convention, budget);
  Lease text_memory(budget.memory);
  const auto decide = [&](int rank, std::string_view method) {
    solution.rank = rank + 1;
    solution.winner = ranks.winner(rank);
    solution.wins = rank == 0;
    solution.method = method;
  };
  const auto win_by = [&](const Game::Move& move, std::string_view method) {
    decide(0, method);
    solution.winning_moves.push_back(named(position, either_player, move, text_memory));
  };

  refuse_if_unsearchable(position);
  if (const auto rank = ranks.known_rank(position)) {
    return decide(*rank, position.move_count(either_player, 1) == 0 ? "the end of play" : li_theorem);
  }
  if (question.convention == Convention::normal) {
    for (const Game::Move& move : balancing_moves(question, ranks, budget)) win_by(move, li_theorem);
    if (solution.wins) return;
  }

  constexpr std::string_view method = "ranking search";
  std::optional<std::pair<int, Game::Move>> best;
  for (const Game::Move& move : position.move_list(either_player)) {
    const int rank = ranks.rank_before(ranks.rank(position.after(move)));
    if (rank == 0) win_by(move, method);
    if (rank == 0 && !question.all_moves) return;
    if (!best || rank < best->first) best.emplace(rank, move);
  }
  if (solution.wins) return;
  decide(best.value().first, method);
  if (best->first + 1 < question.players)
    solution.best_move = named(position, either_player, best->second, text_memory);
}

}  // namespace lastmove
