#include "engine/aiming/merits.hpp"

#include <algorithm>

namespace fleetpost::aiming {
namespace {

using counting::Chart;

/// By contact and task. Fitted to the lengths of simulated classic games, and rounded.
constexpr std::array<std::array<Merits, kTasks>, 3> kWorth{{
    {{{1.3, .3, -.2, .15, .05, .02, 0},
      {0, .9, 0, 0, .1, 0, 0},
      {0, .25, -.2, .05, .05, .02, 0},
      {0, .4, 0, .05, .08, .04, 0}}},
    {{{1.3, .3, -.2, .15, .05, .02, 0},
      {0, .9, 0, 0, .1, 0, 0},
      {0, .25, -.2, .05, .05, .02, 0},
      {0, .4, 0, .05, .08, .04, 0}}},
    {{{1.3, .3, -.2, .25, .05, .02, 0},
      {0, .9, 0, 0, .1, 0, 0},
      {0, .1, -.2, .12, .07, .02, 0},
      {0, .35, 0, .05, .08, .02, 0}}},
}};

/// A length counts as still to be found when this many such ships are expected.
constexpr double kLikelyUnfound = 0.3;
/// Ships that touch can leave a faint doubt over which hits were whose, and that is no lead.
constexpr double kFaintLead = 0.02;

/// The chances of finding some of the ships.
struct Spread {
  void add(const Chart& chart, int length, const Weights& unfound) {
    for (std::size_t at = 0; at < unfound.size(); ++at) {
      const counting::Place& place = chart.clear(length)[at];
      const int first = chart.cell(place.start);
      const int stride = chart.stride(place.axis);
      for (int part = 0; part < length; ++part) chance[first + (part * stride)] += unfound[at];
      ships += unfound[at];
    }
    for (const int cell : chart.unfired()) best = std::max(best, chance[cell]);
  }

  /// Less when there may be no such ship at all.
  [[nodiscard]] double share(int cell) const {
    return best > 0 ? std::min(ships, 1.0) * chance[cell] / best : 0;
  }

  ByCell<double> chance{};
  double best = 0;
  double ships = 0;
};

Task task_for(const Belief& belief, const Spread& all, int shortest) {
  if (std::ranges::max(belief.wounded) > kFaintLead) return Task::following_hits;
  if (all.ships < 1 + kLikelyUnfound) return Task::hunting_last_ship;
  return shortest == 2 ? Task::hunting_with_pair : Task::hunting_long_ships;
}

}  // namespace

Appraisal appraise(const Chart& chart, const Belief& belief) {
  Appraisal appraisal;
  Spread all;
  Spread small;
  int shortest = 0;
  std::optional<Net> next_net;
  for (int length = 1; length <= Square::kSide; ++length) {
    const Weights& unfound = belief.unfound[length];
    if (unfound.empty()) continue;
    all.add(chart, length, unfound);
    if (next_net || sum_of(unfound) < kLikelyUnfound) continue;
    (shortest == 0 ? appraisal.net : next_net).emplace(chart, length, unfound);
    if (shortest == 0) small.add(chart, shortest = length, unfound);
  }
  appraisal.task = task_for(belief, all, shortest);

  appraisal.candidates.reserve(chart.unfired().size());
  for (const int cell : chart.unfired()) {
    const double chance = belief.wounded[cell] + all.chance[cell];
    if (chance <= 0) continue;
    const double bend = appraisal.task == Task::following_hits ? chance : 1 - all.share(cell);
    Merits merits{};
    merits[wounding] = belief.wounded[cell];
    merits[finding] = all.share(cell);
    merits[shortfall] = bend * bend;
    merits[finding_small] = small.share(cell);
    merits[in_net] = appraisal.net ? std::min(small.ships, 1.0) * appraisal.net->fit(cell) : 0;
    merits[in_next_net] = next_net ? next_net->fit(cell) : 0;
    merits[on_edge] = chart.rim().contains(cell) ? 1 : 0;
    appraisal.candidates.push_back({cell, chance, merits});
  }
  return appraisal;
}

const Merits& worth_of_merits(Contact contact, Task task) {
  return kWorth.at(static_cast<std::size_t>(contact)).at(static_cast<std::size_t>(task));
}

}  // namespace fleetpost::aiming
