#include "lastmove/theory/heaps/octal/kernels.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

// Vectors of unknown size cannot be kept in an array, and SSE4 has nothing for these loops that SSSE3 lacks.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSE4)
// Only Highway's headers are used, so its assertions have nothing to call.
#define HWY_IS_DEBUG_BUILD 0
#define HWY_TARGET_INCLUDE "lastmove/theory/heaps/octal/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lastmove::octal::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

std::size_t find_split(const HeapValue* values, std::size_t total, std::size_t from, std::size_t to, HeapValue value) {
  const hn::ScalableTag<HeapValue> tag;
  constexpr std::size_t lanes = hn::MaxLanes(tag);
  constexpr std::size_t unrolled = 4;
  static_assert(unrolled * lanes <= HeapValues::margin);
  const auto wanted = hn::Set(tag, value);
  const auto matches = [&](std::size_t part) HWY_ATTR {
    const auto others = hn::Reverse(tag, hn::LoadU(tag, values + total - part - (lanes - 1)));
    return hn::Eq(hn::Xor(hn::LoadU(tag, values + part), wanted), others);
  };

  for (std::size_t part = from; part < to; part += unrolled * lanes) {
    auto any = matches(part);
    for (std::size_t i = 1; i < unrolled; ++i) any = hn::Or(any, matches(part + i * lanes));
    if (hn::AllFalse(tag, any)) continue;
    while (hn::AllFalse(tag, matches(part))) part += lanes;
    return std::min(to, part + static_cast<std::size_t>(hn::FindFirstTrue(tag, matches(part))));
  }
  return to;
}

// The vector sieve gives wrong values on the emulated vectors of Highway 1.0.
#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128

constexpr std::nullptr_t sieve_splits = nullptr;

#else

static_assert(std::endian::native == std::endian::little);

/// A bit for each of a run of consecutive splits.
using Hits = std::uint64_t;
constexpr std::size_t run = 64;
constexpr std::size_t batch = run * run;

/// Tests the low 11 bits of each split's value against the window, sixteen of its bytes at a time. Returns which of the
/// runs have a hit.
HWY_INLINE Hits find_open(const SieveBytes& bytes, std::size_t total, std::size_t from, std::size_t runs,
                          const Window& open, Hits* hits) {
  const hn::ScalableTag<std::uint8_t> tag;
  constexpr std::size_t lanes = hn::MaxLanes(tag);
  constexpr std::size_t tables = Window::size / 128;
  alignas(16) constexpr std::array<std::uint8_t, 16> powers{1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};

  // A lookup gives 0 for an index of 128 or more, and each table is asked with an index that gets there just past its
  // own bytes. So with each table XORed with the next, the XOR of the lookups is the byte, or 0 outside the window.
  hn::Vec<decltype(tag)> table[tables];  // NOLINT(modernize-avoid-c-arrays): std::array would drop the alignment
  for (std::size_t i = 0; i < tables; ++i) table[i] = hn::LoadDup128(tag, &open.bits[16 * i]);
  for (std::size_t i = 0; i + 1 < tables; ++i) table[i] = hn::Xor(table[i], table[i + 1]);
  const auto first_byte = hn::Set(tag, static_cast<std::uint8_t>(open.base / 8));
  const std::array parts = bytes.upward(from);
  const std::array rests = bytes.downward(total - from);

#pragma GCC unroll 4
  for (std::size_t byte = 0; byte < runs * run / 8; byte += lanes / 8) {
    const std::size_t i = 8 * byte;
    const auto sums = [&](std::size_t row)
                          HWY_ATTR { return hn::Xor(hn::LoadU(tag, parts[row] + i), hn::LoadU(tag, rests[row] + i)); };
    const auto index = hn::Sub(sums(0), first_byte);
    auto own = hn::Zero(tag);
    for (std::size_t k = 0; k < tables; ++k) {
      const auto shifted = hn::SaturatedAdd(index, hn::Set(tag, static_cast<std::uint8_t>(128 - 16 * (k + 1))));
      own = hn::Xor(own, hn::TableLookupBytesOr0(table[k], shifted));
    }
    const auto bits = hn::TableLookupBytes(hn::LoadDup128(tag, powers.data()), sums(1));
    hn::StoreMaskBits(tag, hn::TestBit(own, bits), reinterpret_cast<std::uint8_t*>(hits) + byte);
  }

  const hn::ScalableTag<Hits> words;
  hn::StoreU(hn::Zero(words), words, hits + runs);
  Hits empty = 0;
  for (std::size_t i = 0; i < runs; i += hn::Lanes(words)) {
    Hits own = 0;
    hn::StoreMaskBits(words, hn::Eq(hn::LoadU(words, hits + i), hn::Zero(words)),
                      reinterpret_cast<std::uint8_t*>(&own));
    empty |= own << i;
  }
  return ~empty & ~Hits{0} >> (run - runs);
}

/// Lists the places of the hits, one from each run in turn, which keeps the branches few. Returns the end of the list.
HWY_INLINE std::uint16_t* list_hits(Hits runs, Hits* hits, std::uint16_t* places) {
  while (runs != 0) {
    for (Hits rest = std::exchange(runs, 0); rest != 0; rest &= rest - 1) {
      const auto index = static_cast<std::size_t>(std::countr_zero(rest));
      *places++ = static_cast<std::uint16_t>(index * run + static_cast<std::size_t>(std::countr_zero(hits[index])));
      hits[index] &= hits[index] - 1;
      runs |= Hits{hits[index] != 0 ? 1U : 0U} << index;
    }
  }
  return places;
}

