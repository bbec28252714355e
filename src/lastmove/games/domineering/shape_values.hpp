// The canonical form of each connected shape is found once, and kept with the store of forms.
#pragma once

#include "lastmove/games/domineering/domineering.hpp"
#include "lastmove/theory/partizan/form_coding.hpp"

namespace lastmove::domineering {

template <std::size_t Words>
class ShapeValues {
 public:
  using Shape = Bits<Words>;

  ShapeValues(Forms& forms, int rows, int stride) : forms_(forms), rows_(rows), stride_(stride) {}

  Form of(Shape board, Budget& budget) {
    Form total = Form::zero;
    for_each_playable_region(board, stride_,
                             [&](Shape region) { total = forms_.sum(total, of_connected(region, budget)); });
    return total;
  }

  void save(Encoder& out) const {
    FormEncoder forms(forms_, out);
    for (const auto& [shape, form] : known_) {
      out.bits(shape);
      forms.write(form);
    }
  }

  void load(Decoder& in) {
    FormDecoder forms(forms_, in);
    while (!in.at_end()) {
      Shape shape;
      in.read(shape);
      remember(shape, forms.read());
    }
  }

 private:
  void remember(Shape key, Form form) {
    forms_.charge(6 * (sizeof(Shape) + 2 * sizeof(Form)));
    known_.emplace(key, form);
  }

  // The recursion is no deeper than the board has dominoes.
  Form of_connected(Shape shape, Budget& budget) {
    constexpr std::size_t between_checks = 256;
    const Shape key = least_reflection(shape, flipped(shape, rows_, stride_));
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
    Options options;
    for (const Player player : both_players) {
      const int step = Domineering::step_of(player, stride_);
      const Shape starts = domino_starts(shape, step);
      FormList& own = options[index_of(player)];
      own.reserve(static_cast<std::size_t>(starts.count()));
      for_each_cover(shape, starts, step, [&](Shape board) {
        own.push_back(of(board, budget));
        return true;
      });
    }
    const Form form = forms_.with_options(std::move(options));
    remember(key, form);
    if (known_.size() % between_checks == 0) budget.spend(between_checks);
    return form;
  }

  Forms& forms_;
  int rows_;
  int stride_;
  tsl::robin_map<Shape, Form, OwnHash> known_;
};

}  // namespace lastmove::domineering
