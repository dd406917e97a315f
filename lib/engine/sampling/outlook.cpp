#include "engine/sampling/outlook.hpp"

#include <algorithm>
#include <unordered_map>

namespace fleetpost::sampling {

Outlook::Outlook(const fitting::Puzzle& puzzle, const Sample& sample, const SquareSet& fired)
    : layouts_{sample.size()} {
  std::vector<std::vector<Target>> targets_of(puzzle.berths());
  std::vector<std::uint64_t> hash_of(puzzle.berths());
  for (int berth = 0; berth < puzzle.berths(); ++berth) {
    const int kind = puzzle.ship(berth).kind;
    for (const Square square : puzzle.squares(berth)) {
      if (fired.contains(square)) continue;
      targets_of[berth].push_back(
          {static_cast<std::uint8_t>(square.index()), static_cast<std::uint8_t>(kind)});
      hash_of[berth] += Random(square.index(), kind).next();
    }
  }
  std::unordered_map<std::uint64_t, std::size_t> known;
  for (int index = 0; index < sample.size(); ++index) {
    std::uint64_t hash = 0;
    for (const int berth : sample.layout(index)) hash += hash_of[berth];
    const auto [entry, is_new] = known.try_emplace(hash, prospects_.size());
    if (is_new) {
      const int first = static_cast<int>(targets_.size());
      for (const int berth : sample.layout(index)) {
        for (const Target target : targets_of[berth]) targets_.push_back(target);
      }
      prospects_.push_back({.first = first, .count = static_cast<int>(targets_.size()) - first});
    }
    ++prospects_[entry->second].layouts;
  }
}

AnswerCode::AnswerCode(const Rules& rules) : limit_{1U << rules.shots} {
  if (rules.answering == Answering::squares) return;
  // An odd base, so that no power of it vanishes modulo kAnswers.
  const unsigned base = (rules.shots + 1U) | 1U;
  for (unsigned part = 1; by_kind_.size() < rules.kinds.size(); part = part * base % kAnswers) {
    by_kind_.push_back(part);
  }
  limit_ = std::min(kAnswers, (std::ranges::max(by_kind_) * rules.shots) + 1);
}

}  // namespace fleetpost::sampling
