// Reads reports that give only the damage: "two cruisers", "a hit on a sub", "no damage".

#include <map>

#include "notation/reading/settle.hpp"

namespace fleetpost::wording {
namespace {

/// What one outcome adds to a report.
struct Piece : Claim {
  enum class Kind { ship, total, misses, nothing };
  Kind kind = Kind::ship;
  int ship = 0;
  int hits = 0;          ///< Or misses.
  bool counted = false;  ///< A number was given.
  bool spread = false;   ///< "Two hits on a cruiser and a sub" may mean one on each.
};

std::optional<int> number_among(Tokens tokens) {
  const auto found = std::ranges::find_if(tokens, [](const Token& token) {
    return token.sense == Sense::number || token.sense == Sense::times;
  });
  return found == tokens.end() ? std::nullopt : std::optional{found->number};
}

std::optional<int> kind_of(const Sinking& ship, const Rules& rules) {
  std::optional<int> only;
  for (int kind = 0; kind < rules.kind_count(); ++kind) {
    if (!ship.admits(rules, kind)) continue;
    if (only) return std::nullopt;
    only = kind;
  }
  return only;
}

/// The count that follows a ship: "cruiser x2", "cruiser: 2", "cruiser (2 hits)".
std::optional<int> count_after(const Message& message, const Outcome& outcome) {
  const Tokens rest = skip(outcome.after, kSlight | Senses{Sense::hit});
  if (starts_with(rest, {Sense::times}) && !starts_with(rest.subspan(1), {Sense::ship}))
    return rest[0].number;
  if (count(outcome.after, Sense::ship) > 0) return std::nullopt;
  if (starts_with(rest, {Sense::number})) return rest[0].number;
  if (starts_with(rest, {Sense::no, Sense::water, Sense::afloat, Sense::negation})) return 0;
  const Clause* next = neighbour(message.clauses, outcome.at, 1);
  const bool tally = next != nullptr && rest.empty() &&
                     next->is_only({Sense::number, Sense::times, Sense::hit}) &&
                     (next->senses.any_of({Sense::times, Sense::hit}) || next->item);
  return tally ? number_among(next->tokens) : std::nullopt;
}

std::optional<Piece> ship_piece(const Message& message, const Outcome& outcome, const Rules& rules,
                                Piece piece) {
  const Clause& clause = *outcome.clause;
  const Tokens lead = since(outcome.before, {Sense::ship, Sense::link, Sense::square});
  const Senses before = senses_of(lead);
  const auto kind = kind_of(outcome.word.ship, rules);
  const bool none = before.any_of({Sense::no, Sense::negation, Sense::almost, Sense::miss});
  if (none || (!kind && !outcome.clause->has(Sense::hit))) return std::nullopt;
  if (!kind) {
    piece.kind = Piece::Kind::total;
    piece.hits = number_among(lead).value_or(0);
    return piece;
  }
  const auto leading = number_among(lead);
  const auto trailing = count_after(message, outcome);
  piece.ship = *kind;
  piece.counted = leading || trailing;
  piece.hits = trailing.value_or(leading.value_or(before.contains(Sense::all) ? 2 : 1));
  piece.spread = leading > 1 && before.contains(Sense::hit) && !outcome.word.plural &&
                 count(lead, Sense::number) == 1;
  const bool tied = outcome.shooter || !outcome.squares.empty() || clause.has(Sense::hit);
  const bool vague = (outcome.word.plural && !piece.counted && !before.contains(Sense::all)) ||
                     (before.contains(Sense::all) && leading) ||
                     (leading > 1 && trailing > 0 && leading != trailing);
  const int strange = count(clause.tokens, Sense::unknown) -
                      count(until(clause.tokens, {Sense::link}), Sense::unknown) *
                          (clause.has(Sense::link) ? 1 : 0);
  const bool told =
      clause.senses.any_of(kSinkings | Senses{Sense::hit, Sense::square, Sense::your_shot});
  if (vague || strange > (told ? 2 : 0)) piece.plainness = Plainness::hedged;
  // A lone "Battleship" may be the name of the game.
  const bool lone = clause.tokens.size() == 1 &&
                    neighbour(message.clauses, outcome.at, -1) == nullptr &&
                    neighbour(message.clauses, outcome.at, 1) == nullptr && !clause.item;
  if (lone && !tied && rules.kind_named("battleship") == kind) piece.plainness = Plainness::hedged;
  return piece;
}

std::optional<Piece> piece_of(const Message& message, const Outcome& outcome, const Rules& rules) {
  const Clause& clause = *outcome.clause;
  Piece piece{{outcome.at, &clause, outcome.squares.empty() ? Plainness::bare : Plainness::plain,
               outcome.squares}};
  if (outcome.is_hedged()) piece.plainness = Plainness::hedged;
  if (outcome.word.sense == Sense::ship) return ship_piece(message, outcome, rules, piece);
  const Tokens lead = since(outcome.before, {Sense::ship, Sense::link, Sense::square, Sense::hit});
  const bool before_ship = count(until(outcome.after, {Sense::link}), Sense::ship) > 0;
  const Clause* previous = neighbour(message.clauses, outcome.at, -1);
  const bool after_ship =
      count(outcome.before, Sense::ship) > 0 || (previous != nullptr && previous->has(Sense::ship));
  auto number = number_among(lead);
  if (!number && starts_with(outcome.after, {Sense::link}) && !before_ship &&
      count(outcome.after, Sense::ship) == 0)
    number = number_among(outcome.after);
  if (outcome.word.sense == Sense::hit && number && !before_ship && !after_ship) {
    piece.kind = *number == 0 ? Piece::Kind::nothing : Piece::Kind::total;
    piece.hits = *number;
    return piece;
  }
  if (outcome.word.sense != Sense::miss || !number) return std::nullopt;
  piece.kind = Piece::Kind::misses;
  piece.hits = *number;
  return piece;
}

/// Adds up the pieces that are said of one salvo.
class Report {
 public:
  Report(const Rules& rules, const Salvo& salvo)
      : kinds_{rules.kinds.size()}, shots_{std::ssize(salvo.squares)} {}

