#pragma once

#include <algorithm>
#include <numeric>
#include <optional>
#include <vector>

#include "game/rules.hpp"

namespace fleetpost {

/// An announced sinking, as exactly as it was put: a name, only a length, or a bare "sunk".
struct Sinking {
  std::optional<int> kind;
  std::optional<int> length;  ///< Only when there is no kind.

  /// Whether the words could mean a ship of this kind.
  [[nodiscard]] bool admits(const Rules& rules, int other) const {
    return kind ? *kind == other : !length || *length == rules.kinds[other].length;
  }
  bool operator==(const Sinking&) const = default;
};

/// What one shot did.
struct Result {
  bool hit = false;
  std::optional<Sinking> sunk;  ///< Only with a hit.
  bool operator==(const Result&) const = default;
};

/// The answer to one turn's shots. The rules' `answering` says which member is filled.
struct Answer {
  std::vector<Result> results;  ///< One for each shot, in order.
  std::vector<int> damage;      ///< The hits on each kind of ship.

  [[nodiscard]] int hits() const {
    return static_cast<int>(std::ranges::count(results, true, &Result::hit)) +
           std::accumulate(damage.begin(), damage.end(), 0);
  }
  bool operator==(const Answer&) const = default;
};

/// One turn's shots (a single one in the classic game) and their answer. A player's salvos are
/// kept in order, and turn 1 is the first.
struct Salvo {
  std::vector<Square> squares;
  std::optional<Answer> answer;   ///< Nothing while the shots are in the air.
  std::vector<Answer> withdrawn;  ///< Earlier answers that were corrected, oldest first.
  bool operator==(const Salvo&) const = default;
};

}  // namespace fleetpost
