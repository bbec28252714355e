#include "lastmove/custom/graph_search.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "lastmove/support/error.hpp"
#include "lastmove/support/words.hpp"

namespace lastmove {
namespace {

constexpr Nimber being_found = 1;
constexpr Nimber nimber_offset = 2;

}  // namespace

Rulebook::Range GraphSearch::expand(std::size_t state) {
  // The path, the findings and the lists of a backward analysis.
  constexpr std::size_t bytes_for_each = 64;
  const Rulebook::Range options = book_.options(state);
  if (++expansions_ % 16 == 0 || options.count > 256) {
    lease_.resize(book_.bytes() + bytes_for_each * std::max(findings_.nimbers.size(), standings_.size()));
    budget_.spend(std::exchange(expansions_, 0));
  }
  return options;
}

Nimber& GraphSearch::nimber_at(PositionId position) {
  if (position >= findings_.nimbers.size()) findings_.nimbers.resize(position + std::size_t{1});
  return findings_.nimbers[position];
}

Standing& GraphSearch::standing_at(std::size_t state) {
  if (state >= standings_.size()) standings_.resize(state + 1);
  return standings_[state];
}

void GraphSearch::decide(std::size_t state, Standing::Kind kind) {
  standing_at(state) = {kind, false, ++findings_.decisions};
}

Nimber GraphSearch::nimber(PositionId position) {
  std::vector<Frame> path;
  try {
    if (nimber_at(position) < nimber_offset) {
      const std::size_t state = book_.state_of(position, Player::left);
      path.push_back({state, expand(state)});
      nimber_at(position) = being_found;
      find_nimbers(path);
    }
  } catch (...) {
    for (const Frame& frame : path) nimber_at(book_.position_of(frame.state)) = 0;
    throw;
  }
  return nimber_at(position) - nimber_offset;
}

// Of a partizan position, all that is wanted is that this ends.
void GraphSearch::find_nimbers(std::vector<Frame>& path) {
  while (!path.empty()) {
    Frame& frame = path.back();
    if (const std::optional<PositionId> part = open_part(frame)) {
      if (nimber_at(*part) == being_found) {
        throw input_error(
            fmt::format("play may never end, since {} can be reached from itself; such a game has an outcome when it "
                        "is alone, and no value",
                        shortened(book_.text(*part), 200)));
      }
      const std::size_t state = book_.state_of(*part, Player::left);
      path.push_back({state, expand(state)});
      nimber_at(*part) = being_found;
    } else if (!book_.traits().impartial && book_.mover_of(frame.state) == Player::left) {
      frame = {frame.state + 1, expand(frame.state + 1)};
    } else {
      const Nimber value = mex_of(frame.options);
      nimber_at(book_.position_of(frame.state)) = value + nimber_offset;
      path.pop_back();
    }
  }
}

std::optional<PositionId> GraphSearch::open_part(Frame& frame) {
  for (; frame.next < frame.options.count; ++frame.next) {
    const Rulebook::Option option = book_.option(frame.options.first + frame.next);
    if (option < Rulebook::split) {
      if (nimber_at(option) < nimber_offset) return option;
      continue;
    }
    for (const PositionId part : book_.parts_of(option)) {
      if (nimber_at(part) < nimber_offset) return part;
    }
  }
  return {};
}

Nimber GraphSearch::mex_of(Rulebook::Range options) {
  seen_.assign(options.count + std::size_t{1}, false);
  for (std::uint32_t i = 0; i < options.count; ++i) {
    const Rulebook::Option option = book_.option(options.first + i);
    Nimber value = option < Rulebook::split ? nimber_at(option) - nimber_offset : 0;
    for (const PositionId part : option < Rulebook::split ? std::vector<PositionId>() : book_.parts_of(option))
      value ^= nimber_at(part) - nimber_offset;
    if (value < options.count) seen_[value] = true;
  }
  return static_cast<Nimber>(std::find(seen_.begin(), seen_.end(), false) - seen_.begin());
}

bool GraphSearch::wins_at_end(std::size_t state) {
  return (book_.finisher(state) == book_.mover_of(state)) == (convention_ == Convention::normal);
}

Standing GraphSearch::known_after(std::size_t state, Rulebook::Option option) {
  if (option < Rulebook::split) return standing_at(state_after(state, option));
  if (!book_.traits().impartial || convention_ == Convention::misere) throw NeedsGenericSearch();
  Nimber sum = 0;
  for (const PositionId part : book_.parts_of(option)) sum ^= nimber(part);
  return {sum == 0 ? Standing::loss : Standing::win};
}

Standing GraphSearch::found_after(std::size_t state, Rulebook::Option option) {
  const std::vector<PositionId> parts = book_.parts_of(option);
  const auto is_found = [&](PositionId part) { return nimber_at(part) >= nimber_offset; };
  const bool adds = book_.traits().impartial && convention_ == Convention::normal;
  return parts.size() == 1 || (adds && std::all_of(parts.begin(), parts.end(), is_found)) ? known_after(state, option)
                                                                                          : Standing();
}

Standing GraphSearch::standing_after(std::size_t state, Rulebook::Option option) {
  return option < Rulebook::split ? standing(state_after(state, option)) : known_after(state, option);
}

Standing GraphSearch::standing(std::size_t state) {
  if (standing_at(state).kind != Standing::unknown) return standing_at(state);
  std::vector<Frame> path;
  const auto leave_path = [&] {
    for (const Frame& frame : path) standing_at(frame.state).kind = Standing::unknown;
  };
  try {
    enter(state, path);
    if (search(path)) return standing_at(state);
  } catch (...) {
    leave_path();
    throw;
  }
  leave_path();
  analyse_backwards(state);
  return standing_at(state);
}

/// Decides the state if it has ended or an option is known to be lost, and otherwise puts it on the path.
void GraphSearch::enter(std::size_t state, std::vector<Frame>& path) {
  const Rulebook::Range options = expand(state);
  if (options.count == 0) {
    return decide(state, wins_at_end(state) ? Standing::win : Standing::loss);
  }
  for (std::uint32_t i = 0; i < options.count; ++i) {
    const Rulebook::Option option = book_.option(options.first + i);
    if (option < Rulebook::split && known_after(state, option).kind == Standing::loss)
      return decide(state, Standing::win);
  }
  path.push_back({state, options});
  standing_at(state).kind = Standing::on_path;
}

bool GraphSearch::search(std::vector<Frame>& path) {
  while (!path.empty()) {
    Frame& frame = path.back();
    const Rulebook::Option option = book_.option(frame.options.first + frame.next);
    const Standing::Kind kind = known_after(frame.state, option).kind;
    if (kind == Standing::on_path || kind == Standing::draw) return false;
    if (kind == Standing::unknown) {
      enter(state_after(frame.state, option), path);
    } else if (kind == Standing::loss || ++frame.next == frame.options.count) {
      decide(frame.state, kind == Standing::loss ? Standing::win : Standing::loss);
      path.pop_back();
    }
  }
  return true;
}

// A state is won once one option is lost, and lost once all are won. What is never decided is a draw.
void GraphSearch::analyse_backwards(std::size_t root) {
  Lease memory(budget_.memory);
  OpenStates open{{root, {}}};
  std::vector<std::size_t> states{root};
  std::vector<std::size_t> decided;
  for (std::size_t i = 0; i < states.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows
    const std::size_t state = states[i];
    const Rulebook::Range options = expand(state);
    memory.grow(160 + 16 * std::size_t{options.count});
    bool wins = options.count == 0 && wins_at_end(state);
    for (std::uint32_t k = 0; k < options.count && !wins; ++k) {
      const Rulebook::Option option = book_.option(options.first + k);
      const Standing::Kind kind = known_after(state, option).kind;
      wins = kind == Standing::loss;
      if (wins || kind == Standing::win) continue;
      ++open[state].undecided;
      if (kind == Standing::draw) continue;
      if (!open.contains(state_after(state, option))) states.push_back(state_after(state, option));
      open[state_after(state, option)].sources.push_back(state);
    }
    if (wins || open[state].undecided == 0) decide(decided.emplace_back(state), wins ? Standing::win : Standing::loss);
  }
  pass_back(open, decided);
  for (const std::size_t state : states) {
    Standing& own = standing_at(state);
    own = {own.kind == Standing::unknown ? Standing::draw : own.kind, true, own.order};
  }
}

void GraphSearch::pass_back(OpenStates& open, std::vector<std::size_t>& decided) {
  for (std::size_t i = 0; i < decided.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows
    const bool is_lost = standing_at(decided[i]).kind == Standing::loss;
    for (const std::size_t source : open.at(decided[i]).sources) {
      if (standing_at(source).kind == Standing::unknown && (is_lost || --open.at(source).undecided == 0))
        decide(decided.emplace_back(source), is_lost ? Standing::win : Standing::loss);
    }
  }
}

}  // namespace lastmove