  void take(const Piece& piece) {
    if (piece.plainness == Plainness::hedged) {
      vague_.push_back(piece);
    } else if (piece.kind == Piece::Kind::ship) {
      take_ship(piece);
    } else if (piece.kind == Piece::Kind::total) {
      wounded_ = true;
      if (piece.hits > 0) totals_.push_back(piece.hits);
    } else if (piece.kind == Piece::Kind::misses) {
      if (piece.hits == shots_) take_nothing(piece);
      totals_.push_back(static_cast<int>(shots_) - piece.hits);
    } else {
      take_nothing(piece);
    }
  }

  [[nodiscard]] std::optional<Answer> answer() const {
    std::vector<std::vector<int>> versions = versions_;
    const bool blank = std::ranges::any_of(blank_sentences_, [&](int sentence) {
      return !std::ranges::binary_search(ship_sentences_, sentence);
    });
    if (blank || missed_.size() >= shots_) versions.emplace_back(kinds_, 0);
    if (versions.empty() || std::ranges::count(versions, versions[0]) != std::ssize(versions))
      return std::nullopt;
    const Answer answer{.damage = versions[0]};
    const int hits = answer.hits();
    const auto adds_nothing = [&](const Piece& piece) {
      return exact_ ? piece.squares.empty() && piece.clause->sentence > ship_end()
                    : piece.kind == Piece::Kind::ship && !piece.counted &&
                          answer.damage[piece.ship] > 0 && piece.clause->sentence > ship_end();
    };
    const bool sound = hits + missed_.size() <= shots_ &&
                       std::ranges::count(totals_, hits) == std::ssize(totals_) &&
                       (hits > 0 || !wounded_) && !ambiguous_ &&
                       std::ranges::all_of(vague_, adds_nothing);
    return sound ? std::optional{answer} : std::nullopt;
  }

 private:
  [[nodiscard]] int ship_end() const {
    return ship_sentences_.empty() ? -1 : ship_sentences_.back();
  }

  /// A later sentence goes on with the report, or else gives it again.
  void take_ship(const Piece& piece) {
    const int sentence = piece.clause->sentence;
    const bool own_square = !piece.squares.empty() && std::ssize(piece.squares) < shots_;
    const bool same = !versions_.empty() && sentence == ship_end();
    const bool goes_on =
        !versions_.empty() &&
        (own_square ? by_square_ : sentence == ship_end() + 1 && versions_.back()[piece.ship] == 0);
    if (!same && !goes_on) versions_.emplace_back(kinds_, 0);
    // "A cruiser. A cruiser." may be one hit or two.
    const bool twin = !same && !goes_on && versions_.size() > 1 && sentence == ship_end() + 1 &&
                      !piece.counted && piece.squares.empty() && !exact_;
    ambiguous_ = ambiguous_ || twin || (same && spread_ && !piece.counted);
    versions_.back()[piece.ship] =
        std::min(versions_.back()[piece.ship] + piece.hits, Rules::kMostShots + 1);
    ship_sentences_.push_back(sentence);
    by_square_ = own_square;
    spread_ = piece.spread;
    exact_ = exact_ || std::ssize(piece.squares) == shots_;
  }

  void take_nothing(const Piece& piece) {
    if (!piece.squares.empty() && std::ssize(piece.squares) < shots_) {
      for (const Token& token : piece.squares) {
        if (const auto square = token.square.on({Square::kSide, Square::kSide}))
          missed_.insert(*square);
      }
    } else if (!piece.clause->has(Sense::others) &&
               (piece.plainness >= Plainness::bare || versions_.empty())) {
      blank_sentences_.push_back(piece.clause->sentence);
      exact_ = exact_ || !piece.squares.empty();
    }
  }

