#include "lastmove/search/sum/form_search.hpp"

#include <deque>

#include "lastmove/search/generic_solver.hpp"
#include "lastmove/theory/partizan/form_coding.hpp"

namespace lastmove {

/// A part whose options are evaluated up to this move, which leaves the parts in `pending` and others worth `subtotal`.
struct FormSearch::Frame {
  Game game;
  std::string key;
  std::vector<std::pair<Player, Game::Move>> moves = {};
  Options options = {};
  std::optional<Player> mover = {};
  std::vector<Game> pending = {};
  Form subtotal = Form::zero;
};

std::optional<Form> FormSearch::without_options(const Game& part) {
  if (const auto known = part.form(NormalPlay{}, forms_, budget_)) {
    note_method(known->theorem);
    return known->value;
  }
  note_method(canonical_forms);
  if (!part.traits().impartial) return {};
  if (const auto known = part.nimber(NormalPlay{}, budget_)) return forms_.of({0, 0, known->value});
  return forms_.of({0, 0, solver_for(part, Convention::normal, budget_)->value([](Nimber /*bound*/) {})});
}

void FormSearch::remember(std::string key, Form form) {
  lease_.grow(6 * (sizeof(std::pair<std::string, Form>)) + key.size());
  known_.emplace(std::move(key), form);
}

void FormSearch::save(Encoder& out) const {
  FormEncoder forms(forms_, out);
  for (const auto& [key, form] : known_) {
    out.text(key);
    forms.write(form);
  }
}

void FormSearch::load(Decoder& in) {
  FormDecoder forms(forms_, in);
  while (!in.at_end()) {
    std::string key = in.text();
    remember(std::move(key), forms.read());
  }
  method_ = canonical_forms;
}

Form FormSearch::of(const Game& position) {
  if (const auto known = position.form(NormalPlay{}, forms_, budget_)) {
    note_method(known->theorem);
    return known->value;
  }
  // The path is kept on the heap. Its first frame stands for the question, and has no moves.
  std::deque<Frame> path{{.game = position, .key = "", .pending = position.parts()}};
  Lease path_memory(budget_.memory);
  const auto bytes_of = [](const Frame& frame) {
    return 4 * (sizeof(Frame) + frame.key.size() + frame.moves.capacity() * sizeof(frame.moves[0]));
  };
  while (true) {
    Frame& frame = path.back();
    if (!frame.pending.empty()) {
      const Game& part = frame.pending.back();
      std::string key = part.text();
      if (const auto found = known_.find(key); found != known_.end()) {
        frame.subtotal = forms_.sum(frame.subtotal, found->second);
        frame.pending.pop_back();
      } else if (const std::optional<Form> form = without_options(part)) {
        remember(std::move(key), *form);
      } else {
        budget_.spend(1);
        Frame& next = path.emplace_back(Frame{part, std::move(key)});
        for (const Player player : both_players) {
          for (Game::Move& move : part.move_list(player)) next.moves.emplace_back(player, std::move(move));
        }
        path_memory.grow(bytes_of(next));
      }
      continue;
    }
    if (path.size() == 1) return frame.subtotal;
    if (frame.mover) frame.options[index_of(*frame.mover)].push_back(std::exchange(frame.subtotal, Form::zero));
    if (frame.moves.empty()) {
      path_memory.resize(path_memory.bytes() - bytes_of(frame));
      remember(std::move(frame.key), forms_.with_options(std::move(frame.options)));
      path.pop_back();
    } else {
      budget_.check();
      frame.mover = frame.moves.back().first;
      frame.pending = frame.game.after(frame.moves.back().second).parts();
      frame.moves.pop_back();
    }
  }
}

}  // namespace lastmove
