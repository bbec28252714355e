// The octal engine works in rounds, each a fraction as long as all before it. Between rounds it reviews which values
// are rare, and picks the method that suits how many rare heaps there are.
//
// With few, the past is kept as byte planes, one bit for each value, so one vector OR marks a split for 32 or 64 heaps
// and eight values. Marking every rare heap proves common values absent, and a greedy choice of other parts marks
// nearly all the rare values. Other threads mark tiles of heaps ahead of the one that takes each mex. With many, as in
// 0.007, see dense_round.cpp.
#include <algorithm>

#include "lastmove/theory/heaps/engines.hpp"
#include "lastmove/theory/heaps/octal/dense_round.hpp"
#include "lastmove/theory/heaps/octal/sparse_round.hpp"

namespace lastmove::octal {
namespace {

class Engine final : public HeapEngine {
 public:
  Engine(const HeapRule& rule, Budget& budget) : amounts_(rule), space_(amounts_, budget), budget_(budget) {}

  double effort() const override { return effort_; }

  void extend(HeapValues& values, std::size_t count) override {
    constexpr std::size_t shortest_round = 256;
    if (values.size() == 0 && count > 0) values.push_back(0);
    while (values.size() < count) {
      space_.update(values.all());
      effort_ += run_round(values, std::min(count, values.size() + std::max(values.size() / 6, shortest_round)));
    }
  }

 private:
  double run_round(HeapValues& values, std::size_t end) {
    constexpr std::size_t first_sparse_heap = 2048;
    constexpr std::size_t heaps_for_each_rare = 12;
    if (values.size() >= std::max(first_sparse_heap, heaps_for_each_rare * space_.rare_heaps().size())) {
      SparseRound round(amounts_, space_, values, end, budget_);
      if (round.fits()) return round.run();
    }
    return run_dense_round(amounts_, space_, values, end, budget_);
  }

  Amounts amounts_;
  SparseSpace space_;
  Budget& budget_;
  double effort_ = 0;
};

}  // namespace
}  // namespace lastmove::octal

std::unique_ptr<lastmove::HeapEngine> lastmove::octal_engine(const HeapRule& rule, Budget& budget) {
  return std::make_unique<octal::Engine>(rule, budget);
}
