#pragma once

// Whose shot, at which squares, a word such as "hit" or "sunk" is said of.

#include <optional>
#include <vector>

#include "notation/reading/clauses.hpp"

namespace fleetpost::wording {

/// A word that may tell what a shot did.
struct Outcome {
  std::size_t at = 0;  ///< Which clause holds it.
  const Clause* clause = nullptr;
  Token word;
  Tokens before;  ///< In its clause.
  Tokens after;
  std::optional<Side> shooter;  ///< Only if the words say.
  Tokens squares;               ///< Perhaps from an earlier clause. Empty if none is named.

  /// Wished, foretold or supposed, and so no claim at all.
  [[nodiscard]] bool is_unreal() const;
  [[nodiscard]] bool is_hedged() const;
};

/// In the order of the text. Where answers give the damage, each ship is an outcome too.
[[nodiscard]] std::vector<Outcome> outcomes_of(Clauses clauses, const Record& record);

/// The side whose shot the last person named points to: "your shot" and "my cruiser" point to us.
[[nodiscard]] std::optional<Side> shooter_named(Tokens tokens);

[[nodiscard]] bool was_fired(const Record& record, Side shooter, const Token& square);
[[nodiscard]] bool were_fired(const Record& record, Side shooter, Tokens squares);
/// Whether it is a square of our salvo that awaits an answer.
[[nodiscard]] bool is_open(const Record& record, const Token& square);
/// The recorded result of a side's shot at a square.
[[nodiscard]] std::optional<Result> result_at(const Record& record, Side shooter, Square square);

}  // namespace fleetpost::wording
