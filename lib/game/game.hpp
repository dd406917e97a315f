#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/draft.hpp"
#include "game/fleet.hpp"
#include "game/opponent.hpp"
#include "game/record.hpp"
#include "game/time.hpp"

namespace fleetpost {

/// How the players vouch for their fleets.
enum class Trust { hash, honor, referee };

[[nodiscard]] std::optional<Trust> trust_named(std::string_view name);
[[nodiscard]] std::string name_of(Trust trust);

/// How the plain text of a draft draws its boards: as on the rules page, or in full-width
/// characters, which line up in any font.
enum class Boards { plain, wide };

/// The games before this one, in a series of rematches.
struct Series {
  int won = 0;
  int lost = 0;
  bool operator==(const Series&) const = default;
};

/// What is agreed at the start. None of it is secret.
struct Setup {
  std::string id;        ///< Lower-case letters, so that it never reads as a square.
  std::string me;        ///< "Name <address>", either half, or empty.
  std::string opponent;  ///< The same.
  Trust trust = Trust::hash;
  Rules rules;  ///< Its contact is what the opponent is held to. Our fleet may be stricter.
  std::optional<Series> series;  ///< Only in a rematch.
  Boards boards = Boards::plain;
  bool operator==(const Setup&) const = default;
};

struct Secret {
  Fleet fleet;
  /// The exact bytes that our commitment is the hash of, salt included. Empty without one.
  std::string hashed_text;
  std::uint64_t seed = 0;  ///< Varies our shots. It has nothing to do with the fleet or the salt.
  bool operator==(const Secret&) const = default;
};

/// The opponent's message that an entry came from: enough to know it again, and to reply to it.
struct Origin {
  std::string new_text_hash;
  std::string whole_text_hash;  ///< Quotes included.
  std::string game_id;          ///< The one in its new text, if they use fleetpost too.
  std::string from;             ///< Where replies go.
  std::string subject;
  std::string message_id;
  std::vector<std::string> references;
  std::string service_id;                    ///< What a mail service calls it, if it came as JSON.
  Expectation writer = Expectation::anyone;  ///< Who, by the look of it, wrote it.
  bool operator==(const Origin&) const = default;
};

/// How a game may end that the recorded hits have not decided. The opponent may give up, call it
/// over, or want to stop or to start again; only our player closes it.
enum class Ending { none, gave_up, called_over, stop, restart, closed };

/// What one command added to the game, or one of the messages that it read.
struct Entry {
  Time time;
  std::string command;
  std::optional<Origin> origin;
  std::vector<Event> events;
  Draft draft;
  std::string text;  ///< The draft as it was printed; empty if there was none.
  Ending ending = Ending::none;
  bool undone = false;  ///< Kept for the record, and skipped by replay.
  bool sent = false;    ///< Its draft is known to have gone out.

  /// Whether that side did such a thing in it.
  template <typename What>
  [[nodiscard]] bool has(Side side) const {
    return std::ranges::any_of(events, [&](const Event& event) {
      return event.by == side && std::holds_alternative<What>(event.what);
    });
  }
  [[nodiscard]] bool asks() const { return !draft.questions.empty(); }
  bool operator==(const Entry&) const = default;
};

/// A game at the terminal, in which the program is the opponent.
struct Table {
  enum class Mode {
    duel,    ///< Both sides fire.
    attack,  ///< Only the player fires.
    defend,  ///< Only the program fires, at a fleet that the player keeps on paper.
    watch,   ///< The program plays both sides.
  };
  static constexpr std::array<std::string_view, 4> kModeNames{"duel", "attack", "defend", "watch"};

  Mode mode = Mode::duel;
  Secret program;
  bool operator==(const Table&) const = default;
};

/// All of a game but its secret. Only the code that answers a shot or writes our reveal is handed
/// more, so that nothing else can depend on where our ships lie.
struct History {
  Setup setup;
  std::vector<Entry> entries;
  Tactics tactics;
  bool operator==(const History&) const = default;
};

struct Game : History {
  Secret secret;
  std::optional<Table> table;  ///< Nothing in a game by email.
  bool operator==(const Game&) const = default;
};

/// The moves of every entry that stands. Throws Error if an event breaks the rules.
[[nodiscard]] Record replay(const History& game, std::optional<Side> sole_shooter = std::nullopt);
/// The same for a game that may be at the terminal.
[[nodiscard]] Record replay(const Game& game);

/// The event that shows our fleet. From then on it is public.
[[nodiscard]] Revealed reveal_of(const Rules& rules, const Secret& secret);

/// The entries that are not undone, oldest first.
[[nodiscard]] std::vector<const Entry*> standing(const History& game);

/// The newest entry that stands and has a draft, or null.
[[nodiscard]] const Entry* last_drafted(const History& game);

/// That of the newest entry that stands.
[[nodiscard]] Ending ending_of(const History& game);

/// The series, with this game if it has a winner.
[[nodiscard]] Series series_after(const Setup& setup, const Record& record);

/// The salvo that a side fired in the entry, if any.
[[nodiscard]] std::vector<Square> fired_in(const Entry& entry, Side side);

}  // namespace fleetpost
