#include "engine/aiming/listing.hpp"

#include <algorithm>

#include "engine/counting/anchoring.hpp"

namespace fleetpost::aiming {
namespace {

using counting::Anchoring;
using counting::Cells;
using counting::Chart;
using counting::Place;

constexpr std::int64_t kMostSteps = 10'000'000;
constexpr double kHeaviest = 8192;

class Lister {
 public:
  Lister(const Chart& chart, const Liking& liking, int most)
      : chart_{chart}, liking_{liking}, most_{std::min(most, Listing::kMostLayouts)} {
    for (int kind = 0; kind < chart.rules().kind_count(); ++kind) {
      struck_[kind] = add_targets(kind, chart.struck(kind));
      clear_[kind] = add_targets(kind, chart.clear(chart.rules().kinds[kind].length));
    }
  }

  bool add(const Anchoring& anchoring) {
    Partial partial;
    for (const auto& [kind, place] : anchoring.anchored) {
      if (!join(partial, struck_[kind] + (place - chart_.struck(kind).data()))) return false;
    }
    free_ = anchoring.free_ships();
    return complete(partial, anchoring.blocked, 0, 0);
  }

  Listing finish() {
    const double scale = likings_.empty() ? 0 : kHeaviest / std::ranges::max(likings_);
    for (std::size_t at = 0; at < likings_.size(); ++at) {
      listing_.layouts[at].weight = static_cast<std::uint32_t>(std::max(likings_[at] * scale, 1.0));
    }
    return std::move(listing_);
  }

 private:
  struct Partial {
    Layout layout;
    int afloat = 0;
    double liking = 1;
  };

  /// Returns the index of the first.
  std::size_t add_targets(int kind, std::span<const Place> places) {
    for (const Place& place : places) {
      listing_.targets.push_back({place.body & chart_.unfired(), kind});
      target_likings_.push_back(
          liking_(place.start, place.axis, chart_.rules().kinds[kind].length));
    }
    return listing_.targets.size() - places.size();
  }

  bool join(Partial& partial, std::size_t target) const {
    partial.liking *= target_likings_[target];
    if (!listing_.targets[target].cells.any()) return true;
    if (partial.afloat == Layout::kMostAfloat) return false;
    partial.layout.cells |= listing_.targets[target].cells;
    partial.layout.ships[partial.afloat++] = static_cast<std::uint16_t>(target);
    return true;
  }

  /// Ships of one kind take their places in order, so that each layout comes once.
  bool complete(const Partial& partial, Cells blocked, std::size_t ship, std::size_t after) {
    if (ship == free_.size()) {
      listing_.layouts.push_back(partial.layout);
      likings_.push_back(partial.liking);
      return std::ssize(likings_) <= most_;
    }
    const int kind = free_[ship];
    const auto places = chart_.clear(chart_.rules().kinds[kind].length);
    steps_ += std::ssize(places);
    const std::size_t first = ship > 0 && free_[ship - 1] == kind ? after : 0;
    for (std::size_t at = first; at < places.size(); ++at) {
      if (places[at].body.meets(blocked)) continue;
      Partial more = partial;
      if (!join(more, clear_[kind] + at)) return false;
      if (!complete(more, blocked | places[at].halo, ship + 1, at + 1)) return false;
    }
    return steps_ <= kMostSteps;
  }

  const Chart& chart_;
  const Liking& liking_;
  int most_;
  std::int64_t steps_ = 0;
  std::array<std::size_t, Rules::kMostShips> struck_{};  ///< Each kind's first target of that sort.
  std::array<std::size_t, Rules::kMostShips> clear_{};
  std::vector<double> target_likings_;
  std::vector<int> free_;
  Listing listing_;
  std::vector<double> likings_;  ///< Of each layout.
};

}  // namespace

std::optional<Listing> list_layouts(const Chart& chart, const Liking& liking, int most) {
  Lister lister{chart, liking, most};
  const bool complete = for_each_anchoring(
      chart, kMostSteps, [&](const Anchoring& anchoring) { return lister.add(anchoring); });
  return complete ? std::optional{lister.finish()} : std::nullopt;
}

}  // namespace fleetpost::aiming
