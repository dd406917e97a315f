#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace fleetpost {

/// A small seeded generator (SplitMix64). The standard distributions differ between libraries;
/// this gives the same numbers everywhere. Not for salts.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_{seed} {}
  /// One of many unrelated sequences for the same seed, such as one for each turn.
  constexpr Random(std::uint64_t seed, std::uint64_t stream)
      : state_{scrambled(seed + kStep) ^ scrambled(~stream)} {}

  constexpr std::uint64_t next() { return scrambled(state_ += kStep); }

  /// Exactly uniform from zero up to, but not including, a positive bound.
  template <typename Integer>
  constexpr Integer below(Integer bound) {
    const auto range = static_cast<std::uint64_t>(bound);
    for (;;) {
      const std::uint64_t drawn = next();
      const std::uint64_t rest = drawn % range;
      if (drawn - rest <= 0 - range) return static_cast<Integer>(rest);
    }
  }

  /// Uniform from zero up to, but not including, one.
  constexpr double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

  template <typename Items>
  constexpr void shuffle(Items& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  static constexpr std::uint64_t kStep = 0x9e3779b97f4a7c15;

  static constexpr std::uint64_t scrambled(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31U);
  }

  std::uint64_t state_;
};

}  // namespace fleetpost
