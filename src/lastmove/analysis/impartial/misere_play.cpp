#include "lastmove/analysis/impartial/misere_play.hpp"

#include <algorithm>

#include "lastmove/analysis/impartial/heap_sums.hpp"
#include "lastmove/analysis/impartial/tame_sums.hpp"
#include "lastmove/rules/compound/star.hpp"
#include "lastmove/rules/compound/sum.hpp"
#include "lastmove/search/generic_solver.hpp"

namespace lastmove {
namespace {

constexpr std::string_view misere_nim = "misère Nim";

/// A position's parts: its Nim heaps, the tallest last, and the others.
struct HeapsAndOthers {
  std::vector<Integer> heaps;
  std::vector<Game> others;

  explicit HeapsAndOthers(const Game& position) {
    for (const Game& part : position.parts()) {
      if (part.move_count(either_player, 1) == 0) continue;
      if (const NimHeap* heap = part.as<Star>()) {
        heaps.push_back(heap->size);
      } else {
        others.push_back(part);
      }
    }
    std::sort(heaps.begin(), heaps.end());
  }

  static bool is_nim(const Game& position) { return HeapsAndOthers(position).others.empty(); }

  std::string_view tame_method() const { return others.empty() ? misere_nim : "genus"; }

  /// One heap that is never split is no sum, and has a table of its own.
  bool is_tabulated() const {
    const std::optional<LoneHeap> heap = heaps.empty() && others.size() == 1 ? others[0].lone_heap() : std::nullopt;
    return heap && heap->rule.most_parts() <= 1;
  }

  Game without_tallest_heap() const {
    std::vector<Game> rest = others;
    for (std::size_t i = 0; i + 1 < heaps.size(); ++i) rest.push_back(star(heaps[i]));
    return sum_of(rest);
  }

  /// The rest has a misère value no higher than its number of moves. A heap above that wins, by being cut to it.
  bool has_towering_heap() const {
    if (heaps.empty() || others.empty()) return false;
    const std::size_t moves = without_tallest_heap().move_count(either_player);
    return moves <= most_moves && heaps.back() > moves;
  }

  bool operator==(const HeapsAndOthers& other) const {
    return heaps == other.heaps && std::equal(others.begin(), others.end(), other.others.begin(), other.others.end(),
                                              [](const Game& a, const Game& b) { return a.text() == b.text(); });
  }
};

/// Moves of the whole position, each with its place in the answer.
struct Candidates {
  std::vector<Game::Move> moves;
  std::vector<Findings::Place> places;

  void add(Findings::Place place, const Game::Move& move) {
    moves.push_back(move);
    places.push_back(place);
  }
};

/// Every move, except that if there are `changes`, a summand that `follows_nimbers` and has a formula gives only those
/// that change its nimber by one of them: it may have too many to list.
Candidates candidates_of(const Game& position, const std::vector<Integer>& changes,
                         bool (*follows_nimbers)(const Game&), Budget& budget) {
  Candidates candidates;
  for (std::size_t index = 0; const Game& summand : summands_of(position)) {
    budget.check();
    std::size_t order = 0;
    const auto add = [&](const Game::Move& move) {
      candidates.add({index, order++}, move_in(position, index, move));
      return true;
    };
    if (!changes.empty() && follows_nimbers(summand) && summand.knows_moves_to(NormalPlay{}, budget)) {
      const Integer nimber = summand.nimber(NormalPlay{}, budget).value().value;
      for (const Integer& change : changes) summand.moves_to(NormalPlay{}, nimber ^ change, budget, add);
    } else {
      for (const Game::Move& move : summand.move_list(either_player)) add(move);
    }
    ++index;
  }
  return candidates;
}

/// The single Nim heap that the summands other than the `board` equal, if they are Nim heaps of which at most one
/// exceeds 1. Such heaps equal the heap of their nim-sum even under misère play (Conway), so the sum is lost exactly
/// when that is the board's misère value.
std::optional<Nimber> heap_beside(const Game& position, std::size_t board) {
  std::vector<Game> summands = summands_of(position);
  summands[board] = star(0);
  const HeapsAndOthers rest(sum_of(summands));
  const std::size_t count = rest.heaps.size();
  if (!rest.others.empty() || (count > 1 && rest.heaps[count - 2] > 1) || nim_sum(rest.heaps) > most_moves) return {};
  return nim_sum(rest.heaps).convert_to<Nimber>();
}

struct BoardAndHeap {
  std::size_t board;  // its index among the summands
  Nimber heap;

