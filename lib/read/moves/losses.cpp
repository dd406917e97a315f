#include "read/moves/losses.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "read/moves/evidence.hpp"

namespace fleetpost::wording {
namespace {

using Sinkings = std::vector<Sinking>;

void add_once(Sinkings& ships, const Sinking& ship) {
  if (std::ranges::count(ships, ship) == 0) ships.push_back(ship);
}

/// Of several ways to name one ship, keeps the most exact.
void drop_vaguer(Sinkings& ships, const Rules& rules) {
  const Sinkings all = ships;
  std::erase_if(ships, [&](const Sinking& ship) {
    return std::ranges::any_of(all, [&](const Sinking& other) {
      return other != ship &&
             (ship == Sinking{} || (other.kind && ship.admits(rules, *other.kind)));
    });
  });
}

class LossFinder {
 public:
  LossFinder(Tokens tokens, const Record& record, Square square)
      : tokens_{tokens}, record_{record}, square_{square} {
    for (const Token& token : tokens) {
      const bool named = token.has(fact::kOpen) && token.weight == Weight::named;
      if (named && token.is("HIT") && named_hit_ == nullptr) named_hit_ = &token;
      by_square_ = by_square_ || (named && token.is("SUNK") && token.has(fact::kSalvos));
      has_result_ = has_result_ || (token.is_result() && token.weight > Weight::none);
      if (token.is_loss() && token.has(fact::kAmending)) amended_loss_ = &token;
    }
  }

  Losses find() {
    for (const Token& token : tokens_) {
      if (token.is("SHIP") && token.fate != nullptr) weigh(*token.fate, token.ship);
      if (!token.has(fact::kWithShip)) weigh(token, {});
    }
    if (!sure_.empty()) name_the_ship();
    if (std::ranges::any_of(tokens_, [&](const Token& one) { return denies(one); })) {
      possible_ = std::exchange(sure_, {});
    } else if (sure_.empty()) {
      add_hints();
    }
    if (sure_.empty()) return {std::nullopt, possible_, claims_, unannounced_};
    return {sure_[0], {}, claims_, unannounced_};
  }

 private:
  /// In a salvo, a sinking that names its square leaves no room for vaguer ones.
  [[nodiscard]] bool bears(const Token& claim) const {
    if (claim.weight == Weight::none) return false;
    return claim.has(fact::kOpen) ? is_about(claim, square_, record_.rules().grid)
                                  : is_current(claim) && !by_square_;
  }

  [[nodiscard]] bool fits(const Sinking& ship) const { return completes(square_, ship, record_); }

  /// Whether the words may be about the ship that we have just lost to them.
  [[nodiscard]] bool may_be_ours(const Token& loss, const Sinking& ship) const {
    if (!loss.has(fact::kEcho)) return false;
    if (ship == Sinking{}) return has_result_ || !fits(ship);
    return (facts_of({.sense = "SHIP", .ship = ship}, record_) & fact::kEcho) != 0;
  }

  [[nodiscard]] Weight weight_needed(const Token& loss, const Sinking& ship) const {
    if (!is_afloat(ship, record_)) return Weight::named;
    // A list of losses may name the first of two ships of one name.
    const bool listed = loss.has(fact::kRecap) && has_lost(Side::them, ship, record_);
    if (listed || may_be_ours(loss, ship)) return Weight::plain;
    return fits(ship) ? Weight::loose : Weight::bare;
  }

  void weigh(const Token& loss, const Sinking& ship) {
    if (!loss.is_loss() || !bears(loss)) return;
    const bool literal = loss.is("SUNK");
    unannounced_ = unannounced_ ||
                   (literal && loss.weight >= Weight::loose && ship.kind &&
                    !has_lost(Side::them, ship, record_) && !has_lost(Side::us, ship, record_));
    // With no name, in a paragraph before "E5 is a hit", it may be an old one.
    const bool early = !loss.has(fact::kWithShip | fact::kOpen) && named_hit_ != nullptr &&
                       loss.paragraph < named_hit_->paragraph;
    if (loss.weight >= weight_needed(loss, ship) && (literal || fits(ship)) && !early) {
      add_once(sure_, ship);
      claims_.push_back(&loss);
      return;
    }
    const bool firm =
        loss.weight == Weight::doubtful ||
        (loss.weight >= Weight::loose && !may_be_ours(loss, ship) && !loss.has(fact::kAfterShot));
    if (fits(ship) || (firm && is_afloat(ship, record_))) add_once(possible_, ship);
  }

