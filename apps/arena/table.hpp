#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace fleetpost::arena {

/// One row of the table, by the names that the command line uses.
struct Trial {
  std::string rules = "classic";
  std::string contact = "none";
  std::string fleets = "uniform";
  std::string shooter = "fleetpost";
  int games = 100;
  /// If not zero, the mean is refined by this many games of the quick shooter; see gain.hpp.
  int quick_games = 0;
};

/// Every figure that the docs give, with `scale` times as many games.
[[nodiscard]] std::vector<Trial> standard_trials(double scale);

/// Plays each trial and prints its row of a Markdown table. With one seed, all shooters meet the
/// same fleets.
void print_table(std::span<const Trial> trials, std::uint64_t seed);

}  // namespace fleetpost::arena
