// One step of policy iteration. The shooter picks among its better squares at random, and a game's
// length is regressed on how far the merits of its picks lay above their mean. A coefficient is
// then the shots that one unit of a merit saves.
//
// Luck would drown that, so it is in the regression too: each shot's outcome less its chance, in
// several kinds of position. That takes a game's spread from six shots to one.

#include "fit.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "engine/aiming/merits.hpp"
#include "engine/aiming/spread.hpp"
#include "engine/engine.hpp"
#include "match.hpp"
#include "opponents.hpp"
#include "regression.hpp"

namespace fleetpost::arena {
namespace {

using aiming::Appraisal;
using aiming::Belief;
using aiming::Candidate;
using aiming::kMerits;
using aiming::kTasks;
using aiming::Spread;
using counting::Cells;
using counting::Chart;

/// A square that is worth this many shots less than another is picked e times less often.
constexpr double kTemperature = 0.02;
/// How far the present worth of a merit is thought to be out.
constexpr double kDoubt = 0.05;
constexpr double kPullOnLuck = 0.3;

// The inputs: the merits for each task, the terms of luck for each set of unfound ships and each
// length (0 for a wounded ship), and a constant.
constexpr int kLongest = 5;
constexpr int kUnfoundSets = 2 * 3 * 2 * 2;
constexpr int kTerms = 4;
constexpr int kFirstLuck = kTasks * kMerits;
constexpr int kInputs = kFirstLuck + (kUnfoundSets * (kLongest + 1) * kTerms) + 1;

double present_worth(Contact contact, int input) {
  return worth_of_merits(contact, static_cast<aiming::Task>(input / kMerits))[input % kMerits];
}

/// Plays one game against a classic fleet, and gathers its inputs.
class Pupil {
 public:
  Pupil(const Fleet& fleet, Random& random) : fleet_{fleet}, random_{random} { inputs_.back() = 1; }

  std::vector<Square> shoot(const Rules& rules, std::span<const Salvo> salvos, std::uint64_t seed) {
    const Chart chart{rules, salvos};
    const auto belief = aiming::belief_in(chart, indifferent);
    if (!belief) return aim(rules, salvos, seed);
    const Appraisal appraisal = aiming::appraise(chart, *belief);
    const int cell = pick(rules.contact, appraisal);
    note_luck(chart, *belief, appraisal.small, cell);
    return {chart.square(cell)};
  }

  [[nodiscard]] std::span<const double> inputs() const { return inputs_; }

 private:
  int pick(Contact contact, const Appraisal& appraisal) {
    const aiming::Merits& worth = worth_of_merits(contact, appraisal.task);
    std::vector<double> weights;
    weights.reserve(appraisal.candidates.size());
    for (const Candidate& candidate : appraisal.candidates) {
      weights.push_back(std::exp(candidate.score(worth) / kTemperature));
    }
    const double total = aiming::sum_of(weights);
    std::size_t picked = 0;
    for (double left = (random_.fraction() * total) - weights[0];
         left > 0 && picked + 1 < weights.size();) {
      left -= weights[++picked];
    }
    const auto row = std::span{inputs_}.subspan(static_cast<int>(appraisal.task) * kMerits);
    for (std::size_t at = 0; at < weights.size(); ++at) {
      const double surplus = (at == picked ? 1 : 0) - (weights[at] / total);
      for (int merit = 0; merit < kMerits; ++merit) {
        row[merit] += surplus * appraisal.candidates[at].merits[merit];
      }
    }
    return appraisal.candidates[picked].cell;
  }

  /// The body of the ship on that cell, if there is one.
  [[nodiscard]] Cells ship_on(const Chart& chart, int cell) const {
    for (const Ship& ship : fleet_) {
      Cells body;
      for (const Square at : squares_of(chart.rules(), ship)) body |= Cells::only(chart.cell(at));
      if (body.contains(cell)) return body;
    }
    return {};
  }

  void note_luck(const Chart& chart, const Belief& belief, int shortest, int cell) {
    const auto unfound = [&](int length) {
      return static_cast<int>(std::lround(aiming::sum_of(belief.unfound[length])));
    };
    const int set = unfound(2) + (2 * unfound(4)) + (4 * unfound(5)) + (8 * unfound(3));
    const auto note = [&](int length, double luck, const std::array<double, kTerms>& terms) {
      const int first = kFirstLuck + (((set * (kLongest + 1)) + length) * kTerms);
      for (int term = 0; term < kTerms; ++term) inputs_[first + term] += luck * terms[term];
    };
    // What a find is worth goes by the search that it ends, in tens of shots.
    const auto search = [](const Spread& spread) { return spread.scaled(spread.ships()) / 10; };
    const Spread all{chart, belief, 1, kLongest};
    const Spread small{chart, belief, shortest, shortest};
    const Cells struck = ship_on(chart, cell);
    const double again = belief.wounded[cell];
    note(0, (struck.meets(chart.hits()) ? 1 : 0) - again, {1, search(small), again, again * again});
    for (int length = 1; length <= kLongest; ++length) {
      for (std::size_t at = 0; at < belief.unfound[length].size(); ++at) {
        const counting::Place& place = chart.clear(length)[at];
        if (!place.body.contains(cell)) continue;
        double cleared = 0;
        for (const int near : place.halo) cleared += small.share(near) / kLongest;
        note(length, (place.body == struck ? 1 : 0) - belief.unfound[length][at],
             {1, search(small), search(all), cleared});
      }
    }
  }

  const Fleet& fleet_;
  Random& random_;
  std::array<double, kInputs> inputs_{};
};

}  // namespace

void print_fitted_worth(std::string_view contact, int games, std::uint64_t seed) {
  const Rules rules = rules_for("classic", contact);
  const Opponent opponent = opponent_named("uniform", rules);
  Regression regression{kInputs};
  for (int game = 0; game < games; ++game) {
    Random random{seed, static_cast<std::uint64_t>(game)};
    const Fleet fleet = opponent.place(random);
    Pupil pupil{fleet, random};
    const auto salvos = play(rules, fleet, std::bind_front(&Pupil::shoot, &pupil), seed);
    // Less what the present worth explains, so that the pull is towards that.
    auto shots = static_cast<double>(salvos.size());
    for (int input = 0; input < kFirstLuck; ++input) {
      shots += pupil.inputs()[input] * present_worth(rules.contact, input);
    }
    regression.add(pupil.inputs(), shots);
  }
  std::vector<double> pulls(kInputs, kPullOnLuck);
  std::fill_n(pulls.begin(), kFirstLuck, 1 / (kDoubt * kDoubt));
  pulls.back() = 1e-9;
  const std::vector<double> costs = regression.solve(pulls);
  for (int input = 0; input < kFirstLuck; ++input) {
    std::printf("%s%6.3f%s", input % kMerits == 0 ? "    {" : ", ",
                present_worth(rules.contact, input) - costs[input],
                (input + 1) % kMerits == 0 ? "},\n" : "");
  }
}

}  // namespace fleetpost::arena