  /// The ships that a sinking with no name could mean: "Sunk! That was my cruiser."
  [[nodiscard]] Sinkings ships_beside(const Claims& mentions) const {
    Sinkings fitting;
    Sinkings near;
    for (const Token* mention : mentions) {
      if (fits(mention->ship)) add_once(fitting, mention->ship);
      if (std::abs(mention->sentence - claims_[0]->sentence) <= 2) add_once(near, mention->ship);
    }
    if (fitting.empty()) fitting = near.empty() ? possible_ : near;
    std::erase(fitting, Sinking{});
    drop_vaguer(fitting, record_.rules());
    return fitting;
  }

  void name_the_ship() {
    const Claims mentions = unamended(claims_where(tokens_, [&](const Token& token) {
      return token.is("SHIP") && token.fate == nullptr && bears(token) &&
             is_afloat(token.ship, record_);
    }));
    for (const Token* mention : mentions) {
      if (mention->has(fact::kAmending) && mention > claims_.back()) sure_ = {mention->ship};
    }
    Sinkings named = ships_beside(mentions);
    bool contested = false;
    if (named.size() != 1 && sure_ == Sinkings{{}}) {
      // A ship that fits is the one meant, even in a clause that counts for nothing by itself. Of
      // several, it is the one in the sentence of the sinking.
      const Claims passing = claims_where(tokens_, [&](const Token& token) {
        return token.is("SHIP") && (token.fate == nullptr || token.fate->is_loss()) &&
               !token.has(fact::kOwn | fact::kRecap | fact::kQuoted) && fits(token.ship) &&
               (named.empty() || token.sentence == claims_[0]->sentence);
      });
      named = ships_beside(passing);
      contested =
          named.size() == 1 && passing[0]->has(fact::kDenied) && !(passing[0] - 1)->is("MY");
    }
    if (named.size() == 1 && !sure_[0].kind) add_once(sure_, named[0]);
    if (!contested) drop_vaguer(sure_, record_.rules());
    const bool forced = !fits(sure_[0]) && heaviest(claims_) < Weight::bare;
    if (sure_.size() > 1 || forced) possible_ = std::exchange(sure_, {});
  }

  /// Whether the token says that the ship is still afloat, or takes back its sinking.
  [[nodiscard]] bool denies(const Token& token) const {
    if (token.is("HIT")) {
      return token.has(fact::kAmending) && token.weight >= Weight::bare && is_current(token) &&
             !claims_.empty() && token.sentence > claims_.back()->sentence;
    }
    if (token.is("SHIP") && token.fate != nullptr && token.fate->is("AFLOAT")) {
      if (!sure_.empty()) return token.ship == sure_[0] && !token.has(fact::kOwn | fact::kRecap);
      return token.fate->weight > Weight::none && possible_ == Sinkings{token.ship};
    }
    if (!token.is("AFLOAT") || !bears(token) || &token < amended_loss_) return false;
    const bool apart = !claims_.empty() && claims_[0]->weight >= Weight::plain &&
                       token.paragraph != claims_[0]->paragraph;
    return !apart && !token.has(fact::kWithShip | fact::kRecap | fact::kWithdrawn);
  }

  /// "You hit my destroyer" for the second time, or "four ships left" of five.
  void add_hints() {
    const auto one_fewer = std::ssize(record_.afloat(Side::them)) - 1;
    for (const Token& token : tokens_) {
      const bool named = token.is("SHIP|BOAT") && token.fate == nullptr && bears(token);
      const bool fewer =
          token.is("NUMBER") && token.number == one_fewer && (&token + 1)->is("REMAINING|AFLOAT");
      if ((named || fewer) && fits(token.ship)) add_once(possible_, token.ship);
    }
  }

  Tokens tokens_;
  const Record& record_;
  Square square_;
  const Token* named_hit_ = nullptr;
  const Token* amended_loss_ = tokens_.data();  ///< What comes before it is superseded.
  bool has_result_ = false;
  bool by_square_ = false;

  Sinkings sure_;
  Sinkings possible_;
  Claims claims_;
  bool unannounced_ = false;
};

}  // namespace

Losses losses_at(Square square, Tokens tokens, const Record& record) {
  return LossFinder{tokens, record, square}.find();
}

}  // namespace fleetpost::wording
