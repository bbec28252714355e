// After the number of vertices, each has these bits, in order:
//
//     | its mark, if the game has colours | a 0 for each neighbour that it is the first to reach, and a 1 |
//     | its other neighbours, among those that are numbered but not yet written; or with a token, all that are numbered
//     |
//
// Those others are a 0 if there are none. Else they are a 1 and a mask; or if the mask would be long, a 1 before each
// one's number, and then a 0.
#include "lastmove/graphs/canonical.hpp"

#include <algorithm>
#include <numeric>

#include <boost/container/small_vector.hpp>

namespace lastmove {
namespace graph_coding {
namespace {

using Hashes = PerVertex<std::uint32_t>;
using Bytes = boost::container::small_vector<char, 256>;

constexpr unsigned longest_mask = 56;

std::uint32_t mixed(std::uint32_t hash) {
  hash *= 0x9E3779B1U;
  return hash ^ hash >> 15U;
}

Mark exchanged(Mark mark) { return static_cast<Mark>(mark >> 1U | (mark & 1U) << 1U); }

Hashes refined(const Component& part, bool exchanges) {
  constexpr int rounds = 3;
  const Vertex size = part.size();
  Hashes both(2 * std::size_t{size}, boost::container::default_init);
  std::uint32_t* hashes = both.data();
  std::uint32_t* next = hashes + size;
  for (Vertex vertex = 0; vertex < size; ++vertex) {
    const Mark mark = exchanges ? exchanged(part.marks[vertex]) : part.marks[vertex];
    hashes[vertex] = mixed(mixed(4 * static_cast<std::uint32_t>(part.neighbours(vertex).size()) + mark + 1));
  }
  for (int round = 0; round < rounds; ++round, std::swap(hashes, next)) {
    for (Vertex vertex = 0; vertex < size; ++vertex) {
      std::uint32_t sum = 5 * hashes[vertex];
      for (const Vertex neighbour : part.neighbours(vertex)) sum += hashes[neighbour];
      next[vertex] = mixed(sum);
    }
  }
  return {hashes, hashes + size};
}

class BitWriter {
 public:
  /// Up to `longest_mask` bits.
  void write(std::uint64_t bits, unsigned count) {
    word_ |= bits << used_;
    used_ += count;
    if (used_ < 64) return;
    flush(8);
    used_ -= 64;
    word_ = bits >> (count - used_);
  }

  void write_unary(unsigned zeros) {
    for (; zeros >= longest_mask; zeros -= longest_mask) write(0, longest_mask);
    write(std::uint64_t{1} << zeros, zeros + 1);
  }

  Bytes finish() {
    flush((used_ + 7) / 8);
    return std::move(bytes_);
  }

 private:
  void flush(std::size_t count) {
    const auto* chars = reinterpret_cast<const char*>(&word_);
    bytes_.insert(bytes_.end(), chars, chars + count);
  }

  Bytes bytes_;
  std::uint64_t word_ = 0;
  unsigned used_ = 0;
};

class BitReader {
 public:
  explicit BitReader(std::string_view bytes) : rest_(bytes) {}

  std::uint64_t read(unsigned count) {
    for (; held_ < count; held_ += 8, rest_.remove_prefix(1))
      word_ |= std::uint64_t{static_cast<std::uint8_t>(rest_[0])} << held_;
    const std::uint64_t bits = word_ & ((std::uint64_t{1} << count) - 1);
    word_ >>= count;
    held_ -= count;
    return bits;
  }

