#include "recover/thread/thread.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "audit/announcement.hpp"
#include "audit/reveal.hpp"
#include "game/game_id.hpp"
#include "game/time.hpp"
#include "read/rules.hpp"
#include "recover/thread/games.hpp"
#include "recover/thread/gaps.hpp"
#include "recover/thread/quotes.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"
#include "turn/correspondence.hpp"

namespace fleetpost {
namespace {

std::optional<Side> side_of(const Address& address, const Thread& thread) {
  const auto party = party_of(address, correspondence(thread.us, thread.them));
  if (party == Party::unknown) return std::nullopt;
  return party == Party::us ? Side::us : Side::them;
}

bool goes_to(const Letter& letter, Side side, const Thread& thread) {
  return std::ranges::any_of(letter.to,
                             [&](const Address& to) { return side_of(to, thread) == side; });
}

/// The two who make the moves, and not a referee who reads along. The first to write is first.
Thread players_of(const std::vector<ThreadLetter>& letters) {
  constexpr int kWeightOfMove = 4;
  std::vector<std::pair<Address, int>> people;
  const auto count = [&](const Address& address, int weight) {
    if (address.empty()) return;
    auto found = std::ranges::find_if(people, [&](const auto& person) {
      return party_of(address, correspondence(person.first)) == Party::us;
    });
    if (found == people.end()) found = people.emplace(found, address, 0);
    if (found->first.name.empty()) found->first.name = address.name;
    found->second += weight;
  };
  for (const ThreadLetter& post : letters) {
    if (is_placement(post.text)) continue;
    const int weight = speaks_of_moves(post.text) ? kWeightOfMove : 1;
    count(post.letter.from, 2 * weight);
    for (const Address& to : post.letter.to) count(to, weight);
  }
  while (people.size() > 2) {
    people.erase(std::ranges::min_element(people, {}, &std::pair<Address, int>::second));
  }
  people.resize(2);
  return {.us = people[0].first, .them = people[1].first};
}

/// Tells who wrote each letter of a game.
class Attributor {
 public:
  explicit Attributor(const std::vector<ThreadLetter>& letters) : thread_{players_of(letters)} {
    for (const ThreadLetter& post : letters) {
      if (const auto side = side_of(post.letter.from, thread_)) signs_.insert(*side);
    }
  }

  void add(ThreadLetter post) {
    const Letter& letter = post.letter;
    const auto by = writer_of(letter, post.text);
    if (!by || is_placement(post.text) || !is_for_opponent(letter, *by)) {
      return add_aside(letter);
    }
    post.by = *by;
    post.hearsay = !letter.from.empty() && !side_of(letter.from, thread_);
    if (post.hearsay) aliases_.emplace(lowercase(letter.from.email), *by);
    thread_.letters.push_back(std::move(post));
  }

  void add_aside(const Letter& letter) {
    const auto by = side_of(letter.from, thread_);
    if (letter.from.empty() || (by && !goes_to(letter, other(*by), thread_))) {
      thread_.asides.push_back({letter, by});
    }
  }

  [[nodiscard]] Thread thread() && { return std::move(thread_); }

 private:
  [[nodiscard]] const ThreadLetter* parent_of(const Letter& letter) const {
    if (letter.references.empty()) return nullptr;
    const auto found =
        std::ranges::find(thread_.letters, letter.references.back(),
                          [](const ThreadLetter& post) { return post.letter.message_id; });
    return found == thread_.letters.end() ? nullptr : &*found;
  }

  [[nodiscard]] std::optional<Side> writer_of(const Letter& letter, std::string_view text) const {
    if (const auto side = side_of(letter.from, thread_)) return side;
    const ThreadLetter* parent = parent_of(letter);
    if (!letter.from.empty()) {
      // A player may write from another address: a move, in reply, to the opponent alone.
      const bool stands_in = parent != nullptr && letter.to.size() == 1 &&
                             goes_to(letter, parent->by, thread_) && speaks_of_moves(text);
      return stands_in ? std::optional{other(parent->by)} : std::nullopt;
    }
    for (const Side side : {Side::us, Side::them}) {
      if (goes_to(letter, side, thread_)) return other(side);
    }
    if (signs_.size() == 1) return other(*signs_.begin());
    if (parent != nullptr) return other(parent->by);
    return thread_.letters.empty() ? Side::us : other(thread_.letters.back().by);
  }

