#include "turn/start.hpp"

#include <algorithm>

#include "audit/announcement.hpp"
#include "audit/commitment.hpp"
#include "audit/reveal.hpp"
#include "engine/engine.hpp"
#include "game/game_id.hpp"
#include "mail/subject.hpp"
#include "read/rules.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"
#include "turn/clues.hpp"
#include "turn/correspondence.hpp"
#include "turn/envelope.hpp"
#include "turn/interpret.hpp"
#include "turn/rematch.hpp"
#include "write/draft.hpp"
#include "write/questions.hpp"

namespace fleetpost {
namespace {

Fleet own_fleet(const Rules& rules, const SetupOptions& options, const Chance& chance,
                const Opponent& opponent, std::vector<std::string>& remarks) {
  const Fleet given = options.fleet ? parse_own_fleet(*options.fleet, rules) : Fleet{};
  if (const auto wrong = placement_faults(rules, given); !wrong.empty()) {
    throw Error{"that fleet is illegal: " + join(wrong, "; "),
                "move those ships, or leave out --fleet to have them placed for you"};
  }
  if (!options.fleet) return place_fleet(rules, given, chance.placing, opponent);
  if (given.empty()) {
    throw Error{"the fleet file has no ships", "write one a line: 'Carrier (5): A1 horizontal'"};
  }
  const auto missing = faults(rules, given);
  if (missing.empty()) return canonical(rules, given);
  // A classic fleet is five short lines, so a missing one is more likely a slip than a wish.
  if (rules.answering == Answering::squares && name_of(rules) != "house") {
    throw Error{"that fleet is incomplete: " + join(missing, "; "),
                "add the missing ships, or leave out --fleet to have them all placed for you"};
  }
  remarks.push_back("placed the " + counted(std::ssize(rules.ships()) - std::ssize(given), "ship") +
                    " that you left out");
  return place_fleet(rules, given, chance.placing, opponent);
}

/// A game with its fleet placed under `own_rules`, and its first entry.
Game set_up(Setup setup, const Rules& own_rules, const SetupOptions& options, const Chance& chance,
            Time now, std::vector<std::string>& remarks,
            std::optional<Expectation> writer = std::nullopt) {
  Game game{{std::move(setup), {{.time = now, .command = "new"}}}};
  for (const History& earlier : options.earlier) learn_from(game, earlier);
  if (options.after) {
    learn_from(game, *options.after);
    apply_options(game.tactics, {options.after->tactics.level, options.after->tactics.expected});
  }
  apply_options(game.tactics, options.tactics);
  game.secret = {.fleet = own_fleet(own_rules, options, chance, opponent_of(game, writer), remarks),
                 .seed = chance.aiming};
  if (game.setup.trust == Trust::hash) {
    game.secret.hashed_text = hashed_text(game.setup, game.secret.fleet, chance.salt);
    game.entries.front().events.push_back({Side::us, Committed{sha256(game.secret.hashed_text)}});
  }
  if (game.setup.trust == Trust::referee) {
    remarks.emplace_back("'fleetpost reveal' writes the placement message for your referee");
  }
  return game;
}

Setup chosen_setup(const SetupOptions& options) {
  Setup setup = options.after ? next_in_series(*options.after)
                              : Setup{.rules = rules_named("classic").value()};
  if (!options.me.empty()) setup.me = Address::parse(options.me).text();
  if (!options.opponent.empty()) setup.opponent = Address::parse(options.opponent).text();
  setup.trust = options.trust.value_or(setup.trust);
  setup.boards = options.boards.value_or(setup.boards);
  setup.rules = options.rules.value_or(setup.rules);
  setup.rules.contact = options.contact.value_or(setup.rules.contact);
  return setup;
}

/// A subject that the opponent wrote may hold the invitation or the rules; an inherited one not.
std::string own_subject(const Letter& letter) {
  const bool inherited = !letter.references.empty() || mail::is_reply_subject(letter.subject);
  return inherited ? "" : letter.subject + "\n\n";
}

/// An answer to our questions adds to the challenge that it quotes or, if they disagree, replaces
/// it.
Proposal proposal_of(const SortedLetter& sorted) {
  Proposal fresh = read_rules(without_commitment(own_subject(sorted.letter) + sorted.new_text));
  if (!answers_rules_query(sorted)) return fresh;
  std::string all = sorted.new_text + "\n";
  for (const MailRow& line : mark_lines(sorted.letter, correspondence())) {
    if (line.role == Role::quoted) all.append(line.text) += '\n';
  }
  Proposal whole = read_rules(without_commitment(all));
  return whole.questions.empty() || (!fresh.stated && !fresh.contact) ? whole : fresh;
}

/// Whether the text would answer a shot of ours, had we fired one, as a bare "Miss!" does.
bool sounds_like_an_answer(std::string_view text, const Rules& rules) {
  Record record{rules};
  std::vector<Square> salvo = rules.grid.squares();
  salvo.erase(salvo.begin() + record.most_shots(Side::us), salvo.end());
  record.apply({Side::us, Fired{salvo}});
  return read_move(text, record).answer.has_value();
}

bool is_opening(const SortedLetter& sorted, const Proposal& proposal, const Rules& rules) {
  const Reading reading = read_move(sorted.new_text, Record{rules});
  // A message that names a fleetpost game, in its quotes too, is part of a game that has a file.
  const bool in_a_game =
      !find_game_ids(sorted.letter.text).empty() || !find_game_ids(sorted.letter.subject).empty();
  if (in_a_game) return reading.opens && proposes_game(sorted.new_text);
  if (answers_rules_query(sorted)) return true;
  if (std::ranges::any_of(reading.doubts, &Doubt::is_about_answer)) return false;
  if (!proposes_game(sorted.new_text) && sounds_like_an_answer(sorted.new_text, rules)) {
    return false;
  }
  return reading.opens || reading.starts || proposal.stated || proposal.invites ||
         (names_battleship(sorted.new_text) && find_commitment(sorted.new_text));
}

Outcome ask_about_rules(History game, const SortedLetter& sorted,
                        const std::vector<std::string>& questions, Time now) {
  const std::string text = write_rules_query(questions);
  game.entries.push_back({.time = now, .origin = sorted.origin, .text = text});
  return {.status = Status::unclear,
          .draft = addressed(game, text),
          .remarks = {"the rules of this challenge are unclear or cannot be played, so no game "
                      "was started"},
          .hint =
              "send the draft; or, if you can tell what they meant, run: fleetpost reply GAME "
              "MAIL --rules RULES"};
}

std::optional<Outcome> reason_not_to_join(const SortedLetter& sorted, const Talk& talk,
                                          const Proposal& proposal, const SetupOptions& options) {
  const Reading reading = read_move(sorted.new_text, Record{proposal.rules});
  const bool begins =
      talk.willing || reading.starts || !reading.shots.empty() || find_commitment(sorted.new_text);
  if (talk.forbids || ((talk.stops || talk.declines) && !begins))
    return refused(std::nullopt, Status::stop);
  if (options.after) return std::nullopt;
  if (talk.restarts && !begins) return refused(std::nullopt, Status::restart);
  if (!talk.same_rules || !talk.rematch || proposal.stated || options.rules) return std::nullopt;
  return Outcome{.status = Status::unclear,
                 .remarks = {"they want the rules of your last game, so no game was started"},
                 .hint = "name that game: fleetpost reply GAME MAIL --after OLD"};
}

/// A reason that under these rules a fleet cannot be placed, or would be on some square in more
/// than this share of all games.
std::optional<std::string> why_cramped(const Rules& rules, double most_share) {
  if (name_of(rules) != "house") return std::nullopt;
  try {
    static_cast<void>(place_fleet(rules, {}, 0));
  } catch (const Error& error) {
    return error.what();
  }
  const bool roomy = 5 * rules.ship_squares() <= rules.grid.size();
  if (roomy || std::ranges::max(odds(rules, {}, 0).share) <= most_share) return std::nullopt;
  return "these ships leave so little room that a fleet cannot be hidden";
}

}  // namespace

bool answers_rules_query(const SortedLetter& sorted) {
  return squeezed(sorted.letter.text).find(squeezed(kRulesQueryLine)) != std::string::npos;
}

Chance Chance::draw() { return {random_seed(), random_seed(), random_seed(), random_salt()}; }

Outcome challenge(const SetupOptions& options, const Chance& chance, const std::string& note,
                  Time now) {
  check_note(note);
  Setup setup = chosen_setup(options);
  setup.id = make_game_id(chance.naming);
  std::vector<std::string> remarks;
  Game game = set_up(setup, setup.rules, options, chance, now, remarks);
  Entry& entry = game.entries.front();
  entry.draft = {.opening = Draft::Opening::challenge, .note = note};
  entry.text = write_draft(setup, replay(game), entry.draft);
  return {.game = game,
          .changed = true,
          .draft = addressed(game, entry.text),
          .remarks = std::move(remarks)};
}

Outcome join_game(std::span<const Letter> letters, const SetupOptions& options,
                  const Chance& chance, const Request& request, Time now) {
  Setup setup = chosen_setup(options);
  SortedLetter sorted = sort_letters(letters, {.setup = setup}).back();
  if (sorted.refusal) return refused(std::nullopt, *sorted.refusal);
  if (options.after) leave_out_last_game(sorted, *options.after);
  const Talk talk = read_talk(sorted.origin.game_id.empty() ? sorted.new_text : "");
  Proposal proposal = proposal_of(sorted);
  if (auto outcome = reason_not_to_join(sorted, talk, proposal, options))
    return *std::move(outcome);
  if (options.after)
    proposal = with_last_rules(std::move(proposal), talk, options.after->setup.rules);
  if (!options.rules) setup.rules = proposal.rules;
  const bool offered = talk.rematch || talk.restarts;
  if (!(offered && options.after) && !is_opening(sorted, proposal, setup.rules)) {
    throw Error{"there is no such game file, and this message does not open a game",
                "check the name GAME; 'fleetpost new' starts a game, and 'fleetpost rebuild' "
                "restores a lost one"};
  }
  const Letter& letter = sorted.letter;
  if (setup.me.empty() && letter.to.size() == 1) setup.me = letter.to.front().text();
  if (setup.opponent.empty()) setup.opponent = letter.from.text();
  if (!options.rules && !proposal.questions.empty()) {
    return ask_about_rules({.setup = setup}, sorted, proposal.questions, now);
  }

  // Where nobody has settled corners, they may use them, and we do only if room is tight.
  auto contact = options.contact ? options.contact : proposal.contact;
  if (!contact && options.rules && options.rules->contact != Contact::none) {
    contact = options.rules->contact;
  }
  setup.rules.contact = contact.value_or(Contact::corners);
  Rules own_rules = setup.rules;
  own_rules.contact = contact.value_or(Contact::none);
  constexpr double kTight = 0.55;
  constexpr double kInPlainView = 0.85;
  if (why_cramped(own_rules, kTight)) {
    own_rules = setup.rules;
    if (const auto why = why_cramped(own_rules, kInPlainView); why && !options.rules) {
      return ask_about_rules({.setup = setup}, sorted,
                             {*why + ". Shall we use a larger grid or fewer ships?"}, now);
    }
  }

  setup.id = sorted.origin.game_id.empty() ? make_game_id(chance.naming) : sorted.origin.game_id;
  std::vector<std::string> remarks{"joined a new game, under " + name_of(setup.rules) + " rules"};
  if (proposal.stated && name_of(proposal.rules) != name_of(setup.rules)) {
    remarks.push_back("warning: their challenge is for " + name_of(proposal.rules) + " rules");
  }
  Game game = set_up(setup, own_rules, options, chance, now, remarks, sorted.origin.writer);
  Message message = interpret(sorted, game);
  if (options.after && was_committed_in(*options.after, message.commitment))
    message.commitment.reset();
  Outcome outcome = reply_to(std::move(game), std::move(message), request, now);
  outcome.remarks.insert(outcome.remarks.begin(), remarks.begin(), remarks.end());
  return outcome;
}

}  // namespace fleetpost
