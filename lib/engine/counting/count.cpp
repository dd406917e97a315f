// For each anchoring, a pass walks through the places of all but three of the free ships. A Sheet
// counts those three without trying their places. That tallies every ship but the sheet's first
// two, so a second pass puts other ships there.

#include "engine/counting/count.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "engine/counting/anchoring.hpp"
#include "engine/counting/sheet.hpp"

namespace fleetpost::counting {
namespace {

/// In words of items, times the places that they are held against. The empty classic board, where
/// no two ships may touch, takes about half.
constexpr double kMostWork = 1.5e9;
/// The cost of starting a pass, in the same unit.
constexpr double kPassWork = 2500;
constexpr std::int64_t kMostAnchoringSteps = 30'000'000;

/// Ships are given by their lengths.
struct Pass {
  std::array<int, 2> pair{};
  std::vector<int> walked;  ///< The last of them is the third ship of the sheet.
  std::vector<int> copies;  ///< How many ships each walked one is tallied for: often none.
};

/// Between them the passes tally each length once. Short ships make the smallest sheets.
std::vector<Pass> passes_for(const std::vector<int>& lengths) {
  std::vector<Pass> passes;
  std::set<int> untallied{lengths.begin(), lengths.end()};
  while (!untallied.empty()) {
    Pass pass{.walked = lengths};
    for (int& length : pass.pair) {
      if (pass.walked.size() == 1) break;
      auto spare = std::find_if(pass.walked.rbegin(), pass.walked.rend(), [&](int other) {
        return passes.empty() || !untallied.contains(other) ||
               std::ranges::count(pass.walked, other) > 1;
      });
      if (spare == pass.walked.rend()) spare = pass.walked.rbegin();
      length = *spare;
      pass.walked.erase(std::next(spare).base());
    }
    for (const int length : pass.walked) {
      const auto copies = untallied.erase(length) * std::ranges::count(lengths, length);
      pass.copies.push_back(static_cast<int>(copies));
    }
    passes.push_back(std::move(pass));
  }
  return passes;
}

class Counter {
 public:
  Counter(const Chart& chart, const Kernel& kernel) : chart_{chart}, kernel_{kernel} {}

  /// An upper bound on the work that `add` would do.
  double work(const Anchoring& anchoring) {
    double total = kPassWork;
    for (const Pass& pass : passes(anchoring)) {
      double words = sheet(pass).words() * std::ssize(chart_.clear(pass.walked.back()));
      for (std::size_t ship = 0; ship + 1 < pass.walked.size(); ++ship) {
        words *= std::ranges::count_if(chart_.clear(pass.walked[ship]), [&](const Place& place) {
          return !place.body.meets(anchoring.blocked);
        });
      }
      total += kPassWork + words;
    }
    return total;
  }

  void add(const Anchoring& anchoring) {
    const double orderings = anchoring.orderings();
    double layouts = 1;
    for (const Pass& pass : passes(anchoring)) {
      layouts = static_cast<double>(run(pass, anchoring)) / orderings;
      for (std::size_t ship = 0; ship < pass.walked.size(); ++ship) {
        if (pass.copies[ship] == 0) continue;
        auto& tally = by_place_[pass.walked[ship]];
        tally.resize(chart_.clear(pass.walked[ship]).size());
        for (std::size_t at = 0; at < tally.size(); ++at) {
          tally[at] += static_cast<double>(levels_[ship].ways[at] * pass.copies[ship]) / orderings;
        }
      }
    }
    layouts_ += layouts;
    for (const Placed& ship : anchoring.anchored) add_to_cells(ship.place->body, layouts);
  }

  Odds finish() {
    for (const auto& [length, tally] : by_place_) {
      for (std::size_t at = 0; at < tally.size(); ++at) {
        add_to_cells(chart_.clear(length)[at].body, tally[at]);
      }
    }
    Odds odds{.layouts = layouts_};
    for (int cell = 0; layouts_ > 0 && cell < chart_.rules().grid.size(); ++cell) {
      odds.share[chart_.square(cell).index()] = by_cell_[cell] / layouts_;
    }
    return odds;
  }

 private:
  /// What a pass keeps for each ship that it walks.
  struct Level {
    Shadow shadow;                                       ///< Of the ships before it.
    std::array<std::uint64_t, 2 * Cells::kMost> ways{};  ///< By place.
  };

  const std::vector<Pass>& passes(const Anchoring& anchoring) {
    const auto [known, is_new] = passes_.try_emplace(anchoring.free);
    if (is_new) {
      std::vector<int> lengths = anchoring.free_ships();
      for (int& ship : lengths) ship = chart_.rules().kinds[ship].length;
      known->second = passes_for(lengths);
    }
    return known->second;
  }

  Sheet& sheet(const Pass& pass) {
    const std::array lengths{pass.pair[0], pass.pair[1], pass.walked.back()};
    return sheets_.try_emplace(lengths, chart_, lengths, kernel_).first->second;
  }

  std::uint64_t run(const Pass& pass, const Anchoring& anchoring) {
    Sheet& last_three = sheet(pass);
    Cells bodies;
    for (const Placed& ship : anchoring.anchored) bodies |= ship.place->body;
    levels_.resize(std::max(levels_.size(), pass.walked.size()));
    last_three.cast(bodies, anchoring.blocked, levels_[0].shadow);
    for (std::size_t ship = 0; ship < pass.walked.size(); ++ship) {
      levels_[ship].shadow = levels_[0].shadow;
      levels_[ship].ways = {};
    }
    return walk(pass, last_three, 0, anchoring.blocked);
  }

  std::uint64_t walk(const Pass& pass, Sheet& last_three, std::size_t ship, Cells blocked) {
    Level& level = levels_[ship];
    if (ship + 1 == pass.walked.size()) return last_three.tally(level.shadow, level.ways);
    const auto places = chart_.clear(pass.walked[ship]);
    const auto shadows = last_three.shadows(pass.walked[ship]);
    std::uint64_t total = 0;
    for (std::size_t at = 0; at < places.size(); ++at) {
      if (places[at].body.meets(blocked)) continue;
      last_three.join(level.shadow, shadows[at], levels_[ship + 1].shadow);
      const std::uint64_t ways = walk(pass, last_three, ship + 1, blocked | places[at].halo);
      level.ways[at] += ways;
      total += ways;
    }
    return total;
  }

  void add_to_cells(Cells body, double layouts) {
    for (const int cell : body) by_cell_[cell] += layouts;
  }

  const Chart& chart_;
  const Kernel& kernel_;
  std::map<decltype(Anchoring::free), std::vector<Pass>> passes_;
  std::map<std::array<int, 3>, Sheet> sheets_;
  std::vector<Level> levels_;
  // Whole numbers, and far below the 2^53 up to which a double holds them exactly.
  double layouts_ = 0;
  std::map<int, std::vector<double>> by_place_;  ///< Of free ships, by length.
  std::array<double, Cells::kMost> by_cell_{};
};

}  // namespace

std::optional<Odds> exact_odds(const Chart& chart, const Kernel& kernel) {
  Counter counter{chart, kernel};
  double work = 0;
  const bool affordable =
      for_each_anchoring(chart, kMostAnchoringSteps, [&](const Anchoring& anchoring) {
        work += counter.work(anchoring);
        return work <= kMostWork;
      });
  if (!affordable) return std::nullopt;
  for_each_anchoring(chart, kMostAnchoringSteps, [&](const Anchoring& anchoring) {
    counter.add(anchoring);
    return true;
  });
  return counter.finish();
}

}  // namespace fleetpost::counting
