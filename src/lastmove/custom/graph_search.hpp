// The searches of a rulebook's positions alone. Asking the rules costs far more than remembering, so nothing is
// forgotten, and what one question finds serves the next.
#pragma once

#include "lastmove/custom/rulebook.hpp"
#include "lastmove/theory/nimbers.hpp"

namespace lastmove {

/// What is known of a state for its mover. A winner who moves to the lost state decided first never repeats a position.
struct Standing {
  enum Kind : std::uint8_t { unknown, on_path, win, loss, draw };

  Kind kind = unknown;
  bool needed_backward_analysis = false;
  std::uint32_t order = 0;
};

struct GraphFindings {
  /// Each is the nimber plus 2; 0 if it is unknown, and 1 while it is being found.
  std::vector<Nimber> nimbers;
  std::array<std::vector<Standing>, 2> standings;
  std::uint32_t decisions = 0;
};

/// One question's work. Its members throw `Stopped`, and leave the findings sound.
class GraphSearch {
 public:
  /// An option is a sum whose parts' outcomes do not give its own.
  struct NeedsGenericSearch {};

  GraphSearch(Rulebook& book, GraphFindings& findings, Convention convention, Budget& budget)
      : book_(book),
        findings_(findings),
        standings_(findings.standings[static_cast<std::size_t>(convention)]),
        convention_(convention),
        budget_(budget),
        lease_(budget.memory) {}

  /// With the moves of both players. Throws an `Error` if a position can be reached from itself.
  Nimber nimber(PositionId position);

  Standing standing(std::size_t state);

  /// Of the state that an option of this one leaves.
  Standing standing_after(std::size_t state, Rulebook::Option option);

  /// The same, if that needs no search.
  Standing found_after(std::size_t state, Rulebook::Option option);

 private:
  struct Frame {
    std::size_t state;
    Rulebook::Range options;
    std::uint32_t next = 0;
  };

  struct Open {
    std::vector<std::size_t> sources = {};
    std::uint32_t undecided = 0;
  };
  using OpenStates = tsl::robin_map<std::size_t, Open>;

  Rulebook::Range expand(std::size_t state);
  Nimber& nimber_at(PositionId position);
  Standing& standing_at(std::size_t state);
  std::size_t state_after(std::size_t state, PositionId position) const {
    return book_.state_of(position, opponent(book_.mover_of(state)));
  }
  void decide(std::size_t state, Standing::Kind kind);

  void find_nimbers(std::vector<Frame>& path);
  std::optional<PositionId> open_part(Frame& frame);
  Nimber mex_of(Rulebook::Range options);

  bool wins_at_end(std::size_t state);
  Standing known_after(std::size_t state, Rulebook::Option option);
  void enter(std::size_t state, std::vector<Frame>& path);
  /// Returns false if it meets a cycle.
  bool search(std::vector<Frame>& path);
  void analyse_backwards(std::size_t root);
  void pass_back(OpenStates& open, std::vector<std::size_t>& decided);

  Rulebook& book_;
  GraphFindings& findings_;
  std::vector<Standing>& standings_;
  Convention convention_;
  Budget& budget_;
  Lease lease_;
  std::uint64_t expansions_ = 0;
  std::vector<bool> seen_;
};

}  // namespace lastmove
