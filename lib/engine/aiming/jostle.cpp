#include "engine/aiming/jostle.hpp"

#include <algorithm>
#include <cmath>

#include "engine/aiming/crowding.hpp"

namespace fleetpost::aiming {
namespace {

// Both were fitted to the exact odds of classic positions.
/// Taken whole, one round of pushing overshoots.
constexpr double kDamping = 0.62;
/// The chance that two ships in the way of one place are in each other's way too.
constexpr double kMutualClash = 0.65;

}  // namespace

void Jostle::settle(const Counts& counts) {
  const int ships = std::accumulate(counts.begin(), counts.end(), 0);
  if (ships < 3) return;
  // The ship that looks for room is not among those that push the other about.
  const double pushed = kDamping * (ships - 2.0) / (ships - 1.0);
  ByLength<Weights> settled;
  for (int length = 1; length <= Square::kSide; ++length) {
    if (counts[length] == 0) continue;
    Weights& lying = settled[length] = weights(length, counts);
    const double scale = lying.empty() ? 0 : sum_of(liked(length)) / sum_of(lying);
    std::ranges::transform(lying, liked(length), lying.begin(), [&](double after, double before) {
      return (pushed * scale * after) + ((1 - pushed) * before);
    });
  }
  settled_ = std::move(settled);
  room_.clear();
}

Weights Jostle::weights(int length, Counts counts) {
  --counts[length];
  Weights weights = liked(length);
  if (weights.empty()) return weights;
  const double alone = sum_of(weights);
  const double rivalry = kMutualClash * (std::accumulate(counts.begin(), counts.end(), 0) - 1) / 2;
  for (int other = 1; other <= Square::kSide; ++other) {
    for (int ship = 0; ship < counts[other]; ++ship) {
      const Weights& chances = room(length, other);
      for (std::size_t at = 0; at < weights.size(); ++at) {
        const double clash = 1 - chances[at];
        weights[at] *= chances[at] / (1 + (rivalry * clash * clash));
      }
    }
  }
  // Each pair of ships has now been charged twice for its clashes, once on either side.
  const double refund = std::sqrt(alone / sum_of(weights));
  for (double& weight : weights) weight *= refund;
  return weights;
}

const Weights& Jostle::liked(int length) {
  Weights& weights = liked_[length];
  if (weights.empty()) {
    weights.reserve(chart_.clear(length).size());
    for (const auto& place : chart_.clear(length)) {
      weights.push_back(liking_(place.start, place.axis, length));
    }
  }
  return weights;
}

const Weights& Jostle::room(int length, int other) {
  const auto [known, is_new] = room_.try_emplace({length, other});
  if (is_new) {
    const Crowding crowding{chart_, other,
                            settled_[other].empty() ? liked(other) : settled_[other]};
    known->second = crowding.room_for(chart_.clear(length), length);
  }
  return known->second;
}

}  // namespace fleetpost::aiming