// The open values are soon few, so nearly all splits are dismissed in vectors, whichever values they have.
void sieve_splits(const HeapValue* values, const SieveBytes& bytes, std::size_t total, std::size_t from, std::size_t to,
                  Window& open) {
  std::array<Hits, run + hn::MaxLanes(hn::ScalableTag<Hits>())> hits;
  std::array<std::uint16_t, batch> places;
  const std::size_t base = open.base;
  for (; from < to; from += batch) {
    const std::size_t count = std::min(to - from, batch);
    const Hits runs = find_open(bytes, total, from, (count + run - 1) / run, open, hits.data());
    for (const std::size_t place : std::span(places.data(), list_hits(runs, hits.data(), places.data()))) {
      const std::size_t bit = (values[from + place] ^ *(values + total - from - place)) - base;
      const unsigned is_true_hit = (place < count ? 1U : 0U) & (bit < Window::size ? 1U : 0U);
      open.bits[bit % Window::size / 8] &= static_cast<std::uint8_t>(~(is_true_hit << bit % 8));
    }
  }
}

#endif

/// Exchanges the bits of each byte whose indices differ by `Distance`.
template <int Distance>
void swap_bits(std::uint8_t* bytes, std::size_t count) {
  const hn::ScalableTag<std::uint8_t> tag;
  const auto low = hn::Set(tag, 0xFF / ((1 << Distance) + 1));
  for (std::size_t i = 0; i < count; i += hn::Lanes(tag)) {
    const auto bits = hn::LoadU(tag, bytes + i);
    hn::StoreU(hn::Or(hn::ShiftLeft<Distance>(hn::And(bits, low)), hn::And(hn::ShiftRight<Distance>(bits), low)), tag,
               bytes + i);
  }
}

HWY_INLINE void mark(const Program::Run& run, const std::int32_t* offsets, const std::uint8_t* past,
                     std::uint8_t* marks) {
  const hn::ScalableTag<std::uint8_t> tag;
  constexpr std::size_t lanes = hn::MaxLanes(tag);
  constexpr std::size_t registers = std::min<std::size_t>(8, tile / lanes);
  for (std::size_t column = 0; column < tile; column += registers * lanes) {
    std::uint8_t* target = marks + run.target * tile + column;
    hn::Vec<decltype(tag)> held[registers];  // NOLINT(modernize-avoid-c-arrays): std::array would drop the alignment
    for (std::size_t i = 0; i < registers; ++i) held[i] = hn::LoadU(tag, target + i * lanes);
    for (std::uint32_t k = run.begin; k < run.end; ++k) {
      const std::uint8_t* source = past + column + (run.base + offsets[k]);
      for (std::size_t i = 0; i < registers; ++i) held[i] = hn::Or(held[i], hn::LoadU(tag, source + i * lanes));
    }
    for (std::size_t i = 0; i < registers; ++i) hn::StoreU(held[i], tag, target + i * lanes);
  }
}

// Rather than permute the bits of all that is read, this permutes the marks between groups of runs. In the order of a
// Gray code each group is one exchange from the last, and the eighth exchange restores the marks.
void run_program(const Program& program, const std::uint8_t* past, std::uint8_t* marks, std::size_t planes) {
  if (program.offsets.empty()) return;
  for (std::size_t step = 0; step < program.runs.size(); ++step) {
    for (const Program::Run& run : program.runs[step ^ step >> 1U]) mark(run, program.offsets.data(), past, marks);
    if (step % 2 == 0) {
      swap_bits<1>(marks, planes * tile);
    } else if (step % 4 == 1) {
      swap_bits<2>(marks, planes * tile);
    } else {
      swap_bits<4>(marks, planes * tile);
    }
  }
}

constexpr Kernels kernels{find_split, sieve_splits, run_program};

}  // namespace lastmove::octal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lastmove::octal {

std::size_t Window::least() const {
  const auto* byte = std::find_if(bits.begin(), bits.end(), [](std::uint8_t own) { return own != 0; });
  return base + 8 * static_cast<std::size_t>(byte - bits.begin()) +
         (byte == bits.end() ? 0 : static_cast<std::size_t>(std::countr_zero(*byte)));
}

void sieve_one_by_one(const HeapValue* values, std::size_t total, std::size_t from, std::size_t to, Window& open) {
  for (std::size_t part = from; part < to; ++part) {
    if (const std::size_t sum = values[part] ^ values[total - part]; open.spans(sum)) open.erase(sum);
  }
}

SieveBytes::SieveBytes(std::span<const HeapValue> values, std::size_t end) : end_(end) {
  rows_.fill(std::vector<std::uint8_t>(end + HeapValues::margin));
  for (std::size_t heap = 0; heap < values.size(); ++heap) set(heap, values[heap]);
}

void SieveBytes::set(std::size_t heap, HeapValue value) {
  rows_[0][heap] = rows_[2][end_ - heap] = static_cast<std::uint8_t>(value / 8);
  rows_[1][heap] = rows_[3][end_ - heap] = value % 8;
}

// Highway's own dispatch is in a library that spends 3 ms on measuring the clock whenever a program loads it.
std::vector<Kernels> available_kernels() {
  std::vector<Kernels> sets;
#if HWY_ARCH_X86 && (HWY_TARGETS & HWY_AVX3) && (HWY_TARGETS & HWY_AVX2) && (HWY_TARGETS & HWY_SSSE3)
  const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
  const bool avx512 =
      __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
  if (avx2 && avx512) sets.push_back(N_AVX3::kernels);
  if (avx2) sets.push_back(N_AVX2::kernels);
  if (__builtin_cpu_supports("ssse3")) sets.push_back(N_SSSE3::kernels);
#endif
  sets.push_back(HWY_STATIC_DISPATCH(kernels));
  return sets;
}

}  // namespace lastmove::octal
#endif
