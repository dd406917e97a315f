#include "turn/reply.hpp"

#include "ask.hpp"
#include "console.hpp"
#include "outcome.hpp"
#include "setup_options.hpp"
#include "store/game_file.hpp"
#include "turn/explain.hpp"
#include "turn/sort.hpp"
#include "turn/upkeep.hpp"

namespace fleetpost {
namespace {

constexpr Option kShot{"--shot", "SQ[,SQ...]", "Fire here, not where fleetpost would"};
constexpr Option kResult{"--result", "RESULT",
                         "Their answer, if unclear: hit, miss, 'sunk cruiser', 'two cruisers'"};
constexpr Option kTheirShot{"--their-shot", "SQ[,SQ...]", "Their shot, if unclear"};
constexpr Option kAsk{"--ask", "", "Confirm the reading, settle doubts, and choose the shot"};
constexpr Option kExplain{"--explain", "", "Show how the message is read, and save nothing"};

std::optional<Contact> wanted_contact(const Arguments& arguments) {
  return contact_named(arguments.value(kContact).value_or(""));
}

/// In a game that exists, with those options of setting up that may still change.
Outcome reply_in(Game game, std::span<const Letter> letters, const Request& request,
                 const Arguments& arguments) {
  const Setup before = game.setup;
  const Tactics tactics = game.tactics;
  apply_options(game.tactics, tactics_options_of(arguments));
  if (const auto me = arguments.value(kMe)) game.setup.me = Address::parse(*me).text();
  if (const auto them = arguments.value(kOpponent)) {
    game.setup.opponent = Address::parse(*them).text();
  }
  game.setup.boards = boards_of(arguments).value_or(game.setup.boards);
  const auto contact = wanted_contact(arguments);
  const bool relaxed = contact > before.rules.contact;
  if (relaxed) game.setup.rules.contact = *contact;
  Outcome outcome = relaxed && request.empty() && is_blank(letters)
                        ? judge_again(std::move(game), now())
                        : reply(std::move(game), letters, request, now());
  if (relaxed) {
    outcome.remarks.push_back("from now on, and at the audit, contact is " + name_of(*contact));
  }
  const bool set_anew =
      outcome.repeat && (outcome.game->setup != before || outcome.game->tactics != tactics);
  if (outcome.game && (relaxed || set_anew)) outcome.changed = true;
  for (const Option& option : {kRules, kContact, kFleetFile, kTrust, kAfter}) {
    if (!arguments.has(option) || outcome.repeat || (relaxed && option.name == kContact.name))
      continue;
    outcome.remarks.push_back(std::string{option.name} +
                              " was not used: the game is set up already");
  }
  return outcome;
}

/// `before` is nothing for a game that is being joined.
Exit show_explanation(Outcome outcome, std::optional<History> before,
                      std::span<const Letter> letters, const Arguments& arguments) {
  if (!before && outcome.game)
    before = History{outcome.game->setup, {outcome.game->entries.front()}};
  if (before && !is_blank(letters)) outcome.explanation = explain(letters, *before);
  outcome.changed = false;
  outcome.draft = {};
  outcome.hint = "nothing was saved; leave out --explain to take the turn";
  return show(outcome, arguments);
}

Exit run_reply(const Arguments& arguments) {
  Request request{.shot = arguments.value(kShot),
                  .result = arguments.value(kResult),
                  .their_shot = arguments.value(kTheirShot),
                  .note = arguments.value(kNote)};
  const bool exists = is_taken(arguments.game());
  // A mail in the game's place is refused before anyone is asked to paste another.
  if (exists && input_is_terminal()) static_cast<void>(load_game(arguments.game()));
  const bool needs_message = !request.stands_alone() && !(exists && wanted_contact(arguments));
  // Nothing is locked while the player pastes or chooses, which may take a while.
  const auto letters =
      input_letters(arguments, needs_message ? Pasting::expected : Pasting::not_expected);
  const bool pasted =
      input_is_terminal() && arguments.value(kMail).value_or("-") == "-" && !is_blank(letters);
  const bool may_ask = !arguments.has(kJson) && (pasted || arguments.has(kAsk));

  std::optional<Game> seen;
  if (exists && (may_ask || arguments.has(kExplain))) seen = load_game(arguments.game());
  const auto options = exists ? SetupOptions{} : setup_options_of(arguments);
  const auto chance = exists ? Chance{} : Chance::draw();
  const TrialReply trial = [&](const Request& each) {
    return seen ? reply_in(*seen, letters, each, arguments)
                : join_game(letters, options, chance, each, now());
  };
  if (arguments.has(kExplain)) return show_explanation(trial(request), seen, letters, arguments);

  const Keyboard keyboard;
  const bool asks = may_ask && keyboard.is_there();
  if (asks) request = ask_player(keyboard, trial, request, arguments.has(kAsk));
  std::optional<Outcome> shown;
  const auto noted = [&](Outcome outcome) {
    if (arguments.has(kAsk) && !asks) {
      outcome.remarks.emplace_back("--ask was not used: it needs a terminal, and no --json");
    }
    if (asks) shown = outcome;
    return outcome;
  };
  const auto in_game = [&](Game game) {
    if (seen && game.entries != seen->entries) {
      throw Error{"another command changed the game meanwhile, so nothing was saved",
                  "give their message again"};
    }
    return noted(reply_in(std::move(game), letters, request, arguments));
  };
  const Exit exit =
      exists ? change_game(arguments, in_game) : begin_game(arguments, noted(trial(request)));
  if (shown) recap(*shown);
  return exit;
}

}  // namespace

Command reply_command() {
  return {"reply", "Read their message, answer it, fire, and print the draft",
          with_setup_options(with_form_options(
              {kGame, kMail, kShot, kResult, kTheirShot, kNote, kAsk, kExplain, kDryRun})),
          R"(If GAME does not exist and the message opens a game, this joins it, and the
options from --rules on apply. Later, --me and --opponent change an address,
--expect and --level the aim, and --boards the drafts; --contact lets their
ships touch after all.
The same message twice gives the same draft.
Exit 3 means that something is unclear: send the draft, which asks about it.

  fleetpost reply bob.json                     paste the message
  fleetpost reply bob.json ~/Maildir --eml | sendmail -t
  fleetpost reply bob.json message.eml --shot F7)",
          run_reply};
}

}  // namespace fleetpost
