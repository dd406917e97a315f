#include "engine/counting/pair_sheet.hpp"

namespace fleetpost::counting {
namespace {

constexpr int kWordBits = 64;

std::vector<Cells> halos_of(const Chart& chart, int length) {
  if (length == 0) return {Cells{}};
  std::vector<Cells> halos;
  halos.reserve(chart.clear(length).size());
  for (const Place& place : chart.clear(length)) halos.push_back(place.halo);
  return halos;
}

}  // namespace

PairSheet::PairSheet(const Chart& chart, int first_length, int second_length) : chart_{&chart} {
  add_part(halos_of(chart, first_length));
  shape_.first_end = shape_.words;
  add_part(halos_of(chart, second_length));
  shape_.second_end = shape_.words;

  std::vector<Cells> clashes;
  for (const Place& first : chart.clear(first_length)) {
    for (const Place& second : chart.clear(second_length)) {
      if (first.halo.meets(second.body)) clashes.push_back(first.halo | second.halo);
    }
  }
  add_part(clashes);
}

void PairSheet::add_part(const std::vector<Cells>& halos) {
  const int begin = shape_.words;
  shape_.words += (static_cast<int>(halos.size()) + kWordBits - 1) / kWordBits;
  whole_.resize(shape_.words);
  for (Row& row : ruled_out_) row.resize(shape_.words);
  for (std::size_t item = 0; item < halos.size(); ++item) {
    const std::size_t word = begin + (item / kWordBits);
    const std::uint64_t bit = std::uint64_t{1} << (item % kWordBits);
    whole_[word] |= bit;
    for (const int cell : halos[item]) ruled_out_[cell][word] |= bit;
  }
}

void PairSheet::rule_out(Cells body, Row& row) const {
  for (const int cell : body) {
    for (int word = 0; word < shape_.words; ++word) row[word] &= ~ruled_out_[cell][word];
  }
}

const std::vector<PairSheet::Row>& PairSheet::rows(int length) {
  auto& rows = rows_[length];
  if (rows.empty()) {
    for (const Place& place : chart_->clear(length))
      rule_out(place.body, rows.emplace_back(whole_));
  }
  return rows;
}

std::span<const Lanes> PairSheet::groups(int length) {
  auto& groups = groups_[length];
  if (!groups.empty()) return groups;
  const auto places = chart_->clear(length);
  const std::size_t height = kBodyWords + shape_.words;
  for (std::size_t at = 0; at < places.size(); ++at) {
    const std::size_t lane = at % Lanes::kCount;
    if (lane == 0) groups.resize(groups.size() + height);
    Lanes* group = &groups[groups.size() - height];
    group[0].of[lane] = places[at].body.low();
    group[1].of[lane] = places[at].body.high();
    const Row& row = rows(length)[at];
    for (int word = 0; word < shape_.words; ++word) group[kBodyWords + word].of[lane] = row[word];
  }
  return groups;
}

}  // namespace fleetpost::counting
