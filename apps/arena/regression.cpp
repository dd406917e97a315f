#include "regression.hpp"

#include <cmath>
#include <numeric>

namespace fleetpost::arena {

Regression::Regression(std::size_t inputs) : with_outcome_(inputs) {
  for (std::size_t row = 0; row < inputs; ++row) products_.emplace_back(row + 1);
}

void Regression::add(std::span<const double> inputs, double outcome) {
  std::vector<std::size_t> used;
  for (std::size_t row = 0; row < inputs.size(); ++row) {
    if (inputs[row] == 0) continue;
    used.push_back(row);
    with_outcome_[row] += inputs[row] * outcome;
    for (const std::size_t column : used) products_[row][column] += inputs[row] * inputs[column];
  }
}

// By Cholesky's factors.
std::vector<double> Regression::solve(std::span<const double> pulls) const {
  auto factor = products_;
  std::vector<double> solution = with_outcome_;
  const auto dot = [](const auto& one, const auto& other, std::size_t size) {
    return std::inner_product(one.begin(), one.begin() + size, other.begin(), 0.0);
  };
  for (std::size_t row = 0; row < factor.size(); ++row) {
    std::vector<double>& line = factor[row];
    for (std::size_t column = 0; column < row; ++column) {
      line[column] = (line[column] - dot(line, factor[column], column)) / factor[column][column];
    }
    line[row] = std::sqrt(line[row] + pulls[row] - dot(line, line, row));
    solution[row] = (solution[row] - dot(line, solution, row)) / line[row];
  }
  for (std::size_t row = factor.size(); row-- > 0;) {
    solution[row] /= factor[row][row];
    for (std::size_t column = 0; column < row; ++column) {
      solution[column] -= factor[row][column] * solution[row];
    }
  }
  return solution;
}

}  // namespace fleetpost::arena
