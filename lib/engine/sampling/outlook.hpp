#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/sampling/sample.hpp"

namespace fleetpost::sampling {

/// A ship square that is still to be hit.
struct Target {
  std::uint8_t square = 0;  ///< Its Square::index().
  std::uint8_t kind = 0;
  auto operator<=>(const Target&) const = default;
};

/// What is left to hit, if the fleet is one of some layouts that differ only on fired squares.
struct Prospect {
  int layouts = 0;  ///< Of the sample.
  int first = 0;    ///< Where its targets are in the Outlook.
  int count = 0;
};

/// A sample as the shooter sees it, with the past left out.
class Outlook {
 public:
  Outlook(const fitting::Puzzle& puzzle, const Sample& sample, const SquareSet& fired);

  [[nodiscard]] int layouts() const { return layouts_; }
  [[nodiscard]] const std::vector<Prospect>& prospects() const { return prospects_; }
  [[nodiscard]] std::span<const Target> targets(const Prospect& prospect) const {
    return std::span{targets_}.subspan(prospect.first, prospect.count);
  }

 private:
  int layouts_;
  std::vector<Prospect> prospects_;
  std::vector<Target> targets_;
};

/// Numbers the answers that a salvo can get: the sum of `part` over its hits, modulo `kAnswers`.
/// Sinkings are left out, and with many kinds and shots a few answers share a number. Both only
/// make a salvo seem to tell less than it does.
class AnswerCode {
 public:
  static constexpr unsigned kAnswers = 1024;

  explicit AnswerCode(const Rules& rules);

  /// For a hit on this kind of ship by that shot of the salvo.
  [[nodiscard]] unsigned part(int shot, int kind) const {
    return by_kind_.empty() ? 1U << shot : by_kind_[kind];
  }
  /// Every number is below this.
  [[nodiscard]] unsigned limit() const { return limit_; }

 private:
  std::vector<unsigned> by_kind_;
  unsigned limit_;
};

}  // namespace fleetpost::sampling
