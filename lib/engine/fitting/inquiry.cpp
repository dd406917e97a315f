#include "engine/fitting/inquiry.hpp"

namespace fleetpost::fitting {

Verdict Inquiry::test(const Reading& reading, int parts) {
  constexpr std::int64_t kSetUp = 10'000;
  constexpr std::int64_t kSetUpOfBerth = 80;
  if (work_.is_spent()) return {};
  Rules rules = rules_;
  rules.contact = reading.contact;
  const Puzzle puzzle{rules, salvos_, reading.doubts};
  const Finding finding = Search{puzzle, work_}.find(puzzle.start(), work_.left() / parts);
  work_.spend(kSetUp + (kSetUpOfBerth * puzzle.berths()));
  if (finding.layout) return {.witness = puzzle.fleet(*finding.layout)};
  return {.refuted = finding.refuted};
}

std::vector<Contact> contacts_from(Contact contact) {
  std::vector<Contact> contacts{Contact::none, Contact::corners, Contact::any};
  std::erase_if(contacts, [&](Contact stricter) { return stricter < contact; });
  return contacts;
}

std::vector<int> turns_with(const Reading& reading, Doubt doubt) {
  std::vector<int> turns;
  for (int turn = 0; turn < std::ssize(reading.doubts); ++turn) {
    if (reading.doubts[turn] == doubt) turns.push_back(turn);
  }
  return turns;
}

}  // namespace fleetpost::fitting
