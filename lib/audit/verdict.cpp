#include "audit/verdict.hpp"

#include <algorithm>
#include <ranges>

#include "audit/commitment.hpp"
#include "audit/hashed/search.hpp"
#include "audit/hashed/spellings.hpp"
#include "audit/kindest.hpp"
#include "read/fleet.hpp"
#include "read/fleets/single_ships.hpp"

namespace fleetpost {
namespace {

using Footing = FleetReading::Footing;
using Gap = Verdict::Gap;
using Hash = Verdict::Hash;
using Finding = Verdict::Finding;
using Ships = Verdict::Ships;

std::vector<int> lengths_of(const Rules& rules) {
  std::vector<int> lengths = rules.ships();
  for (int& ship : lengths) ship = rules.kinds[ship].length;
  return lengths;
}

/// Two honest copies may differ on contact, on the ships' names and on how the grid is printed.
bool is_same_game(const Rules& ours, const Rules& theirs) {
  return ours.grid.letters == theirs.grid.letters && ours.grid.numbers == theirs.grid.numbers &&
         lengths_of(ours) == lengths_of(theirs) && ours.shots == theirs.shots &&
         ours.hit_again == theirs.hit_again && ours.answering == theirs.answering;
}

/// The pledge's fleet in our kinds: by name where both sides use the same names, else by order.
ShownLayout layout_of(const Pledge& pledge, const Rules& rules) {
  const bool same_names = std::ranges::is_permutation(pledge.rules.kinds, rules.kinds);
  const std::vector<int> kinds = rules.ships();
  Fleet fleet = pledge.fleet;
  for (std::size_t ship = 0; ship < fleet.size(); ++ship) {
    const std::string& name = pledge.rules.kinds[fleet[ship].kind].name;
    fleet[ship].kind = same_names ? rules.kind_named(name).value() : kinds[ship];
  }
  return {canonical(rules, fleet)};
}

void append(ShownFleet& all, const ShownFleet& more) {
  all.readings.insert(all.readings.end(), more.readings.begin(), more.readings.end());
  all.complete = all.complete && more.complete;
}

class Judge {
 public:
  Judge(const Rules& rules, const Record& record, Side owner)
      : rules_{rules},
        record_{record},
        reveals_{record.reveals(owner)},
        salvos_{record.salvos(other(owner))},
        texts_{texts_of(reveals_)},
        verdict_{.owner = owner, .commitment = record.commitment(owner)} {}

  Verdict run() {
    if (verdict_.commitment) verdict_.hash = Hash::waiting;
    if (reveals_.empty() && verdict_.commitment) return verdict_;
    const auto pledge = check_hash();
    if (pledge && !is_same_game(rules_, pledge->rules)) {
      if (verdict_.hash == Hash::matches) verdict_.hash = Hash::other_rules;
      verdict_.ships = Ships::unreadable;
    } else if (pledge) {
      check_fleet({.readings = {{layout_of(*pledge, rules_)}}});
    } else if (verdict_.matched) {
      check_hashed_fleet(verdict_.matched->bytes, verdict_.matched->key);
    } else if (!reveals_.empty()) {
      check_fleet(shown_fleet());
    }
    if (verdict_.hash == Hash::matches) check_listed(pledge);
    if (!verdict_.matched && !pledge && verdict_.audit.fouls() > 0) excuse_typo();
    if (!verdict_.commitment && verdict_.fleet.empty()) check_sunk_fleet();
    verdict_.outcome = outcome();
    return verdict_;
  }

 private:
  /// Gives their fleetpost text, if they have one that speaks for them.
  std::optional<Pledge> check_hash() {
    std::optional<Pledge> pledge;
    for (const std::string& text : texts_) {
      if (!pledge) pledge = parse_hashed_text(text);
    }
    if (!verdict_.commitment) return pledge;
    const std::string& hash = verdict_.commitment->hash;
    verdict_.matched = find_preimage(texts_, record_, verdict_.owner);
    if (!verdict_.matched) {
      verdict_.hash = pledge && hash.size() == kHashDigits ? Hash::broken : Hash::unmatched;
      if (hash.empty()) verdict_.hash = Hash::unreadable;
      return pledge;
    }
    constexpr std::size_t kFewestSafeDigits = 40;
    if (verdict_.commitment->late) verdict_.gaps.push_back(Gap::late);
    if (verdict_.matched->function->weak) {
      verdict_.gaps.push_back(Gap::weak_function);
    } else if (hash.size() < kFewestSafeDigits) {
      verdict_.gaps.push_back(Gap::short_hash);
    }
    const auto& others = record_.commitment(other(verdict_.owner));
    verdict_.hash = others && others->hash == hash ? Hash::copied : Hash::matches;
    return parse_hashed_text(verdict_.matched->bytes);
  }

