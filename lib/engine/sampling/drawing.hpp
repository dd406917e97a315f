#pragma once

#include <cstdint>
#include <vector>

#include "engine/sampling/sample.hpp"

namespace fleetpost::sampling {

/// Independent layouts, each with a weight that makes up for its chance of being drawn.
struct Draws {
  Sample sample;
  std::vector<double> weights;  ///< They add up to one.

  /// How many equally weighted layouts they are worth.
  [[nodiscard]] double effective_size() const;
  /// So many of them, each with a chance in proportion to its weight.
  [[nodiscard]] std::vector<fitting::Layout> pick(int count, Random& random) const;
};

/// Draws fleets ship by ship (sequential importance sampling). The mean weight is an unbiased
/// count of the layouts, whatever the berths' leanings. Good leanings only even out the weights.
class Drawing {
 public:
  Drawing(const fitting::Puzzle& puzzle, Random& random);

  /// Draws that come to a dead end are counted, and left out.
  [[nodiscard]] Draws draw(std::int64_t work);
  /// From now on, leans towards the berths that these draws use.
  void learn(const Draws& draws);

 private:
  /// Adds a layout to `berths` and returns its weight, or returns zero.
  double draw_one(std::vector<int>& berths);
  /// Negative when the fleet is complete.
  [[nodiscard]] int next_quota() const;

  const fitting::Puzzle& puzzle_;
  Random& random_;
  std::vector<double> leanings_;  ///< For each berth, a guess at the share of layouts that use it.
  std::vector<std::uint8_t> amounts_;  ///< By quota, then berth.
  fitting::Partial partial_;
  std::vector<int> choices_;
  std::vector<double> running_totals_;
  std::int64_t spent_ = 0;
};

}  // namespace fleetpost::sampling