  std::size_t kinds_;
  std::ptrdiff_t shots_;
  std::vector<std::vector<int>> versions_;  ///< The damage, each time that it is given.
  std::vector<int> totals_;
  std::vector<int> ship_sentences_;
  std::vector<int> blank_sentences_;
  std::vector<Piece> vague_;
  SquareSet missed_;
  bool exact_ = false;  ///< It was given beside the whole salvo.
  bool wounded_ = false;
  bool by_square_ = false;
  bool spread_ = false;
  bool ambiguous_ = false;
};

/// All that may be part of a report on our shots, in the order of the text.
std::vector<Piece> pieces_of(const Message& message, const Record& record, Recap& recap) {
  std::vector<Piece> pieces;
  int roll_call = -1;  // The sentence that lists ships afloat, or the rules' fleet.
  for (const Outcome& outcome : message.outcomes) {
    const Clause& clause = *outcome.clause;
    const bool lists_fleet = outcome.word.plural && outcome.word.ship == Sinking{} &&
                             outcome.word.sense == Sense::ship && outcome.before.empty() &&
                             starts_with(outcome.after, {Sense::link});
    if (lists_fleet || senses_of(outcome.before).any_of({Sense::remaining, Sense::afloat}))
      roll_call = clause.sentence;
    const auto squares = squares_in(outcome.squares, record.rules().grid);
    const bool theirs =
        !squares.empty() && outcome.shooter != Side::us &&
        std::ranges::all_of(squares,
                            [&](Square one) { return record.fired(Side::them).contains(one); }) &&
        !std::ranges::all_of(outcome.squares,
                             [&](const Token& one) { return is_open(record, one); });
    if (theirs)
      recap.their_turn = std::max(recap.their_turn, record.turn_of(Side::them, squares[0]));
    if (theirs || outcome.shooter == Side::them || outcome.is_unreal() ||
        clause.sentence == roll_call)
      continue;
    if (const auto piece = piece_of(message, outcome, record.rules())) pieces.push_back(*piece);
  }
  for (const ResultClaim& claim : result_claims(message, record)) {
    if (claim.shooter == Side::them || claim.plainness < Plainness::hinted ||
        claim.clause->sentence == roll_call)
      continue;
    if (claim.hit && claim.plainness == Plainness::hinted) continue;
    pieces.push_back({claim, claim.hit ? Piece::Kind::total : Piece::Kind::nothing});
  }
  std::ranges::stable_sort(pieces, {}, &Claim::at);
  return pieces;
}

std::optional<Answer> answer_from(const std::vector<Piece>& pieces, const Rules& rules,
                                  const Salvo& salvo) {
  Report report{rules, salvo};
  for (const Piece& piece : standing(pieces)) report.take(piece);
  return report.answer();
}

}  // namespace

Recap settle_damage(const Message& message, const Record& record, Reading& reading) {
  const std::vector<Salvo>& ours = record.salvos(Side::us);
  Recap recap;
  if (ours.empty()) return recap;
  const int last = static_cast<int>(ours.size());
  std::map<int, std::vector<Piece>> by_turn;  // Turn 0 gathers squares that we never fired at.
  for (const Piece& piece : pieces_of(message, record, recap)) {
    const auto squares = squares_in(piece.squares, record.rules().grid);
    const Clause& clause = *piece.clause;
    if (!squares.empty()) {
      const auto turn = record.turn_of(Side::us, squares[0]);
      const bool one_turn = std::ranges::all_of(
          squares, [&](Square one) { return record.turn_of(Side::us, one) == turn; });
      by_turn[one_turn ? turn.value_or(0) : 0].push_back(piece);
    } else if (clause.earlier && clause.amends && last > 1) {
      doubt(reading, Doubt::About::correction, ours[last - 2].squares);
    } else if (!clause.earlier && !clause.section.recap) {
      by_turn[last].push_back(piece);
    }
  }
  for (const auto& [turn, pieces] : by_turn) {
    if (turn == 0) continue;
    const Salvo& salvo = ours[turn - 1];
    const auto answer = answer_from(pieces, record.rules(), salvo);
    const Clause& clause = *pieces.back().clause;
    const bool whole = pieces.back().squares.size() == salvo.squares.size();
    if (!salvo.answer) {
      reading.answer = answer;
    } else if (answer == salvo.answer) {
      recap.our_turn = turn;
    } else if (answer && whole && (clause.amends || clause.apologises)) {
      reading.corrections.push_back({turn, *answer});
    } else if (clause.amends ||
               (answer && whole && !clause.section.recap && !clause.section.aside)) {
      doubt(reading, Doubt::About::correction, salvo.squares);
    }
  }
  if (!ours.back().answer && !reading.answer) {
    doubt(reading, by_turn.empty() ? Doubt::About::answer_missing : Doubt::About::answer_unclear);
  }
  return recap;
}

}  // namespace fleetpost::wording
