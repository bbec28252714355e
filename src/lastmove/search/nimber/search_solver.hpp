#pragma once

#include <algorithm>
#include <atomic>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "lastmove/search/nimber/nimber_search.hpp"
#include "lastmove/support/budget/checkpoint.hpp"
#include "lastmove/support/threads/helper_threads.hpp"

namespace lastmove {

/// The nimber search over a space, with its table and threads.
template <Space S>
class SearchSolver final : public Solver, Prover {
 public:
  /// Spaces of one `kind` may share a table.
  SearchSolver(Game position, std::string_view method, const std::string& kind, Budget& budget,
               std::function<S()> make_space)
      : position_(std::move(position)),
        method_(method),
        budget_(budget),
        make_space_(std::move(make_space)),
        table_(search_table<typename S::Table>(kind, budget)),
        busy_(budget.threads > 1 ? std::make_unique<BusySet>() : nullptr) {}

  std::string_view method() const override { return method_; }

  Nimber value(Bound at_least) override {
    // Most values are small, and a small one is cheaper to test than a large one.
    for (Nimber value = 0; value < ValueSet::tracked; ++value) {
      if (const ValueSet values = decide(position_, value); values.exact()) return values.least();
      at_least(value + 1);
    }
    return decide(position_, any_value).least();
  }

  void classify_moves(std::span<const Game::Move> moves, Nimber target, Finding report) override {
    for (const auto& [difficulty, i] : by_difficulty(position_, moves, target)) {
      if (!report(i, is_lost(position_.after(moves[i]), target))) return;
    }
  }

  Prover* prover() override { return this; }

 private:
  bool is_lost(const Game& position, Nimber heap) override {
    const ValueSet values = decide(position, heap);
    return values.exact() && values.least() == heap;
  }

  std::vector<Candidate> candidates(const Game& position, std::span<const Game::Move> moves, Nimber heap) override {
    std::vector<Candidate> open;
    for (const auto& [difficulty, i] : by_difficulty(position, moves, heap)) {
      if (difficulty != NimberSearch<S>::known) {
        open.push_back({i});
      } else if (is_lost(position.after(moves[i]), heap)) {
        return {Candidate{i}};
      }
    }
    return open;
  }

  std::vector<std::pair<int, std::size_t>> by_difficulty(const Game& position, std::span<const Game::Move> moves,
                                                         Nimber target) {
    std::vector<std::pair<int, std::size_t>> order;
    for (std::size_t i = 0; i < moves.size(); ++i) {
      order.emplace_back(search_.pose(position.after(moves[i]), target), i);
      budget_.check();
    }
    std::sort(order.begin(), order.end());
    return order;
  }

  /// The position's value if that was found on the way; otherwise the value is not `target`.
  ValueSet decide(const Game& position, Nimber target) {
    // A question that ends sooner is not worth starting a thread for.
    constexpr std::uint64_t rounds_alone = 16;

    std::atomic<std::uint32_t> answer = 0;
    std::atomic<std::size_t> started = 0;
    HelperThreads helpers;
    const auto advance = [&](NimberSearch<S>& search) {
      const std::optional<ValueSet> values = search.advance();
      if (values) answer = values->bits();
      return !values && !helpers.dismissed();
    };
    const auto help = [&] {
      std::unique_ptr<S>& space = helper_spaces_[started++];
      if (!space) space.reset(new S(make_space_()));
      NimberSearch<S> search(*space, *table_, busy_.get(), budget_);
      search.pose(position, target);
      while (advance(search)) {
      }
    };

    helpers.lead([&] {
      search_.pose(position, target);
      for (std::uint64_t round = 1; advance(search_); ++round) {
        if (round == rounds_alone) helpers.start(budget_.threads - 1, help);
      }
    });
    return ValueSet::from_bits(answer);
  }

  Game position_;
  std::string_view method_;
  Budget& budget_;
  std::function<S()> make_space_;
  S space_ = make_space_();
  // Kept between questions, for what they have cached.
  std::vector<std::unique_ptr<S>> helper_spaces_{static_cast<std::size_t>(budget_.threads)};
  std::shared_ptr<typename S::Table> table_;
  std::unique_ptr<BusySet> busy_;
  NimberSearch<S> search_{space_, *table_, busy_.get(), budget_};
};

/// With the player to move as a part of the position, a partizan game is an impartial one. Its value is 0 exactly when
/// that player loses.
template <Space S>
class TurnSolver final : public SideSolver {
 public:
  TurnSolver(Game position, const std::string& kind, Budget& budget, std::function<S()> make_space)
      : search_(std::move(position), "outcome search", kind, budget, std::move(make_space)) {}

  std::string_view method() const override { return search_.method(); }
  void classify_moves(std::span<const Game::Move> moves, Solver::Finding report) override {
    search_.classify_moves(moves, 0, report);
  }
  Prover* prover() override { return search_.prover(); }

 private:
  SearchSolver<S> search_;
};

}  // namespace lastmove
