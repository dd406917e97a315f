#include "engine/aiming/spread.hpp"

#include <algorithm>

namespace fleetpost::aiming {
namespace {

using counting::Chart;
using counting::Place;

template <typename Visit>
void each_cell(const Chart& chart, const Place& place, int length, Visit visit) {
  const int first = chart.cell(place.start);
  const int stride = chart.stride(place.axis);
  for (int part = 0; part < length; ++part) visit(first + (part * stride));
}

}  // namespace

Spread::Spread(const Chart& chart, const Belief& belief, int shortest, int longest) {
  for (int length = shortest; length <= longest; ++length) {
    const Weights& unfound = belief.unfound[length];
    for (std::size_t at = 0; at < unfound.size(); ++at) {
      const double weight = unfound[at];
      each_cell(chart, chart.clear(length)[at], length, [&](int cell) { chance_[cell] += weight; });
      ships_ += weight;
    }
  }
  for (const int cell : chart.unfired()) best_ = std::max(best_, chance_[cell]);
  if (best_ == 0) return;
  scale_ = std::min(ships_, 1.0) / best_;
  const Grid& grid = chart.rules().grid;
  for (int letter = 0, cell = 0; letter < grid.letters; ++letter) {
    for (int number = 0; number < grid.numbers; ++number, ++cell) {
      padded_[letter + kLongestStep][number + kLongestStep] = static_cast<float>(share(cell));
    }
  }
}

double Spread::share_around(Square square, std::initializer_list<Step> steps) const {
  double total = 0;
  for (const auto [letters, numbers] : steps) {
    total +=
        padded_[square.letter() + letters + kLongestStep][square.number() + numbers + kLongestStep];
  }
  return total / static_cast<double>(steps.size());
}

void add_neglected(const Chart& chart, const Belief& belief, int length, const Spread& all,
                   ByCell<double>& neglected) {
  const Weights& unfound = belief.unfound[length];
  for (std::size_t at = 0; all.best() > 0 && at < unfound.size(); ++at) {
    const Place& place = chart.clear(length)[at];
    double likeliest = 0;
    each_cell(chart, place, length,
              [&](int cell) { likeliest = std::max(likeliest, all.chance(cell)); });
    const double weight = unfound[at] * (1 - (likeliest / all.best()));
    each_cell(chart, place, length, [&](int cell) { neglected[cell] += weight; });
  }
}

}  // namespace fleetpost::aiming
