#include "engine/counting/anchoring.hpp"

namespace fleetpost::counting {
namespace {

class Walk {
 public:
  Walk(const Chart& chart, std::int64_t steps, const std::function<bool(const Anchoring&)>& visit)
      : chart_{chart}, steps_{steps}, visit_{visit} {
    for (int kind = 0; kind < chart.rules().kind_count(); ++kind) {
      now_.free[kind] = chart.rules().kinds[kind].count;
    }
  }

  /// Tries every ship and place for a hit that no ship holds yet. Sinkings leave the least
  /// choice, so they go first.
  bool cover(Cells hits) {
    if (!hits.any()) return visit_(now_);
    const Cells sinkings = hits & chart_.sinkings();
    const int hit = (sinkings.any() ? sinkings : hits).first();
    const Cells blocked = now_.blocked;
    for (int kind = 0; kind < chart_.rules().kind_count(); ++kind) {
      if (now_.free[kind] == 0) continue;
      steps_ -= std::ssize(chart_.struck(kind));
      if (steps_ < 0) return false;
      --now_.free[kind];
      for (const Place& place : chart_.struck(kind)) {
        if (!place.body.contains(hit) || place.body.meets(blocked)) continue;
        now_.anchored.push_back({kind, &place});
        now_.blocked = blocked | place.halo;
        if (!cover(hits - place.body)) return false;
        now_.anchored.pop_back();
      }
      ++now_.free[kind];
    }
    return true;
  }

 private:
  const Chart& chart_;
  std::int64_t steps_;
  const std::function<bool(const Anchoring&)>& visit_;
  Anchoring now_;
};

}  // namespace

std::vector<int> Anchoring::free_ships() const {
  std::vector<int> kinds;
  for (int kind = 0; kind < Rules::kMostShips; ++kind) kinds.insert(kinds.end(), free[kind], kind);
  return kinds;
}

double Anchoring::orderings() const {
  double product = 1;
  for (const int count : free) {
    for (int factor = 2; factor <= count; ++factor) product *= factor;
  }
  return product;
}

bool for_each_anchoring(const Chart& chart, std::int64_t steps,
                        const std::function<bool(const Anchoring&)>& visit) {
  return Walk{chart, steps, visit}.cover(chart.hits());
}

}  // namespace fleetpost::counting
