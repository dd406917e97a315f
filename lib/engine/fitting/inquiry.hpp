#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/fitting/search.hpp"

namespace fleetpost::fitting {

/// One way to take the answers: with this contact allowed, and each turn doubted so far.
struct Reading {
  Contact contact = Contact::none;
  std::vector<Doubt> doubts;
};

struct Verdict {
  std::optional<Fleet> witness;  ///< A fleet that fits.
  bool refuted = false;          ///< It is proven that none does.
};

/// Tries readings of one game's answers, all on one allowance of work.
class Inquiry {
 public:
  Inquiry(const Rules& rules, std::span<const Salvo> salvos, std::int64_t work)
      : rules_{rules}, salvos_{salvos}, work_{work} {}

  /// Every turn doubted alike.
  [[nodiscard]] Reading reading(Contact contact, Doubt doubt) const {
    return {contact, std::vector<Doubt>(salvos_.size(), doubt)};
  }
  /// Spends at most one part in `parts` of the work that is left.
  [[nodiscard]] Verdict test(const Reading& reading, int parts);
  [[nodiscard]] bool is_spent() const { return work_.is_spent(); }

 private:
  const Rules& rules_;
  std::span<const Salvo> salvos_;
  Work work_;
};

/// The rules' own contact, then each looser one.
[[nodiscard]] std::vector<Contact> contacts_from(Contact contact);

/// Gives as many of the turns as it can that doubt, earlier ones first, while `holds` stays true
/// of the reading. Whole runs of turns are tried at once, since few are ever refused.
template <typename Holds>
void change_while(Reading& reading, std::span<const int> turns, Doubt doubt, Holds holds) {
  if (turns.empty()) return;
  Reading changed = reading;
  for (const int turn : turns) changed.doubts[turn] = doubt;
  if (holds(changed)) {
    reading = std::move(changed);
  } else if (turns.size() > 1) {
    change_while(reading, turns.first(turns.size() / 2), doubt, holds);
    change_while(reading, turns.subspan(turns.size() / 2), doubt, holds);
  }
}

/// The turns, from 0, that the reading doubts just so far.
[[nodiscard]] std::vector<int> turns_with(const Reading& reading, Doubt doubt);

}  // namespace fleetpost::fitting
