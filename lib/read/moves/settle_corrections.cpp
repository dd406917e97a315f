// What a message says of our earlier shots, where that differs from what is recorded.

#include "read/moves/evidence.hpp"
#include "read/moves/settle.hpp"

namespace fleetpost::wording {
namespace {

class CorrectionFinder {
 public:
  CorrectionFinder(Tokens tokens, const Record& record, Reading& reading)
      : tokens_{tokens}, record_{record}, reading_{reading} {}

  void check(int turn) {
    const Salvo& salvo = record_.salvos(Side::us)[turn - 1];
    Answer answer = *salvo.answer;
    for (std::size_t shot = 0; shot < salvo.squares.size(); ++shot) {
      answer.results[shot] = result_for(salvo.squares[shot], answer.results[shot], turn);
    }
    if (answer != *salvo.answer) reading_.corrections.push_back({turn, answer});
  }

 private:
  /// A claim with no square is about our last answered shot if it looks back, or if none is open.
  [[nodiscard]] bool is_on(const Token& claim, Square square, int turn) const {
    if (claim.subject != nullptr) {
      return claim.has(fact::kOurs) && is_about(claim, square, record_.rules().grid);
    }
    const bool waiting = record_.open_salvo(Side::us) != nullptr;
    return record_.rules().shots == 1 && (!waiting || claim.has(fact::kEarlier)) &&
           turn == std::ssize(record_.salvos(Side::us)) - (waiting ? 1 : 0);
  }

  /// "D4 was a miss" is no change if they have fired there too, and it was.
  [[nodiscard]] bool fits_theirs(const Token& claim, Square square) const {
    const auto theirs = result_at(record_, Side::them, square);
    return theirs && theirs->hit != claim.is_miss() && !claim.has(fact::kAmending);
  }

  void doubt(Square square, const std::vector<Result>& meant) {
    Doubt doubt{Doubt::About::correction, {square}};
    for (const Result& result : meant) doubt.answers.push_back({.results = {result}});
    if (record_.rules().shots > 1) doubt.answers.clear();
    reading_.doubts.push_back(std::move(doubt));
  }

  static bool is_meant(const Claims& claims) {
    return std::ranges::any_of(claims, [](const Token* claim) {
      return claim->has(fact::kAmending | fact::kRegretted) && claim->weight >= Weight::bare;
    });
  }

  Result result_for(Square square, const Result& recorded, int turn) {
    const Claims said = claims_where(tokens_, [&](const Token& token) {
      const bool regretted = token.has(fact::kRegretted) && token.has(fact::kEarlier) &&
                             !token.has(fact::kOurs) && !token.has(fact::kOwn | fact::kUnreal);
      return token.is_claim() && token.squares.empty() &&
             (token.weight > Weight::none || regretted) && is_on(token, square, turn);
    });
    const Claims results = claims_where(said, [&](const Token& claim) {
      return claim.is_result() && !fits_theirs(claim, square) && !claim.has(fact::kAsked) &&
             (!record_.rules().hit_again || claim.subject != nullptr || !claim.has(fact::kEcho));
    });
    const Claims differing = claims_where(results, [&](const Token& claim) {
      return claim.is_hit() != recorded.hit &&
             (claim.subject != nullptr || claim.weight >= Weight::loose ||
              claim.has(fact::kRegretted));
    });
    Result result = recorded;
    if (!differing.empty()) {
      result = {.hit = !recorded.hit};
      if (differing[0]->has(fact::kRecap) && !is_meant(differing)) {
        reading_.remarks.push_back("their recap has another result for " + square.name() +
                                   " than they gave; the first one counts");
        return recorded;
      }
      if (!is_meant(differing) || differing[0]->subject == nullptr ||
          hit_or_miss(results) != result.hit) {
        doubt(square, {result, recorded});
        return recorded;
      }
    }
    if (const auto ship = result.hit && !recorded.hit ? sunk_by(square) : std::nullopt)
      return {true, ship};
    if (result.hit) return with_sinking(square, result, said, turn);
    if (result == recorded && is_regretted(square, said)) doubt(square, {{.hit = true}, recorded});
    return result;
  }

