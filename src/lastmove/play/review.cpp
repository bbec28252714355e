#include "lastmove/play/review.hpp"

#include "lastmove/analysis/suggestion.hpp"

namespace lastmove {

Review review(const Match& match, Budget& budget) {
  budget.tables.keep();
  Review result{{}, match.turns().size()};
  bool next_loses = false;
  for (std::size_t turn = match.turns().size() + 1; turn-- > 0;) {
    Question question = match.question_after(turn);
    question.winner_only = next_loses || turn == match.turns().size();
    const Solution solution = solve_if_possible(question, budget);
    const bool slipped = !question.winner_only && solution.wins == true;
    if (!solution.wins || (slipped && solution.winning_moves.empty())) break;
    if (slipped) result.slips.insert(result.slips.begin(), {turn, solution.winning_moves[0]});
    next_loses = !*solution.wins && solution.outcome != Outcome::draw;
    result.first_judged = turn;
  }
  return result;
}

}  // namespace lastmove