  static std::optional<BoardAndHeap> of(const Game& position, const Candidates& candidates, Budget& budget) {
    const std::vector<Game> summands = summands_of(position);
    const auto board = static_cast<std::size_t>(
        std::find_if_not(summands.begin(), summands.end(), HeapsAndOthers::is_nim) - summands.begin());
    const std::optional<Nimber> heap = board < summands.size() ? heap_beside(position, board) : std::nullopt;
    if (!heap) return {};
    // A ruleset may see that a position is made of heaps, and yet not see it of every option.
    for (std::size_t i = 0; i < candidates.moves.size(); ++i) {
      budget.check();
      if (candidates.places[i].first != board && !heap_beside(position.after(candidates.moves[i]), board)) return {};
    }
    return BoardAndHeap{board, *heap};
  }
};

/// Uses the board's own solver, which is far faster than the search of a sum.
void search_board(const Game& position, BoardAndHeap sum, const Candidates& candidates, Findings& findings,
                  Budget& budget) {
  const Game board = summands_of(position)[sum.board];
  const std::unique_ptr<Solver> solver = solver_for(board, Convention::misere, budget);
  std::vector<std::size_t> on_board;
  std::vector<Game::Move> board_moves;
  for (std::size_t i = 0; i < candidates.moves.size(); ++i) {
    if (candidates.places[i].first != sum.board) continue;
    on_board.push_back(i);
    board_moves.push_back(move_in_summand(position, candidates.moves[i]));
  }
  const auto judge = [&](std::size_t i, bool wins) {
    return findings.judge(candidates.places[i], candidates.moves[i], wins, solver->method());
  };

  const auto move_on_board = [&] {
    if (!findings.enough())
      solver->classify_moves(board_moves, sum.heap, [&](std::size_t i, bool wins) { return judge(on_board[i], wins); });
  };

  // Beside a larger heap the board's value is likely to be lower, and cheaper to find than to rule out every option.
  const bool board_first = sum.heap <= 3;
  if (board_first) move_on_board();
  std::optional<Nimber> value;
  for (std::size_t i = 0; i < candidates.moves.size() && !findings.enough(); ++i) {
    if (candidates.places[i].first == sum.board) continue;
    if (!value) value = value_with_bounds(board, *solver, findings.parts(), budget);
    judge(i, heap_beside(position.after(candidates.moves[i]), sum.board) == value);
  }
  if (!board_first) move_on_board();
  findings.decide(false, solver->method());
}

void search(const Game& position, const Candidates& candidates, Findings& findings, Budget& budget) {
  if (candidates.moves.empty()) return findings.decide(false, HeapsAndOthers(position).tame_method());
  if (const auto sum = BoardAndHeap::of(position, candidates, budget))
    return search_board(position, *sum, candidates, findings, budget);
  const std::unique_ptr<Solver> solver = solver_for(position, Convention::misere, budget);
  solver->classify_moves(candidates.moves, 0, [&](std::size_t i, bool wins) {
    return findings.judge(candidates.places[i], candidates.moves[i], wins, solver->method());
  });
  findings.decide(false, solver->method());
}

/// Judges the candidates by theorem where it can, and searches the others.
void judge(const Game& position, const Candidates& candidates, std::string_view method, Findings& findings,
           Budget& budget, FunctionRef<bool(const HeapsAndOthers&)> known_to_be_lost) {
  Candidates undecided;
  for (std::size_t i = 0; i < candidates.moves.size() && !findings.enough(); ++i) {
    budget.check();
    const Game after = position.after(candidates.moves[i]);
    const HeapsAndOthers option(after);
    if (const std::optional<misere::Tame> tame = tame_sum(after, budget)) {
      findings.judge(candidates.places[i], candidates.moves[i], tame->misere_value() == 0, option.tame_method());
    } else if (known_to_be_lost(option)) {
      findings.judge(candidates.places[i], candidates.moves[i], true, method);
    } else if (!option.has_towering_heap()) {
      undecided.add(candidates.places[i], candidates.moves[i]);
    }
  }
  if (!findings.enough()) search(position, undecided, findings, budget);
}

}  // namespace

Found misere_value_of(const Game& position, std::vector<PartValue>& parts, Budget& budget) {
  const HeapsAndOthers own(position);
  if (!own.is_tabulated()) {
    if (const auto tame = tame_sum(position, budget)) return {tame->misere_value(), std::string(own.tame_method())};
    // The value needs Nim heaps in the quotient, which may then be out of reach.
    const std::optional<bool> wins = wins_by_quotient(position, budget);
    if (wins == false) return {0, std::string(misere_quotient)};
    if (wins) parts.push_back({position.text(), 1, false, std::string(misere_quotient)});
    if (const auto values = values_by_quotient(position, budget))
      return {values->front(), std::string(misere_quotient)};
  }
  if (position.move_count(either_player) > most_moves) throw Stopped(Stop::size);
  const std::unique_ptr<Solver> solver = solver_for(position, Convention::misere, budget);
  const Nimber value = value_with_bounds(position, *solver, parts, budget);
  return {value, std::string(solver->method())};
}

void solve_misere(const Game& position, Findings& findings, Budget& budget) {
  const auto none_known = [](const HeapsAndOthers& /*option*/) { return false; };
  const HeapsAndOthers parts(position);
  if (const auto tame = parts.is_tabulated() ? std::nullopt : tame_sum(position, budget)) {
    findings.decide(tame->misere_value() != 0, parts.tame_method());
    if (findings.enough()) return;
    // A lost position has the nimber 0, or 1 if it is fickle.
    judge(position, candidates_of(position, {tame->nimber, tame->nimber ^ 1}, is_always_tame, budget), misere_nim,
          findings, budget, none_known);
  } else if (!parts.is_tabulated() && solve_by_quotient(position, findings, budget)) {
    return;
  } else if (parts.has_towering_heap()) {
    findings.decide(true, "counting moves");
    const Found rest = misere_value_of(parts.without_tallest_heap(), findings.parts(), budget);
    HeapsAndOthers lost = parts;
    lost.heaps.back() = rest.value;
    std::erase(lost.heaps, 0);
    std::sort(lost.heaps.begin(), lost.heaps.end());
    judge(position, candidates_of(position, {parts.heaps.back() ^ rest.value}, HeapsAndOthers::is_nim, budget),
          rest.method, findings, budget, [&](const HeapsAndOthers& option) { return option == lost; });
  } else {
    if (position.move_count(either_player) > most_moves) throw Stopped(Stop::size);
    judge(position, candidates_of(position, {}, HeapsAndOthers::is_nim, budget), misere_nim, findings, budget,
          none_known);
  }
}

}  // namespace lastmove
