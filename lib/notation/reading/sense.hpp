#pragma once

#include <cstdint>
#include <initializer_list>

namespace fleetpost::wording {

/// What a word or phrase does in a message. The writer is the opponent, so "my" is theirs.
enum class Sense : std::uint8_t {
  unknown,  ///< In no table. It may change the meaning of its neighbours, so it weakens a claim.

  // Things.
  square,
  ship,
  number,
  times,  ///< "twice", "x2".

  // Words that change nothing by themselves.
  filler,
  a,
  the,
  at,
  was,
  will,
  too,
  all,     ///< Every shot of a salvo.
  others,  ///< The shots of a salvo that are not named.
  dismay,  ///< With "miss", the writer may mean their own shot.
  glee,    ///< The same with "hit".
  sorry,

  // What a shot did.
  hit,
  miss,
  water,  ///< A miss only where nothing else can be meant.
  blast,  ///< A hit only beside its square.
  yes,
  no,
  sunk,
  gone,        ///< A sinking only when said of a ship.
  foundering,  ///< Perhaps a sinking.
  afloat,
  remaining,

  // Who.
  i,
  me,
  my,
  you,
  your,
  my_shot,
  your_shot,

  // Firing.
  shot,
  fire,
  pick,    ///< Weaker than `fire`: an everyday verb.
  chosen,  ///< Follows the square: "C3 for me".
  near,    ///< The square after it is only a landmark.
  place,   ///< The square beside it is no square: "gate B3", "A4 paper".

  // Moods.
  negation,
  almost,
  hedge,
  unreal,     ///< Wished, predicted, reported or only considered.
  condition,  ///< Like `unreal`, for the rest of the sentence.
  either,
  earlier,
  later,
  amend,    ///< What follows replaces what came before.
  retract,  ///< What came before is withdrawn.

  // Labels.
  recap,
  aside,
  legend,

  // The game as a whole.
  opens,
  we_start,
  they_start,
  gives_up,
  claims_win,

  // Punctuation and conjunctions.
  link,   ///< Joins a label to its value.
  pause,  ///< Ends a clause.
  turn,   ///< Ends a clause and any condition: "but".
  stop,   ///< Ends a sentence.
};

class Senses {
 public:
  constexpr Senses() = default;
  constexpr Senses(std::initializer_list<Sense> senses) {
    for (const Sense sense : senses) insert(sense);
  }
  constexpr void insert(Sense sense) { bits_ |= bit(sense); }
  [[nodiscard]] constexpr bool contains(Sense sense) const { return (bits_ & bit(sense)) != 0; }
  [[nodiscard]] constexpr bool any_of(Senses other) const { return (bits_ & other.bits_) != 0; }
  [[nodiscard]] constexpr bool only(Senses other) const { return (bits_ & ~other.bits_) == 0; }
  [[nodiscard]] constexpr Senses operator|(Senses other) const {
    other.bits_ |= bits_;
    return other;
  }

 private:
  static_assert(static_cast<int>(Sense::stop) < 64);
  static constexpr std::uint64_t bit(Sense sense) {
    return std::uint64_t{1} << static_cast<unsigned>(sense);
  }
  std::uint64_t bits_ = 0;
};

/// The senses that may stand between two words without coming between them.
inline constexpr Senses kSlight{Sense::filler, Sense::a,      Sense::the,   Sense::at,
                                Sense::was,    Sense::too,    Sense::all,   Sense::others,
                                Sense::dismay, Sense::glee,   Sense::sorry, Sense::amend,
                                Sense::link,   Sense::retract};
inline constexpr Senses kResults{Sense::hit, Sense::miss, Sense::water, Sense::blast};
inline constexpr Senses kSinkings{Sense::sunk, Sense::gone, Sense::foundering};
inline constexpr Senses kCues{Sense::shot, Sense::fire, Sense::pick, Sense::my_shot};

}  // namespace fleetpost::wording
