#pragma once

#include <span>
#include <vector>

namespace fleetpost::arena {

/// Least squares, with a pull of each coefficient towards zero. Most inputs of a row are zero.
class Regression {
 public:
  explicit Regression(std::size_t inputs);

  void add(std::span<const double> inputs, double outcome);
  /// `pulls` is added to each input's sum of squares, and must be positive.
  [[nodiscard]] std::vector<double> solve(std::span<const double> pulls) const;

 private:
  std::vector<std::vector<double>> products_;  ///< Of the inputs: the lower triangle.
  std::vector<double> with_outcome_;
};

}  // namespace fleetpost::arena