 private:
  std::string_view rest_;
  std::uint64_t word_ = 0;
  unsigned held_ = 0;
};

void write_others(std::span<const Vertex> neighbours, const Vertex* numbers, Vertex first, Vertex width,
                  BitWriter& out) {
  if (width > longest_mask) {
    PerVertex<Vertex> others;
    for (const Vertex to : neighbours) {
      if (numbers[to] - first < width) others.push_back(numbers[to] - first);
    }
    std::sort(others.begin(), others.end());
    for (const Vertex other : others) out.write(2 * std::uint64_t{other} + 1, std::bit_width(width) + 1);
    return out.write(0, 1);
  }
  std::uint64_t mask = 0;
  for (const Vertex to : neighbours) mask |= std::uint64_t{1} << std::min(numbers[to] - first, width);
  mask &= (std::uint64_t{1} << width) - 1;
  if (width > 0) out.write(mask != 0 ? 1 : 0, 1);
  if (mask != 0) out.write(mask, width);
}

void read_others(BitReader& in, Vertex first, Vertex width, const auto& add) {
  while (width > 0 && in.read(1) == 1) {
    if (width > longest_mask) {
      add(first + static_cast<Vertex>(in.read(std::bit_width(width))));
      continue;
    }
    for (const int other : Bits<1>{{in.read(width)}}) add(first + static_cast<Vertex>(other));
    return;
  }
}

/// One at the rim keeps the masks short.
Vertex start_of(const Component& part, const Hashes& hashes) {
  const auto rank = [&](Vertex vertex) {
    return std::uint64_t{part.neighbours(vertex).size()} << 32U | hashes[vertex];
  };
  Vertex start = 0;
  for (Vertex vertex = 1; vertex < part.size(); ++vertex) start = rank(vertex) < rank(start) ? vertex : start;
  return start;
}

Bytes code_of(const Component& part, const GraphSpec& spec, bool exchanges) {
  const Vertex size = part.size();
  Hashes hashes = refined(part, exchanges);
  const Vertex start = spec.has_token ? part.token : start_of(part, hashes);
  PerVertex<Vertex> numbers(size, no_vertex);
  PerVertex<Vertex> queue(size + 1, boost::container::default_init);
  numbers[queue[0] = start] = 0;
  BitWriter out;
  for (Vertex next = 0, found = 1; next < size; ++next) {
    const Vertex vertex = queue[next];
    const Vertex known = found;
    for (const Vertex to : part.neighbours(vertex)) {
      queue[found] = to;
      found += numbers[to] == no_vertex ? 1U : 0U;
    }
    if (found - known > 1)
      std::sort(&queue[known], &queue[found], [&](Vertex a, Vertex b) { return hashes[a] < hashes[b]; });
    for (Vertex number = known; number < found; ++number) {
      numbers[queue[number]] = number;
      // Later ties must be broken in step with this one.
      for (const Vertex to : part.neighbours(queue[number])) hashes[to] += mixed(number);
    }
    if (spec.has_colours) out.write(exchanges ? exchanged(part.marks[vertex]) : part.marks[vertex], 2);
    out.write_unary(found - known);
    const Vertex first = spec.has_token ? 0 : next + 1;
    write_others(part.neighbours(vertex), numbers.data(), first, known - first, out);
  }
  return out.finish();
}

}  // namespace
}  // namespace graph_coding

void pack_component(const Component& part, const GraphSpec& spec, Packer& out) {
  const graph_coding::Bytes code = graph_coding::code_of(part, spec, false);
  out.number(part.size());
  out.append({code.data(), code.size()});
}

void unpack_component(std::string_view bytes, const GraphSpec& spec, Component& part) {
  Unpacker head(bytes);
  const auto size = head.read<Vertex>();
  graph_coding::BitReader in(head.rest());
  part.marks.assign(size, open_to_both);
  if (spec.has_token) part.close(part.token = 0);

  boost::container::small_vector<std::pair<Vertex, Vertex>, 512> arcs;
  for (Vertex vertex = 0, found = 1; vertex < size; ++vertex) {
    if (spec.has_colours) part.marks[vertex] = static_cast<Mark>(in.read(2));
    const Vertex known = found;
    while (in.read(1) == 0) arcs.emplace_back(vertex, found++);
    const Vertex first = spec.has_token ? 0 : vertex + 1;
    graph_coding::read_others(in, first, known - first, [&](Vertex to) { arcs.emplace_back(vertex, to); });
  }

  // Each list is filled from its end, which leaves its start in place.
  auto& [starts, heads] = part.own;
  starts.assign(size + 1, 0);
  for (const auto& [from, to] : arcs) {
    ++starts[from];
    starts[to] += spec.has_token ? 0 : 1;
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  heads.resize(starts.back(), boost::container::default_init);
  for (const auto& [from, to] : arcs) {
    heads[--starts[from]] = to;
    if (!spec.has_token) heads[--starts[to]] = from;
  }
}

bool choose_colours(Component& part) {
  const auto total = [&](bool exchanges) {
    const graph_coding::Hashes hashes = graph_coding::refined(part, exchanges);
    return std::accumulate(hashes.begin(), hashes.end(), std::uint64_t{0});
  };
  const auto lead = std::count(part.marks.begin(), part.marks.end(), open_to(Player::left)) -
                    std::count(part.marks.begin(), part.marks.end(), open_to(Player::right));
  if (lead != 0 ? lead > 0 : total(false) <= total(true)) return false;
  for (Mark& mark : part.marks) mark = graph_coding::exchanged(mark);
  return true;
}

bool ignores_colours(const Component& part, const GraphSpec& spec) {
  return graph_coding::code_of(part, spec, false) == graph_coding::code_of(part, spec, true);
}

}  // namespace lastmove