  /// A hash proves one fleet only if its text could not have been opened as another: by another
  /// convention, or by calling another part of it the salt or the key.
  void check_hashed_fleet(const std::string& bytes, const std::string& key) {
    std::vector<std::string> parts = hashed::encoded_in(bytes);
    if (!key.empty()) parts.push_back(key);
    parts.insert(parts.begin(), bytes);
    ShownFleet all;
    for (const std::string& part : parts) append(all, read_fleet(part, rules_));
    const auto plain = kindest(rules_, all.readings, salvos_);
    if (!plain || plain->audit.fouls() > 0) append(all, read_fleet_within(bytes, rules_));
    const auto best = check_fleet(all);
    if (!best) return;

    const SquareSet squares = squares_of(rules_, verdict_.fleet);
    const auto is_rival = [&](const FleetReading& other) {
      return (best->strained || !other.strained) && other.layout.flaws.empty() &&
             faults(rules_, other.layout.fleet).empty() &&
             squares_of(rules_, other.layout.fleet) != squares;
    };
    const auto has_other = [&](const std::string& part) {
      return places_other_ship(part, rules_, verdict_.fleet);
    };
    if (std::ranges::any_of(all.readings, is_rival) || std::ranges::any_of(parts, has_other)) {
      verdict_.gaps.push_back(Gap::other_fleets);
    }
  }

  /// With no commitment, a reveal could add nothing to the hits that sank the whole fleet.
  void check_sunk_fleet() {
    std::vector<Square> hits;
    for (const auto& [squares, answer, withdrawn] : salvos_) {
      for (std::size_t shot = 0; answer && shot < answer->results.size(); ++shot) {
        if (answer->results[shot].hit) hits.push_back(squares[shot]);
      }
    }
    const ShownFleet sunk = fleets_on(hits, rules_);
    const auto best = kindest(rules_, sunk.readings, salvos_);
    if (!best || (best->audit.fouls() > 0 && !sunk.complete)) return;
    take(*best);
    verdict_.from_answers = true;
  }

  /// The fleets in their messages, with no hash to say which words count.
  [[nodiscard]] ShownFleet shown_fleet() const {
    ShownFleet all;
    for (const Revealed& reveal : std::views::reverse(reveals_)) {
      if (reveal.texts.empty()) continue;
      append(all, own_fleet(reveal.texts.front(), record_, verdict_.owner));
    }
    return all;
  }

  /// Whether the fouls could as well be our misreading.
  [[nodiscard]] bool is_doubtful(const Audited& best) const {
    if (best.reading.footing == Footing::unsure) return true;
    if (best.reading.footing == Footing::loose) return !verdict_.matched;
    // In a text that no hash vouches for, a ship of the wrong shape is most likely a slip of the
    // keys. So is a drawing or a list of bare squares that differs from the answers, and a
    // ship that is given again elsewhere.
    const bool easily_wrong = best.reading.bare || best.reading.drawn || best.reading.surplus;
    if (!verdict_.matched &&
        (!best.reading.layout.flaws.empty() || (easily_wrong && !best.audit.false_answers.empty())))
      return true;
    const auto wrong = std::ranges::count_if(best.audit.false_answers, [](const FalseAnswer& each) {
      return each.said.hits() > each.truth.hits();
    });
    // A fleet that misses most of their hits is read wrongly, or is not meant as theirs.
    return (best.reading.footing == Footing::guessed || !verdict_.matched) && wrong > 2 &&
           2 * wrong > record_.hits(other(verdict_.owner));
  }

