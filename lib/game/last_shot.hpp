#pragma once

#include "game/record.hpp"

namespace fleetpost {

/// Whether the answer that we still lack could end the game.
[[nodiscard]] inline bool may_be_over(const Record& record) {
  const Salvo* open = record.open_salvo(Side::us);
  return open != nullptr &&
         record.hits(Side::us) + std::ssize(open->squares) >= record.rules().ship_squares();
}

}  // namespace fleetpost
