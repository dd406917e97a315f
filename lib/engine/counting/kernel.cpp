#include "engine/counting/kernel.hpp"

#include <bit>

namespace fleetpost::counting {
namespace {

// Plain loops of a fixed length, which the compiler turns into the vectors of whichever function
// below they are inlined into.

[[gnu::always_inline]] inline Lanes common_bits(const std::uint64_t* row, const Lanes* rows,
                                                int begin, int end) {
  Lanes sum;
  for (int word = begin; word < end; ++word) {
    const std::uint64_t bits = row[word];
    for (int lane = 0; lane < Lanes::kCount; ++lane) {
      sum.of[lane] += std::popcount(bits & rows[word].of[lane]);
    }
  }
  return sum;
}

[[gnu::always_inline]] inline std::uint64_t count(RowShape shape, const std::uint64_t* row,
                                                  Cells blocked, std::span<const Lanes> groups,
                                                  Lanes* __restrict tallies) {
  std::uint64_t total = 0;
  for (std::size_t at = 0; at < groups.size(); at += kBodyWords + shape.words, ++tallies) {
    const Lanes* bodies = &groups[at];
    const Lanes* rows = bodies + kBodyWords;
    const Lanes first = common_bits(row, rows, 0, shape.first_end);
    const Lanes second = common_bits(row, rows, shape.first_end, shape.second_end);
    const Lanes clashes = common_bits(row, rows, shape.second_end, shape.words);
    for (int lane = 0; lane < Lanes::kCount; ++lane) {
      const std::uint64_t overlap =
          (bodies[0].of[lane] & blocked.low()) | (bodies[1].of[lane] & blocked.high());
      const std::uint64_t pairs = (first.of[lane] * second.of[lane]) - clashes.of[lane];
      const std::uint64_t ways = overlap == 0 ? pairs : 0;
      tallies->of[lane] += ways;
      total += ways;
    }
  }
  return total;
}

std::uint64_t count_portably(RowShape shape, const std::uint64_t* row, Cells blocked,
                             std::span<const Lanes> groups, Lanes* tallies) {
  return count(shape, row, blocked, groups, tallies);
}

#ifdef __x86_64__
[[gnu::target("avx2,popcnt")]] std::uint64_t count_with_avx2(RowShape shape,
                                                             const std::uint64_t* row,
                                                             Cells blocked,
                                                             std::span<const Lanes> groups,
                                                             Lanes* tallies) {
  return count(shape, row, blocked, groups, tallies);
}

[[gnu::target("avx512f,avx512dq,avx512vpopcntdq")]] std::uint64_t count_with_avx512(
    RowShape shape, const std::uint64_t* row, Cells blocked, std::span<const Lanes> groups,
    Lanes* tallies) {
  return count(shape, row, blocked, groups, tallies);
}
#endif

}  // namespace

std::vector<Kernel> kernels() {
  std::vector<Kernel> usable;
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx512vpopcntdq") && __builtin_cpu_supports("avx512dq")) {
    usable.push_back({"AVX-512", count_with_avx512});
  }
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt")) {
    usable.push_back({"AVX2", count_with_avx2});
  }
#endif
  usable.push_back({"portable", count_portably});
  return usable;
}

}  // namespace fleetpost::counting
