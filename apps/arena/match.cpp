#include "match.hpp"

namespace fleetpost::arena {

Rules rules_for(std::string_view name, std::string_view contact) {
  Rules rules = rules_named(name).value();
  rules.contact = contact_named(contact).value();
  return rules;
}

std::vector<Salvo> play(const Rules& rules, const Fleet& fleet, const Shooter& shooter,
                        std::uint64_t seed) {
  std::vector<Salvo> salvos;
  SquareSet fired;
  for (int hits = 0; hits < rules.ship_squares();) {
    std::vector<Square> squares = shooter(rules, salvos, seed);
    if (squares.empty()) break;
    const Answer answer = true_answer(rules, fleet, fired, squares);
    hits += answer.hits();
    for (const Square square : squares) fired.insert(square);
    salvos.push_back({std::move(squares), answer});
  }
  return salvos;
}

}  // namespace fleetpost::arena
