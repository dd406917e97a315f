#include "audit/report.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "audit/reveal.hpp"
#include "game/answer_text.hpp"
#include "text/columns.hpp"
#include "text/strings.hpp"
#include "write/board.hpp"

namespace fleetpost {
namespace {

using Hash = Verdict::Hash;
using Finding = Verdict::Finding;
using Ships = Verdict::Ships;

struct Wording {
  const char* name;
  const char* report;
  const char* draft;
};

constexpr const char* kContrast = R"(FOUL (said "SAID", truly "TRUTH"))";

/// In the order of Verdict::Hash.
constexpr auto kHashWords = std::to_array<Wording>({
    {"none", "none was given, so the fleet is taken on trust", ""},
    {"waiting", "recorded, with nothing to check it against yet",
     "Please include the exact text that you hashed, with any salt."},
    {"matches", "matches", "Your reveal matches your commitment."},
    {"unmatched",
     "does not match any text found in the reveal. That is no foul: mail may have changed the text",
     "I could not reproduce your hash, most likely because the mail changed some spaces or line "
     "ends. Could you send the exact text that you hashed, with any salt, as an attachment or with "
     "the command that you ran?"},
    {"unreadable", "was announced, but is no digest in hex or base64, so it cannot be checked",
     "I cannot check your commitment, as it is no digest that I can compute."},
    {"broken", "FOUL: the fleetpost text is whole, and its SHA-256 is not the commitment",
     "The text in your reveal arrived whole, but its SHA-256 is not the one that you committed "
     "to."},
    {"other_rules", "FOUL: it matches, but commits to a game with other rules",
     "Your commitment is for a game with other rules than ours."},
    {"copied", "FOUL: it is a copy of the other player's commitment",
     "Your commitment and its text are copies of mine."},
    {"misquoted", "FOUL: it matches, but the fleet listed above the hashed text is another",
     "The ships that you list are not those in the text that you hashed."},
});

/// In the order of Verdict::Ships.
constexpr auto kShipWords = std::to_array<Wording>({
    {"waiting", "not revealed yet", "Please send your placements, so that I can check the game."},
    {"unreadable", "no whole fleet can be read",
     "I could not make out all of your placements. Could you list each ship with its first and "
     "last square?"},
    {"ambiguous", "the hashed text places more ships than one fleet",
     "The text that you hashed seems to place more ships than one fleet has. Could you explain "
     "it?"},
    {"legal", "legal", ""},
    {"illegal", "FOUL: illegal", "Your placements break the rules:"},
});

constexpr auto kOutcomeWords = std::to_array<Wording>(
    {{"fair", "fair play", "Thank you for a fair game!"},
     {"unconfirmed", "cannot confirm", ""},
     {"foul", "FOUL", "Thank you for your reveal. I am sorry to say that it does not check out."}});

/// In the order of Verdict::Proof.
constexpr auto kProofWords = std::to_array<Wording>({
    {"none", "none", "With no commitment, this rests on your word, which I gladly take."},
    {"partial", "partial: all agrees, but the hash does not rule out a moved ship",
     "The proof is only partial:"},
    {"full", "full: the hash bound them to this one fleet before their first answer",
     "That proves that no ship moved."},
});

/// In the order of Verdict::Gap.
constexpr auto kGapWords = std::to_array<Wording>({
    {"late", "The commitment came after they had begun to answer, and holds from turn TURN.",
     "your commitment holds only from turn TURN"},
    {"other_fleets", "The hashed text can be read as more than one fleet.",
     "the text that you hashed can be read as more than one fleet"},
    {"weak_function", "Two texts with one FUNCTION can be made.", "FUNCTION is a weak hash"},
    {"short_hash", "The hash is so short that two texts with it can be found.",
     "your hash is short"},
});

/// In the order of FalseAnswer::Kind. A draft avoids the words of an answer, which a reader might
/// take for a move or a correction.
constexpr auto kAnswerWords = std::to_array<Wording>({
    {"denied hit", kContrast, "you reported open sea, but your SHIP lies there."},
    {"invented hit", kContrast, "you reported a ship, but none lies there."},
    {"wrong sinking", kContrast,
     "you announced a loss that does not fit your SHIP, which lies there."},
    {"withheld sinking", kContrast, "your SHIP lost its last square, and you did not say so."},
    {"wrong damage", kContrast, "you reported SAID, but your placements give TRUTH."},
    {"corrected", R"(corrected in play, from "SAID" to "TRUTH")", ""},
});

template <typename Table>
const auto& words_for(const Table& table, auto value) {
  return table.at(static_cast<std::size_t>(value));
}

std::string filled(std::string_view lead, std::string_view text, int indent) {
  const auto words = split(text, ' ');
  return fill_lines(lead, {words.begin(), words.end()}, "", indent);
}

std::string field(std::string_view label, std::string_view text) {
  constexpr int kIndent = 9;
  std::string lead{label};
  lead.resize(kIndent, ' ');
  return filled(lead, text, kIndent);
}

std::string item(std::string_view text) { return filled("  - ", text, 4); }

std::string hash_report(const Verdict& verdict, const Record& record) {
  std::string text = field("Hash:", words_for(kHashWords, verdict.hash).report);
  if (!verdict.commitment || verdict.commitment->hash.empty()) return text;
  text += item(verdict.commitment->hash);
  const auto& salvos = record.salvos(other(verdict.owner));
  std::vector<Square> early;
  for (int turn = 0; turn < verdict.commitment->uncovered; ++turn) {
    early.insert(early.end(), salvos[turn].squares.begin(), salvos[turn].squares.end());
  }
  if (!early.empty()) {
    text += item("It came after turn " + std::to_string(verdict.commitment->uncovered) +
                 ", so it does not cover " + names(early) + ".");
  }
  if (verdict.matched) {
    const auto& [bytes, function, key] = *verdict.matched;
    text += item(
        std::string{verdict.commitment->hash.size() < function->digits ? "It begins the "
                                                                       : "It is the "} +
        (key.empty() ? "" : "HMAC-") + function->name +
        (key.empty() ? "" : ", with the hex key " + to_hex(key) + ",") + " of these " +
        counted(std::ssize(bytes), "byte") +
        (bytes.ends_with('\n') ? ", the final newline included:" : ", with no final newline:"));
    constexpr std::size_t kMostShown = 2000;
    text += "    " + join(escaped_lines(bytes.substr(0, kMostShown), kMostShown), "\n    ");
    text += bytes.size() > kMostShown ? " ...\n" : "\n";
  }
  return text;
}

/// Why the proof is partial, in the words for the report or for the draft.
std::vector<std::string> gaps_in(const Verdict& verdict, const char* Wording::* words) {
  std::vector<std::string> all;
  if (verdict.proof() != Verdict::Proof::partial) return all;
  for (const Verdict::Gap gap : verdict.gaps) {
    all.push_back(swapped(words_for(kGapWords, gap).*words,
                          {{"TURN", std::to_string(verdict.commitment->uncovered + 1)},
                           {"FUNCTION", verdict.matched->function->name}}));
  }
  return all;
}

/// Whether the one fault is that ships touch, which other rules allow.
bool only_touches(const Verdict& verdict, Rules rules) {
  rules.contact = Contact::any;
  return verdict.ships == Ships::illegal && verdict.hash < Hash::broken &&
         verdict.audit.answers > 0 && verdict.audit.false_answers.empty() &&
         faults(rules, verdict.fleet).empty();
}

/// Whether every hit and miss was true, and each fault is a sinking that was unsaid or misnamed.
bool only_slips(const Verdict& verdict) {
  const auto slips =
      std::ranges::count_if(verdict.audit.false_answers, [](const FalseAnswer& each) {
        return each.kind == FalseAnswer::Kind::withheld_sinking ||
               (each.kind == FalseAnswer::Kind::wrong_sinking && each.truth.results.at(0).sunk);
      });
  return verdict.hash < Hash::broken && slips > 0 && std::cmp_equal(slips, verdict.audit.fouls());
}

/// Fills in a row of kAnswerWords.
std::string tell(std::string_view words, const FalseAnswer& each, const Rules& rules,
                 const Fleet& fleet) {
  const auto ship = ship_at(rules, fleet, each.squares.front());
  return swapped(words, {{"TURN", std::to_string(each.turn)},
                         {"SQUARES", names(each.squares)},
                         {"FOUL", name_of(each.kind)},
                         {"SHIP", ship ? rules.kinds[ship->kind].name : ""},
                         {"SAID", describe(rules, each.said)},
                         {"TRUTH", describe(rules, each.truth)}});
}

std::string answers_report(const Verdict& verdict, const Rules& rules) {
  const Audit& audit = verdict.audit;
  const std::string total = std::to_string(audit.answers);
  std::string summary = audit.answers == 0 ? "none checked" : "all " + total + " true";
  if (!audit.false_answers.empty()) {
    summary = "FOUL: " + std::to_string(audit.false_answers.size()) + " false of " + total;
  }
  if (only_slips(verdict)) summary += ", most likely a slip: every hit and miss was true";
  std::string text = field("Answers:", summary);
  for (const auto& answers : {audit.false_answers, audit.slips}) {
    for (const FalseAnswer& each : answers) {
      const std::string words = words_for(kAnswerWords, each.kind).report;
      text += item(tell("turn TURN, SQUARES: " + words, each, rules, verdict.fleet));
    }
  }
  return text;
}

std::string ocean(const Verdict& verdict, const Record& record) {
  SquareSet wrong;
  for (const FalseAnswer& each : verdict.audit.false_answers) {
    for (const Square square : each.squares) wrong.insert(square);
  }
  const Rules& rules = record.rules();
  const auto mark = [&](Square square) -> std::string {
    if (wrong.contains(square)) return "!";
    const bool fired = record.fired(other(verdict.owner)).contains(square);
    if (ship_at(rules, verdict.fleet, square)) return fired ? "X" : "#";
    return fired ? "O" : ".";
  };
  return draw_grid(rules.grid, mark) + "\n# = ship, X = hit, O = miss, ! = false answer\n";
}

std::string paragraph(std::vector<std::string> sentences) {
  std::erase(sentences, "");
  return filled(std::string{kAuditLead} + " ", join(sentences, " "), 0);
}

std::string foul_paragraph(const Verdict& verdict, const Rules& rules) {
  constexpr std::size_t kMostListed = 10;
  std::vector<std::string> points;
  if (verdict.hash >= Hash::broken) points.emplace_back(words_for(kHashWords, verdict.hash).draft);
  for (const std::string& fault : verdict.audit.faults) {
    points.push_back(words_for(kShipWords, Ships::illegal).draft + (" " + fault) + ".");
  }
  for (const FalseAnswer& each : verdict.audit.false_answers) {
    const std::string words = words_for(kAnswerWords, each.kind).draft;
    points.push_back(tell("In turn TURN (SQUARES) " + words, each, rules, verdict.fleet));
  }
  if (points.size() > kMostListed) {
    points[kMostListed - 1] =
        "There are " + std::to_string(points.size() - kMostListed + 1) + " more.";
    points.resize(kMostListed);
  }
  const char* lead = words_for(kOutcomeWords, Finding::foul).draft;
  if (only_slips(verdict)) {
    lead =
        "You told me truly where your ships were and were not. I found only a slip, of the kind "
        "that is easy to make.";
  } else if (only_touches(verdict, rules)) {
    lead =
        "Every answer that you gave was true. I found only that some of your ships touch. The "
        "rules that I went by forbid that, though many sets allow it.";
  }
  std::string text = paragraph({lead});
  for (const std::string& point : points) text += filled("- ", point, 2);
  return text + wrapped(
                    "If I have misread something, or your list has a slip, please say so and send "
                    "the whole reveal again.");
}

}  // namespace

std::string name_of(Finding outcome) { return words_for(kOutcomeWords, outcome).name; }
std::string name_of(Hash hash) { return words_for(kHashWords, hash).name; }
std::string name_of(FalseAnswer::Kind kind) { return words_for(kAnswerWords, kind).name; }
std::string name_of(Verdict::Proof proof) { return words_for(kProofWords, proof).name; }
std::string name_of(Ships ships) { return words_for(kShipWords, ships).name; }

std::string write_report(const Verdict& verdict, const Record& record) {
  const Rules& rules = record.rules();
  std::string text = field("Verdict:", words_for(kOutcomeWords, verdict.outcome).report);
  text += field("Proof:", words_for(kProofWords, verdict.proof()).report);
  for (const std::string& gap : gaps_in(verdict, &Wording::report)) text += item(gap);
  text += hash_report(verdict, record);
  text += field("Fleet:", words_for(kShipWords, verdict.ships).report);
  if (!verdict.fleet.empty()) text += item(one_line(rules, verdict.fleet));
  if (verdict.from_answers) text += item("Their answers show it, as every ship was sunk.");
  for (const std::string& fault : verdict.audit.faults) text += item(fault);
  for (const std::string& remark : verdict.remarks) text += item(remark);
  if (only_touches(verdict, rules))
    text += item("If their rules let ships touch, give 'verify' --contact any.");
  text += answers_report(verdict, rules);
  return verdict.fleet.empty() ? text : text + "\n" + ocean(verdict, record);
}

std::string write_verdict(const Verdict& verdict, const Record& record) {
  if (verdict.outcome == Finding::foul) return foul_paragraph(verdict, record.rules());
  std::string fleet = words_for(kShipWords, verdict.ships).draft;
  std::string hash = words_for(kHashWords, verdict.hash).draft;
  if (verdict.hash == Hash::unmatched && record.reveals(verdict.owner).size() > 1) {
    hash = "I still cannot reproduce your hash. That is no accusation, and I will leave it there.";
  }
  if (verdict.ships == Ships::legal) {
    fleet = verdict.from_answers
                ? "Your answers show your whole fleet, so I need no reveal. It is legal, and "
                  "agrees with all of them"
                : "Your placements are legal and agree with every answer that you gave";
    fleet += verdict.audit.slips.empty() ? "." : ", as corrected in play.";
  }
  if (verdict.outcome != Finding::fair) {
    return paragraph(verdict.matched ? std::vector{hash, fleet} : std::vector{fleet, hash});
  }
  std::string proof = words_for(kProofWords, verdict.proof()).draft;
  if (!verdict.gaps.empty()) proof += " " + listed(gaps_in(verdict, &Wording::draft)) + ".";
  return paragraph({hash, fleet, proof, words_for(kOutcomeWords, verdict.outcome).draft});
}

}  // namespace fleetpost
