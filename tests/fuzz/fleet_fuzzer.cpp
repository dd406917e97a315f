// Any text gives readings that can be audited, and a fleet of our own or an Error.

#include <array>
#include <cstdint>
#include <cstdlib>

#include "audit/answers.hpp"
#include "audit/reveal.hpp"
#include "read/fleet.hpp"
#include "read/fleets/shown.hpp"
#include "read/fleets/single_ships.hpp"
#include "text/error.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace fleetpost;
  static const std::array kRules{*rules_named("classic"), *rules_named("floyd"),
                                 *rules_named("small")};
  const Rules& rules = kRules.at(size % kRules.size());
  const std::string text(data, data + size);
  if (size % 4 == 0) {
    try {
      static_cast<void>(write_fleet(rules, parse_fleet(text, rules)));
    } catch (const Error& error) {
      if (error.hint.empty()) std::abort();
    }
  } else if (size % 4 == 1) {
    static_cast<void>(places_other_ship(text, rules, {}));
    if (without_reveal(text, rules).size() != size) std::abort();
  } else {
    for (const FleetReading& reading : read_fleet(text, rules).readings) {
      if (reading.end > size || audit(rules, reading.layout, {}).answers != 0) std::abort();
    }
  }
  return 0;
}
