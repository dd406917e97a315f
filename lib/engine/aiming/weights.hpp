#pragma once

#include <array>
#include <numeric>
#include <vector>

#include "engine/counting/chart.hpp"
#include "engine/liking.hpp"

namespace fleetpost::aiming {

template <typename Value>
using ByCell = std::array<Value, counting::Cells::kMost>;
template <typename Value>
using ByLength = std::array<Value, Square::kSide + 1>;

/// One for each of a chart's clear places of some length.
using Weights = std::vector<double>;

inline double sum_of(const Weights& weights) {
  return std::accumulate(weights.begin(), weights.end(), 0.0);
}

}  // namespace fleetpost::aiming