  [[nodiscard]] bool is_for_opponent(const Letter& letter, Side by) const {
    return letter.to.empty() || goes_to(letter, other(by), thread_) ||
           std::ranges::any_of(letter.to, [&](const Address& to) {
             const auto alias = aliases_.find(lowercase(to.email));
             return alias != aliases_.end() && alias->second != by;
           });
  }

  Thread thread_;
  std::set<Side> signs_;  // The players whose letters have a sender.
  std::map<std::string, Side> aliases_;
};

/// Makes `us` the player that our own has named.
Thread seated(Thread thread, const Sought& sought) {
  for (const auto& [person, side] :
       {std::pair{sought.me, Side::us}, std::pair{sought.opponent, Side::them}}) {
    if (person.empty()) continue;
    auto found = side_of(person, thread);
    if (!found && !thread.us.empty() && !thread.them.empty()) {
      throw Error{person.text() + " is not a player in this mail",
                  "the players are " + thread.us.text() + " and " + thread.them.text()};
    }
    if (!found && !thread.us.empty()) found = Side::them;
    if (!found) continue;
    if (found != side) thread = swapped(std::move(thread));
    thread.sides_known = true;
    break;
  }
  return thread;
}

}  // namespace

Thread find_thread(std::span<const Letter> letters, const Sought& sought) {
  const GameMail mail = pick_game(in_order(letters), sought);
  Attributor attributor{mail.letters};
  for (const ThreadLetter& post : mail.letters) attributor.add(post);
  for (const Letter& letter : mail.others) attributor.add_aside(letter);
  Thread thread = linked(std::move(attributor).thread());
  if (thread.letters.empty()) {
    throw Error{"the mail holds no message from one player to the other",
                "give the mbox, the Maildir or the files with both players' messages"};
  }
  return seated(std::move(thread), sought);
}

Thread swapped(Thread thread) {
  std::swap(thread.us, thread.them);
  for (ThreadLetter& post : thread.letters) post.by = other(post.by);
  for (Aside& aside : thread.asides) {
    if (aside.by) aside.by = other(*aside.by);
  }
  return thread;
}

std::string name_of(const Thread& thread, Side side) {
  if (!thread.player(side).empty()) return thread.player(side).text();
  return side == thread.letters.front().by ? "the first player" : "the second player";
}

std::string label(const Thread& thread, std::size_t post) {
  const auto& [letter, by, text, hearsay, parent, missing] = thread.letters[post];
  const bool quoted = hearsay && letter.from == thread.player(by);
  std::string facts = "from " + name_of(thread, by);
  if (quoted) facts += ", as quoted in a later one";
  if (letter.date) facts += (quoted ? " of " : ", ") + write_time(*letter.date);
  return "message " + std::to_string(post + 1) + " (" + facts + ")";
}

Rules agreed_rules(const Thread& thread) {
  constexpr std::size_t kOpeningLetters = 6;
  std::optional<Proposal> agreed;
  bool unclear = false;
  for (std::size_t at = 0; at < std::min(thread.letters.size(), kOpeningLetters); ++at) {
    const std::string& text = thread.letters[at].text;
    // Every draft repeats where its rules differ from the page's, and so settles what came before.
    const bool drafted = !find_game_ids(text).empty();
    if (agreed && !drafted) continue;
    Proposal proposal = read_rules(without_commitment(text));
    // Talk about a move, such as "you need 12 more hits", may sound like a rule.
    const bool talk = at > 0 && !proposal.unknown_rule.empty();
    unclear = !drafted && (unclear || (!proposal.questions.empty() && !talk));
    if (proposal.questions.empty() && (proposal.stated || proposal.contact)) {
      if (agreed && agreed->contact && !proposal.contact) proposal.rules.contact = *agreed->contact;
      agreed = proposal;
    }
    if (drafted) break;
  }
  if (!agreed && unclear) {
    throw Error{"the rules in the challenge are unclear", "give them with --rules"};
  }
  return agreed ? agreed->rules : read_rules("").rules;
}

std::optional<std::string> commitment_of(const Thread& thread, Side side) {
  std::optional<std::string> others;
  for (const ThreadLetter& post : thread.letters) {
    const auto hash = find_commitment(post.text, others.value_or(""));
    if (!hash || hash->empty()) continue;
    if (post.by == side) return hash;
    if (!others) others = hash;
  }
  return std::nullopt;
}

}  // namespace fleetpost
