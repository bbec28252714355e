// Impartial games under misère play, as canonical forms (Conway, "On Numbers and Games", chapter 12).
//
// The only simplification is Grundy and Smith's: a game equals H if it has all H's options, and each of its others has
// H as an option. If H is 0 the game must also be won by the first player. Games that do not simplify are equal in
// every sum only if they are the same.
#pragma once

#include <deque>
#include <optional>

#include <tsl/robin_map.h>

#include "lastmove/theory/misere/effort.hpp"
#include "lastmove/theory/misere/genus.hpp"

namespace lastmove::misere {

/// A game in some `Forms`. Each is stored once there, after all its options.
enum class Form : std::uint32_t { zero, star };

/// A store of canonical forms, for one thread at a time. Any member that computes may throw `Stopped`.
class Forms {
 public:
  /// The operations recurse, so a game may not be longer.
  static constexpr std::uint32_t most_depth = 1'000;

  explicit Forms(Budget& budget);

  Form with_options(std::vector<Form> options);
  Form nim_heap(const Integer& size);
  Form sum(Form a, Form b, Effort& effort);

  /// These stay where they are as the store grows.
  const std::vector<Form>& options(Form form) const { return node(form).options; }
  const Genus& genus(Form form);

  Nimber misere_value(Form form) const { return node(form).misere_value; }
  std::uint32_t birthday(Form form) const { return node(form).birthday; }
  bool is_nim_heap(Form form) const { return node(form).is_heap; }

  /// A form is tame if it and all that follow from it have the nimber and misère value of some position of Nim.
  std::optional<Tame> as_tame(Form form) const;

  /// The earlier game that with `*` makes this one, if there is one.
  std::optional<Form> without_star(Form form, Effort& effort);

  /// As nested sets of options, such as "{*2,*3}"; nothing if that is longer than `longest`.
  std::optional<std::string> text(Form form, std::size_t longest) const;

  std::size_t bytes() const { return lease_.bytes(); }

 private:
  struct Node {
    std::vector<Form> options;
    Nimber nimber = 0;
    Nimber misere_value = 1;
    std::uint32_t birthday = 0;
    bool is_heap = true;
    bool is_tame = true;
    std::optional<Genus> genus = {};
  };

  struct Hash {
    std::size_t operator()(const std::vector<Form>& forms) const;
  };

  const Node& node(Form form) const { return nodes_[static_cast<std::size_t>(form)]; }
  bool simplifies_to(const std::vector<Form>& options, Form simpler) const;
  Form intern(std::vector<Form> options);
  bool append_text(Form form, std::string& text, std::size_t longest) const;

  Lease lease_;
  std::deque<Node> nodes_;
  tsl::robin_map<std::vector<Form>, Form, Hash> by_options_;
  tsl::robin_map<std::uint64_t, Form> sums_;
  std::vector<Form> nim_heaps_;
};

}  // namespace lastmove::misere
