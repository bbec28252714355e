#include "lastmove/api/sequence_json.hpp"

#include <fmt/format.h>

#include "lastmove/api/json_answers.hpp"
#include "lastmove/support/words.hpp"

namespace lastmove {
namespace {

class JsonWriter final : public SequenceWriter {
 public:
  JsonWriter(const SequenceQuestion& question, Budget& budget)
      : question_(question), budget_(budget), lease_(budget.memory) {}

  void add(const SequenceEntry& entry) override {
    // The strings may hold twice their text, and are copied once more.
    constexpr std::size_t copies = 4;
    constexpr std::size_t step = 1U << 16U;
    if (const std::size_t bytes = copies * (outcomes_.size() + values_.size()); bytes >= lease_.bytes())
      lease_.resize(bytes + step);
    outcomes_ += entry.wins ? 'N' : 'P';
    if (!entry.genus.empty()) values_.append(values_.empty() ? "\"" : ",\"").append(entry.genus).append("\"");
    if (!entry.nimber) return;
    if (!values_.empty()) values_ += ',';
    const fmt::format_int digits(*entry.nimber);
    values_.append(digits.data(), digits.size());
  }

  std::string finish(const Sequence& sequence) override {
    return sequence_json(question_, sequence, outcomes_, values_, budget_);
  }

 private:
  const SequenceQuestion& question_;
  Budget& budget_;
  Lease lease_;
  std::string outcomes_;
  std::string values_;
};

}  // namespace

std::unique_ptr<SequenceWriter> json_writer(const SequenceQuestion& question, Budget& budget) {
  constexpr std::uint64_t most_entries = 100'000'000;
  check_limit(question.to - std::min(question.from, question.to), most_entries,
              "in JSON a sequence may span at most {} heaps; start it later, or ask for CSV");
  return std::make_unique<JsonWriter>(question, budget);
}

}  // namespace lastmove