  /// "D4 was a hit. That sinks my destroyer", with no word on the shot in the air.
  [[nodiscard]] std::optional<Sinking> sunk_by(Square square) const {
    const auto is_answer = [](const Token& one) {
      return one.weight >= Weight::loose &&
             (one.is_result() ? is_current(one) : one.is_loss() && one.has(fact::kOpen));
    };
    const auto ship = std::ranges::find_if(tokens_, [&](const Token& one) {
      return one.is("SHIP") && one.fate != nullptr && one.fate->is("SUNK") &&
             one.fate->subject == nullptr && one.fate->weight > Weight::none &&
             !one.fate->has(fact::kAsked | fact::kHedged | fact::kDenied) &&
             is_afloat(one.ship, record_) && completes(square, one.ship, record_);
    });
    if (ship == tokens_.end() || std::ranges::any_of(tokens_, is_answer)) return std::nullopt;
    return ship->ship;
  }

  /// "I got D4 wrong", with no result beside it.
  [[nodiscard]] bool is_regretted(Square square, const Claims& said) const {
    const auto is_slip = [](const Token& one) {
      return one.is_result() && one.has(fact::kWithdrawn) && is_current(one);
    };
    return std::ranges::none_of(tokens_, is_slip) &&
           std::ranges::none_of(
               said,
               [](const Token* one) { return one->is_result() && !one->has(fact::kWithdrawn); }) &&
           std::ranges::any_of(tokens_, [&](const Token& token) {
             return token.is("OURS") && token.weight == Weight::none && !token.has(fact::kTheirs) &&
                    token.has(fact::kRegretted) &&
                    token.on(record_.rules().grid) == std::vector{square};
           });
  }

  Result with_sinking(Square square, Result result, const Claims& said, int turn) {
    for (const Token& ship : tokens_) {
      if (!ship.is("SHIP") || ship.fate == nullptr || ship.fate->has(fact::kOwn)) continue;
      const Token& fate = *ship.fate;
      const Result sunk{true, ship.ship};
      if (fate.is("AFLOAT") && result == sunk && fate.has(fact::kRegretted))
        doubt(square, {{true}, sunk});
      if (!fate.is_loss() || fate.weight < Weight::loose || !is_on(fate, square, turn) ||
          !is_afloat(ship.ship, record_)) {
        continue;
      }
      // A ship sinks by one shot, so these are its squares.
      if (fate.subject != nullptr && fate.subject->squares.size() > 1) continue;
      const bool named = fate.subject != nullptr && is_meant({&fate});
      if (named || (fate.weight >= Weight::bare &&
                    (fate.has(fact::kRegretted | fact::kAmending) || !fate.has(fact::kEarlier)) &&
                    completes(square, ship.ship, record_)))
        return sunk;
      doubt(square, {sunk, result});
      return result;
    }
    const auto is_unsunk = [&](const Token& one) {
      return one.is("AFLOAT") && !said.empty() && one.sentence == said[0]->sentence &&
             is_meant({&one});
    };
    if (result.sunk && std::ranges::any_of(tokens_, is_unsunk)) return {.hit = true};
    if (is_regretted(square, said)) doubt(square, {{}, result});
    return result;
  }

  Tokens tokens_;
  const Record& record_;
  Reading& reading_;
};

}  // namespace

void settle_corrections(Tokens tokens, const Record& record, Reading& reading) {
  CorrectionFinder finder{tokens, record, reading};
  const auto& ours = record.salvos(Side::us);
  for (int turn = 1; turn <= std::ssize(ours); ++turn) {
    if (ours[turn - 1].answer) finder.check(turn);
  }
}

}  // namespace fleetpost::wording
