#include "engine/leniency.hpp"

#include <algorithm>
#include <optional>

#include "engine/fitting/inquiry.hpp"

namespace fleetpost {
namespace {

using fitting::Doubt;
using fitting::Inquiry;
using fitting::Reading;

constexpr std::int64_t kWorkToSurvey = 12'000'000;
constexpr std::int64_t kWorkToRestore = 12'000'000;
constexpr int kPartsOfATest = 12;
constexpr int kOrdersTried = 4;

/// A reading, and a fleet that fits it.
struct Account {
  Reading reading;
  Fleet witness;
};

/// The turns that are not taken as they were given, with a graver doubt counting a little more.
int changes(const Reading& reading) {
  constexpr int kOneTurn = 10;
  int total = 0;
  for (const Doubt doubt : reading.doubts) {
    if (doubt != Doubt::none) total += kOneTurn + static_cast<int>(doubt);
  }
  return total;
}

/// A looser contact weighs like one changed turn.
int gravity(const Reading& reading) {
  constexpr int kOneStep = 8;
  return changes(reading) + (kOneStep * static_cast<int>(reading.contact));
}

/// Believes as many turns as still fit, in the order given, and doubts the rest as little as it
/// can.
Account restored(Inquiry& inquiry, Account account, std::vector<int> order, Doubt doubt) {
  const auto fits = [&](const Reading& changed) {
    auto verdict = inquiry.test(changed, kPartsOfATest);
    if (verdict.witness) account.witness = *verdict.witness;
    return verdict.witness.has_value();
  };
  for (const Doubt less : {Doubt::none, Doubt::silence, Doubt::name, Doubt::sinking}) {
    if (less == doubt) break;
    change_while(account.reading, order, less, fits);
    std::erase_if(order, [&](int turn) { return account.reading.doubts[turn] != doubt; });
  }
  return account;
}

/// A false answer that is believed first makes true ones look false. So the turns that were
/// doubted go first in the next try.
Account with_fewest_changes(const Rules& rules, std::span<const Salvo> salvos, const Account& loose,
                            Doubt doubt) {
  Inquiry inquiry{rules, salvos, kWorkToRestore};
  std::vector<int> order = turns_with(loose.reading, doubt);
  // A hit that was denied is far commoner than one that was made up.
  std::ranges::stable_partition(
      order, [&](int turn) { return salvos[turn].answer && salvos[turn].answer->hits() > 0; });
  Account best = loose;
  for (int tried = 0; tried < kOrdersTried && !inquiry.is_spent(); ++tried) {
    const Account account = restored(inquiry, loose, order, doubt);
    if (changes(account.reading) < changes(best.reading)) best = account;
    if (turns_with(best.reading, Doubt::none).size() + 1 >= salvos.size()) break;
    std::ranges::stable_partition(
        order, [&](int turn) { return account.reading.doubts[turn] != Doubt::none; });
  }
  return best;
}

std::optional<Account> mildest_account(const Rules& rules, std::span<const Salvo> salvos) {
  Inquiry survey{rules, salvos, kWorkToSurvey};
  for (const Doubt doubt : {Doubt::none, Doubt::silence, Doubt::name}) {
    if (doubt != Doubt::none && rules.answering == Answering::damage) break;
    for (const Contact contact : fitting::contacts_from(rules.contact)) {
      const Reading reading = survey.reading(contact, doubt);
      if (const auto witness = survey.test(reading, 3).witness) {
        const Account account{reading, *witness};
        return doubt == Doubt::none ? account : with_fewest_changes(rules, salvos, account, doubt);
      }
    }
  }
  std::optional<Account> best;
  for (const Contact contact : fitting::contacts_from(rules.contact)) {
    Inquiry inquiry{rules, salvos, kWorkToSurvey};
    const Reading reading = inquiry.reading(contact, Doubt::answer);
    const auto witness = inquiry.test(reading, 1).witness;
    if (!witness) continue;
    Account account = with_fewest_changes(rules, salvos, {reading, *witness}, Doubt::answer);
    if (!best || gravity(account.reading) < gravity(best->reading)) best = std::move(account);
    if (turns_with(best->reading, Doubt::none).size() + 1 >= salvos.size()) break;
  }
  return best;
}

/// Where the witness's sinkings differ from those announced, they are put in without a name.
void amend(const Rules& rules, Answer& given, const Answer& truth) {
  for (std::size_t shot = 0; shot < given.results.size(); ++shot) {
    auto& said = given.results[shot].sunk;
    const auto& sunk = truth.results[shot].sunk;
    if (!sunk) {
      said.reset();
    } else if (!said || !said->admits(rules, *sunk->kind)) {
      said = Sinking{};
    }
  }
}

}  // namespace

Position mildest_reading(const Rules& rules, std::span<const Salvo> salvos) {
  Position position{rules, {salvos.begin(), salvos.end()}};
  const auto account = mildest_account(rules, salvos);
  if (account) position.rules.contact = account->reading.contact;
  SquareSet fired;
  for (std::size_t turn = 0; turn < salvos.size(); ++turn) {
    Salvo& salvo = position.salvos[turn];
    if (!account || account->reading.doubts[turn] == Doubt::answer) salvo.answer.reset();
    if (salvo.answer) {
      amend(rules, *salvo.answer, true_answer(rules, account->witness, fired, salvo.squares));
    }
    for (const Square square : salvo.squares) fired.insert(square);
  }
  return position;
}

}  // namespace fleetpost
