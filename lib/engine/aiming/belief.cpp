#include "engine/aiming/belief.hpp"

#include <algorithm>
#include <map>

#include "engine/aiming/jostle.hpp"
#include "engine/counting/anchoring.hpp"

namespace fleetpost::aiming {
namespace {

using counting::Anchoring;
using counting::Cells;
using counting::Chart;

constexpr std::int64_t kMostAnchoringSteps = 10'000'000;
constexpr int kMostAnchorings = 60'000;
constexpr double kRounding = 1e-12;

class Estimate {
 public:
  Estimate(const Chart& chart, const Liking& liking)
      : chart_{chart}, liking_{liking}, jostle_{chart, liking} {}

  void add(const Anchoring& anchoring) {
    Group& group = group_of(anchoring);
    double layouts = group.per_ordering;
    for (const auto& [kind, place] : anchoring.anchored) {
      layouts *= liking_(place->start, place->axis, chart_.rules().kinds[kind].length);
    }
    for (Free& ships : group.ships) {
      chart_.clear_meeting(ships.length, anchoring.blocked, blocked_[ships.length]);
      if (blocked_[ships.length].size() == ships.weights.size()) return;
      ships.open = ships.total;
      for (const int at : blocked_[ships.length]) ships.open -= ships.weights[at];
      ships.open = std::max(ships.open, ships.total * kRounding);
      for (int ship = 0; ship < ships.count; ++ship) layouts *= ships.open;
    }

    belief_.layouts += layouts;
    for (const auto& ship : anchoring.anchored) spread(ship.place->body - chart_.hits(), layouts);
    for (Free& ships : group.ships) {
      const double scale = layouts * ships.count / ships.open;
      ships.scale += scale;
      for (const int at : blocked_[ships.length]) ships.scale_blocked[at] += scale;
    }
  }

  Belief finish() {
    if (belief_.layouts == 0) return {};
    for (double& chance : belief_.wounded) chance /= belief_.layouts;
    for (const auto& [free, group] : groups_) {
      for (const Free& ships : group.ships) {
        Weights& unfound = belief_.unfound[ships.length];
        unfound.resize(ships.weights.size());
        for (std::size_t at = 0; at < unfound.size(); ++at) {
          unfound[at] +=
              ships.weights[at] * (ships.scale - ships.scale_blocked[at]) / belief_.layouts;
        }
      }
    }
    return std::move(belief_);
  }

 private:
  /// The free ships of one length. An anchoring blocks few of their places, so what it adds is
  /// booked for all places at once, and taken back for those few.
  struct Free {
    int length = 0;
    int count = 0;
    Weights weights;  ///< Allowing for the other free ships.
    double total = sum_of(weights);
    double open = 0;  ///< The part of the total that the anchoring in hand leaves.
    double scale = 0;
    Weights scale_blocked = Weights(weights.size());
  };

  /// The anchorings that leave the same ships free.
  struct Group {
    double per_ordering = 0;
    std::vector<Free> ships;
  };

  Group& group_of(const Anchoring& anchoring) {
    const auto [known, is_new] = groups_.try_emplace(anchoring.free);
    Group& group = known->second;
    if (!is_new) return group;
    Counts counts{};
    for (const int kind : anchoring.free_ships()) ++counts[chart_.rules().kinds[kind].length];
    if (groups_.size() == 1) jostle_.settle(counts);
    group.per_ordering = 1 / anchoring.orderings();
    for (int length = 1; length <= Square::kSide; ++length) {
      if (counts[length] == 0) continue;
      group.ships.push_back({length, counts[length], jostle_.weights(length, counts)});
    }
    return group;
  }

  void spread(Cells cells, double weight) {
    for (const int cell : cells) belief_.wounded[cell] += weight;
  }

  const Chart& chart_;
  const Liking& liking_;
  Jostle jostle_;
  std::map<decltype(Anchoring::free), Group> groups_;
  ByLength<std::vector<int>> blocked_;  ///< The places that the anchoring in hand rules out.
  Belief belief_;
};

}  // namespace

std::optional<Belief> belief_in(const Chart& chart, const Liking& liking) {
  Estimate estimate{chart, liking};
  int anchorings = 0;
  const bool complete =
      for_each_anchoring(chart, kMostAnchoringSteps, [&](const Anchoring& anchoring) {
        estimate.add(anchoring);
        return ++anchorings <= kMostAnchorings;
      });
  return complete ? std::optional{estimate.finish()} : std::nullopt;
}

}  // namespace fleetpost::aiming
