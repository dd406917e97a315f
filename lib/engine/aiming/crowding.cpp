#include "engine/aiming/crowding.hpp"

#include <algorithm>

namespace fleetpost::aiming {

Crowding::Crowding(const counting::Chart& chart, int length, const Weights& weights)
    : rules_{&chart.rules()}, length_{length} {
  const auto places = chart.clear(length);
  for (std::size_t at = 0; at < places.size(); ++at) {
    Sums& sums = places[at].axis == Axis::letters ? along_letters_ : along_numbers_;
    sums[places[at].start.letter() + 1][places[at].start.number() + 1] = weights[at];
    total_ += weights[at];
  }
  for (Sums* sums : {&along_letters_, &along_numbers_}) {
    for (int letter = 1; letter <= rules_->grid.letters; ++letter) {
      float line = 0;
      for (int number = 1; number <= rules_->grid.numbers; ++number) {
        line += (*sums)[letter][number];
        (*sums)[letter][number] = (*sums)[letter - 1][number] + line;
      }
    }
  }
}

inline double Crowding::reaching(Box box, int more_letters, int more_numbers) const {
  const int letter = box.letter - more_letters;
  const int number = box.number - more_numbers;
  const int letter_end = std::min(box.letter_end + more_letters, rules_->grid.letters);
  const int number_end = std::min(box.number_end + more_numbers, rules_->grid.numbers);
  const auto starting_from = [&](const Sums& sums, int first_letter, int first_number) {
    const auto& before = sums[std::max(first_letter, 0)];
    const int first = std::max(first_number, 0);
    return (sums[letter_end][number_end] - sums[letter_end][first]) -
           (before[number_end] - before[first]);
  };
  return starting_from(along_letters_, letter - length_ + 1, number) +
         starting_from(along_numbers_, letter, number - length_ + 1);
}

Weights Crowding::room_for(std::span<const counting::Place> places, int length) const {
  constexpr double kLeast = 1e-3;
  const double share = total_ > 0 ? 1 / total_ : 0;
  const int margin = rules_->contact == Contact::none ? 1 : 0;
  Weights room(places.size());
  std::ranges::transform(places, room.begin(), [&](const counting::Place& place) {
    const int letter = place.start.letter();
    const int number = place.start.number();
    const int more_letters = place.axis == Axis::letters ? length - 1 : 0;
    const Box body{letter, number, letter + 1 + more_letters, number + length - more_letters};
    const double clashing = rules_->contact == Contact::corners
                                ? reaching(body, 1, 0) + reaching(body, 0, 1) - reaching(body, 0, 0)
                                : reaching(body, margin, margin);
    return std::max(1 - (clashing * share), kLeast);
  });
  return room;
}

}  // namespace fleetpost::aiming
