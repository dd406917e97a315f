#pragma once

#include <cstdint>
#include <vector>

#include "engine/sampling/sample.hpp"

namespace fleetpost::sampling {

/// Draws fleets independently, ship by ship, and weights each by how unlikely it was to be drawn
/// (sequential importance sampling). The mean weight is an unbiased count of the layouts, whatever
/// the berths' leanings. Good leanings only make the weights more even.
class Drawing {
 public:
  Drawing(const fitting::Puzzle& puzzle, Random& random);

  /// Draws that come to a dead end are counted, and left out.
  [[nodiscard]] Sample draw(std::int64_t work);
  /// From now on, leans towards the berths that this sample uses.
  void learn(const Sample& sample);

 private:
  /// Adds a layout to `berths` and returns its weight, or returns zero.
  double draw_one(std::vector<int>& berths);
  [[nodiscard]] int tightest_quota() const;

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
