#pragma once

// What a text says about its own list or drawing: how to read it, and whose ships it shows.

#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "read/fleets/assembly.hpp"

namespace fleetpost::fleets {

/// The conventions that a text states, or that go without saying.
class StatedConventions {
 public:
  StatedConventions(std::string_view text, std::span<const Symbol> symbols, const Rules& rules);

  /// Whether the convention goes against them.
  [[nodiscard]] bool strained_by(const Convention& convention) const;
  /// Whether it even goes against an example such as "B1 = [1, 0]".
  [[nodiscard]] bool rule_out(const Convention& convention) const;
  /// Whether a ship may be given by another square than its first, such as its middle.
  [[nodiscard]] bool moves_starts() const { return moves_starts_; }

 private:
  bool moves_starts_;
  std::vector<std::pair<bool Convention::*, bool>> choices_;
  std::vector<Symbol> examples_;
};

/// Whether the words just before a list or a drawing call it a record of shots, as "Your hits:"
/// does, or of what those found.
[[nodiscard]] bool captions_shots(std::string_view before);

}  // namespace fleetpost::fleets
