#pragma once

// Each player hides a fleet of straight ships on a grid. They take turns to fire a salvo (one shot
// in the classic game) and to answer the other's truthfully. Whoever first hits every square of
// the other's fleet wins.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/square.hpp"

namespace fleetpost {

/// Where two ships may touch, from strictest to loosest.
enum class Contact { none, corners, any };

/// What an answer tells.
enum class Answering {
  squares,  ///< Hit or miss for each shot, and the name of a ship that sinks.
  damage,   ///< Only the number of hits on each kind of ship.
};

/// The ships of one name. They are not told apart.
struct ShipKind {
  std::string name;
  int length = 0;
  int count = 1;
  bool operator==(const ShipKind&) const = default;
};

struct Rules {
  static constexpr int kMostShips = 20;
  static constexpr int kMostShots = 10;
  static constexpr int kLongestName = 20;

  Grid grid;
  std::vector<ShipKind> kinds;  ///< Longest first. Elsewhere a `kind` is an index into this.
  Contact contact = Contact::none;
  int shots = 1;           ///< In one turn.
  bool hit_again = false;  ///< A turn with a hit earns another.
  Answering answering = Answering::squares;

  [[nodiscard]] int kind_count() const { return static_cast<int>(kinds.size()); }
  /// The kind of each ship of a fleet, longest first.
  [[nodiscard]] std::vector<int> ships() const;
  /// The hits that sink a fleet.
  [[nodiscard]] int ship_squares() const;
  /// The kind with this name, in any case.
  [[nodiscard]] std::optional<int> kind_named(std::string_view name) const;
  bool operator==(const Rules&) const = default;
};

/// "classic", "small" or "floyd".
[[nodiscard]] std::optional<Rules> rules_named(std::string_view name);
/// The name of the set that these rules equal, contact aside, or else "house".
[[nodiscard]] std::string name_of(const Rules& rules);

/// Puts the kinds longest first. Throws Error for rules outside the limits, or for a name that is
/// not plain letters, spaces and digits. Whether the fleet fits is the engine's question.
[[nodiscard]] Rules checked(Rules rules);

[[nodiscard]] std::optional<Contact> contact_named(std::string_view name);
[[nodiscard]] std::string name_of(Contact contact);

}  // namespace fleetpost
