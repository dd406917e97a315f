// Reports that give only the hits on each kind of ship.

#include <numeric>

#include "read/moves/evidence.hpp"
#include "read/moves/settle.hpp"
#include "text/scan.hpp"

namespace fleetpost::wording {
namespace {

/// In tokens, from a ship to a number that may be its hits.
constexpr int kFarthestCount = 12;

/// What the claims on one salvo add up to.
struct Report {
  std::vector<int> damage;
  bool said = false;  ///< Something was said of the salvo.
  bool sure = true;
};

bool is_spared(const Token& ship) {
  return ship.fate != nullptr && !ship.fate->is_loss() && !text::contains(ship.fate->text, "float");
}

/// A class that comes again in a later sentence is restated, unless it is a line of a list.
void add_ships(const Claims& ships, Report& report) {
  std::vector<const Token*> first(report.damage.size());
  for (const Token* ship : ships) {
    const int count = ship->number.value_or(1);
    if (!ship->ship.kind || (!ship->number && ship->has(fact::kPlural))) report.sure = false;
    if (!ship->ship.kind) continue;
    const int kind = *ship->ship.kind;
    const bool restated = first[kind] != nullptr && first[kind]->sentence != ship->sentence &&
                          (ship->subject == nullptr || ship->subject->squares.size() > 1);
    if (restated) {
      const bool apart = count > 1 || first[kind]->paragraph != ship->paragraph;
      report.sure = report.sure && count == report.damage[kind] && apart;
    } else {
      first[kind] = first[kind] != nullptr ? first[kind] : ship;
      report.damage[kind] += count;
    }
    if (ship->subject != nullptr && ship->subject->squares.size() == 2) report.sure = false;
  }
}

/// How many shots the words for a miss cover. One alone, with no number, covers all that are left.
std::optional<int> misses_in(const Claims& results, int shots) {
  const Claims misses = claims_where(results, [](const Token& one) {
    return one.is_miss() && one.weight >= Weight::loose && !one.has(fact::kWithShip);
  });
  if (misses.empty()) return std::nullopt;
  int most = 0;
  int listed = 0;
  for (const Token* miss : misses) {
    const auto is_same = [&](const Token* other) { return other->text == miss->text; };
    const auto beside = [&](int step) {
      return is_same(miss + step) || ((miss + step)->is("COMMA") && is_same(miss + step + step));
    };
    const bool in_list = beside(1) || beside(-1);
    if (miss->subject != nullptr || in_list) {
      listed += miss->subject != nullptr ? static_cast<int>(miss->subject->squares.size()) : 1;
    } else {
      most = std::max(most, miss->number.value_or(shots - ((miss - 1)->is("OTHERS") ? 1 : 0)));
    }
  }
  return std::min(shots, std::max(most, listed));
}

/// Whether a word for a hit says more than the ships do.
bool is_unexplained(const Token& hit, const Claims& ships, int total) {
  if (!hit.is("HIT") || hit.weight < Weight::loose) return false;
  if (hit.number) return *hit.number > total || (*hit.number < total && (&hit + 1)->is("LINK"));
  if (hit.subject != nullptr && hit.subject->squares.size() == 1) {
    return std::ranges::none_of(ships,
                                [&](const Token* ship) { return ship->clause == hit.clause; });
  }
  if (hit.text == "hits" && (&hit + 1)->is("AT") && (&hit - 1)->is("LINE|STOP")) return total < 2;
  if ((&hit - 1)->is("SHIP") && (&hit - 1)->number == 0) return false;
  return total == 0 || ((&hit + 1)->is("IT") && (&hit + 2)->is("AGAIN"));
}

/// Whether the sentence of a ship, or the word after it, counts more hits than were added up.
bool counts_more(const Token& ship, int total, int shots) {
  const Token* one = &ship;
  while (!(one - 1)->is("LINE|STOP|QUERY") && &ship - one < kFarthestCount) --one;
  int hits = 0;
  for (; one - &ship < kFarthestCount; ++one) {
    const bool spare = one->is("NUMBER|TIMES") && !one->has(fact::kAnswered | fact::kEarlier) &&
                       !(one - 1)->is("MY|OTHERS|PAUSE|YOUR|WORD|NEAR");
    if (spare && one->number > total && one->number <= shots) return true;
    hits += one->text == "hit" && (one - 1)->is("COMMA|LINK") ? 1 : 0;
    if (one->is("LINE") || (one->is("STOP|QUERY") && !(one + 1)->is("TIMES"))) break;
  }
  return hits > total;
}

Report report_on(const Claims& claims, const Rules& rules, int shots) {
  Report report{.damage = std::vector<int>(rules.kinds.size())};
  const Claims results = claims_where(claims, [](const Token& one) { return one.is_result(); });
  Claims ships =
      claims_where(claims, [](const Token& one) { return one.is("SHIP") && !is_spared(one); });
  const auto misses = misses_in(results, shots);
  // What opens the message, and repeats our last report, is their own score if a report follows.
  const Token* last = nullptr;
  for (const Token* claim : claims) {
    if (claim->weight >= Weight::loose &&
        ((claim->is("SHIP") && !is_spared(*claim)) || (claim->is_miss() && misses == shots)))
      last = claim;
  }
  const auto is_own_score = [&](const Token* ship) {
    return ship->has(fact::kEcho) && ship->weight != Weight::plain &&
           ship->weight != Weight::doubtful && last != nullptr && ship->sentence < last->sentence &&
           ship->subject == nullptr &&
           (!ship->has(fact::kItem) &&
            (ship->line == last->line || ship->paragraph != last->paragraph));
  };
  if (std::ranges::any_of(ships, is_own_score)) {
    report.sure = last->is_miss() || last->weight == Weight::plain;
    std::erase_if(ships, is_own_score);
  }
  report.said = !ships.empty() || std::ranges::any_of(results, [](const Token* one) {
    return !one->has(fact::kWithShip);
  });
  const Claims counted =
      claims_where(ships, [](const Token& one) { return one.weight >= Weight::loose; });
  add_ships(counted, report);
  const int total = std::accumulate(report.damage.begin(), report.damage.end(), 0);
  const bool vague = std::ranges::any_of(ships, [&](const Token* ship) {
    const bool echoed = ship->has(fact::kEcho) && heaviest(ships) < Weight::plain && !misses &&
                        (ship + 1)->text == "!";
    return ship->weight == Weight::doubtful || echoed ||
           (ship->weight == Weight::faint &&
            (total > 0 || misses != shots || ship->sentence == last->sentence));
  });
  const bool more = std::ranges::any_of(results, [&](const Token* one) {
    if (one->is_hit() && one->has(fact::kEcho) && total == 0 && last != nullptr &&
        (one - 1)->is("SHIP"))
      return false;
    return one->weight == Weight::doubtful || is_unexplained(*one, ships, total);
  });
  const bool denied = std::ranges::any_of(results, [&](const Token* one) {
    return total > 0 && one->text == "no damage" && !one->has(fact::kWithShip) &&
           one->weight >= Weight::bare;
  });
  // A report square by square must account for every square.
  const bool by_square = std::ranges::any_of(counted, [](const Token* ship) {
    return ship->subject != nullptr && ship->subject->squares.size() == 1;
  });
  const bool whole = total > 0
                         ? total <= shots && (!by_square || total + misses.value_or(0) >= shots)
                         : misses == shots || (!counted.empty() && !misses);
  report.sure = report.sure && !vague && !more && !denied && whole &&
                std::ranges::none_of(
                    counted, [&](const Token* ship) { return counts_more(*ship, total, shots); });
  return report;
}

void check_earlier(Tokens tokens, const Record& record, Reading& reading) {
  const auto& ours = record.salvos(Side::us);
  const int last = static_cast<int>(ours.size()) - (record.open_salvo(Side::us) != nullptr ? 1 : 0);
  for (int turn = 1; turn <= last; ++turn) {
    const Salvo& salvo = ours[turn - 1];
    const Claims said = claims_where(tokens, [&](const Token& one) {
      return one.weight > Weight::none && one.subject != nullptr &&
             std::ranges::is_permutation(one.subject->on(record.rules().grid), salvo.squares);
    });
    const Report report = report_on(said, record.rules(), static_cast<int>(salvo.squares.size()));
    const bool differs = report.said && report.damage != salvo.answer->damage;
    if (differs && report.sure && said[0]->has(fact::kAmending | fact::kRegretted)) {
      reading.corrections.push_back({turn, {.damage = report.damage}});
      continue;
    }
    const bool regretted =
        turn == last && std::ranges::any_of(tokens, [&](const Token& one) {
          if (!one.is("SHIP") || !one.has(fact::kEarlier) || one.has(fact::kOwn)) return false;
          return one.has(fact::kAmending) ||
                 (one.has(fact::kRegretted) && one.ship.kind &&
                  salvo.answer->damage[*one.ship.kind] != one.number.value_or(1));
        });
    if (regretted || (differs && report.sure && !said[0]->has(fact::kRecap))) {
      reading.doubts.push_back({Doubt::About::correction, salvo.squares});
    }
  }
}

}  // namespace

void settle_damage(Tokens tokens, const Record& record, Reading& reading) {
  check_earlier(tokens, record, reading);
  const Salvo* open = record.open_salvo(Side::us);
  if (open == nullptr) return;
  Claims claims = claims_where(tokens, [&](const Token& one) {
    return one.squares.empty() && one.weight > Weight::none && is_current(one);
  });
  // A paragraph that reports on the whole salvo by name outranks all but a second thought.
  const auto named = std::ranges::find_if(claims, [&](const Token* one) {
    return one->has(fact::kOpen) && one->subject->squares.size() == open->squares.size() &&
           (one->subject + 1)->is("LINK") && one->weight >= Weight::bare && !one->is("HIT");
  });
  if (named != claims.end()) {
    std::erase_if(claims, [paragraph = (*named)->paragraph](const Token* one) {
      return one->paragraph != paragraph && !one->has(fact::kAmending);
    });
  }
  const Report report = report_on(claims, record.rules(), static_cast<int>(open->squares.size()));
  const Answer answer{.damage = report.damage};
  if (report.sure && !may_be_talk(claims, tokens, record)) {
    reading.answer = answer;
    return;
  }
  const bool for_older = std::ranges::any_of(
      tokens, [](const Token& one) { return one.is("OURS") && one.has(fact::kAnswered); });
  Doubt doubt{report.said || for_older ? Doubt::About::answer_unclear
                                       : Doubt::About::answer_missing};
  if (answer.hits() > 0 && answer.hits() <= std::ssize(open->squares)) doubt.answers = {answer};
  doubt.answers.push_back({.damage = std::vector<int>(report.damage.size())});
  reading.doubts.push_back(std::move(doubt));
}

}  // namespace fleetpost::wording