  /// Gives the reading that the verdict rests on.
  std::optional<FleetReading> check_fleet(const ShownFleet& shown) {
    const auto best = kindest(rules_, shown.readings, salvos_);
    if (!best || (best->audit.fouls() > 0 && (!shown.complete || is_doubtful(*best)))) {
      verdict_.ships = Ships::unreadable;
      return std::nullopt;
    }
    take(*best);
    return best->reading;
  }

  void take(const Audited& best) {
    verdict_.fleet = best.reading.layout.fleet;
    verdict_.audit = best.audit;
    verdict_.ships = best.audit.faults.empty() ? Ships::legal : Ships::illegal;
    if (verdict_.matched && best.reading.surplus && best.audit.fouls() == 0) {
      verdict_.ships = Ships::ambiguous;
    }
    if (!best.reading.assumption.empty()) {
      verdict_.remarks.push_back("Read on the footing that " + best.reading.assumption + ".");
    }
  }

  /// The fleet that fits every answer but for one slip of the keys. Their hash tells what was
  /// meant, if it can. Otherwise the false answers must be of no use to a cheat.
  [[nodiscard]] std::optional<Fleet> fleet_meant() const {
    std::vector<std::string> candidates;
    const auto denies = [](const FalseAnswer& each) {
      return each.said.hits() < each.truth.hits();
    };
    if (const auto meant = verdict_.commitment
                               ? find_mistyped_text(texts_, verdict_.commitment->hash)
                               : std::nullopt) {
      candidates = {*meant};
    } else if (record_.hits(other(verdict_.owner)) >= rules_.ship_squares() ||
               std::ranges::none_of(verdict_.audit.false_answers, denies)) {
      candidates = hashed::retypings_of({write_fleet(rules_, verdict_.fleet)});
    }
    for (const std::string& text : candidates) {
      const auto best = kindest(rules_, read_fleet(text, rules_).readings, salvos_);
      if (best && best->audit.fouls() == 0) return best->reading.layout.fleet;
    }
    return std::nullopt;
  }

  void excuse_typo() {
    const auto meant = fleet_meant();
    if (!meant) return;
    verdict_.ships = Ships::unreadable;
    verdict_.fleet.clear();
    verdict_.audit = {};
    verdict_.remarks = {"One ship seems mistyped: " + one_line(rules_, *meant) +
                        " would fit every answer."};
  }

  /// A program lists the fleet that it hashed, so only an edit makes them differ. A person who
  /// types the list a second time may slip, and the hashed text is what binds them.
  void check_listed(const std::optional<Pledge>& pledge) {
    if (verdict_.fleet.empty()) return;
    const auto reveal = std::ranges::find_if(reveals_, [&](const Revealed& each) {
      return std::ranges::count(each.texts, verdict_.matched->bytes) > 0;
    });
    if (reveal == reveals_.end()) return;
    const Rules& rules = pledge ? pledge->rules : rules_;
    const SquareSet hashed = squares_of(rules_, verdict_.fleet);
    const auto listed = read_fleet(reveal->texts.front(), rules).readings;
    const auto same = [&](const FleetReading& each) {
      return squares_of(rules, each.layout.fleet) == hashed;
    };
    if (listed.empty() || listed.front().footing != Footing::firm ||
        std::ranges::any_of(listed, same))
      return;
    if (pledge) {
      verdict_.hash = Hash::misquoted;
    } else {
      verdict_.remarks.emplace_back(
          "The fleet shown beside the hashed text is another. Only the hashed one counts.");
    }
  }

  [[nodiscard]] Finding outcome() const {
    const bool vouched = verdict_.hash == Hash::none || verdict_.hash == Hash::matches;
    if (verdict_.audit.fouls() > 0 || verdict_.hash >= Hash::broken) {
      return Finding::foul;
    }
    return vouched && verdict_.ships == Ships::legal ? Finding::fair : Finding::unconfirmed;
  }

  const Rules& rules_;
  const Record& record_;
  const std::vector<Revealed>& reveals_;
  std::span<const Salvo> salvos_;   ///< Fired at the fleet in question.
  std::vector<std::string> texts_;  ///< Of every reveal, the newest first.
  Verdict verdict_;
};

}  // namespace

Verdict verify(const Setup& setup, const Record& record, Side owner) {
  return Judge{setup.rules, record, owner}.run();
}

}  // namespace fleetpost
