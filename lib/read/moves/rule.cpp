#include "read/moves/rule.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iterator>

#include "read/moves/evidence.hpp"

namespace fleetpost::wording {
namespace {

constexpr auto kSenseGroups = std::to_array<text::Synonyms>({
    {"OLD", "OURS|THEIRS"},
    {"KNOWN", "OPEN|OLD"},
    {"SQUARE", "NEW|KNOWN"},
    {"ANYHIT", "HIT|BLAST"},
    {"ANYMISS", "MISS|WATER|NOTHING"},
    {"RESULT", "ANYHIT|ANYMISS"},
    {"LOSS", "SUNK|GONE|SINKING"},
    {"FATE", "LOSS|AFLOAT"},
    {"CLAIM", "RESULT|FATE"},
    {"VESSEL", "SHIP|BOAT"},
    {"CUE", "FIRE|PICK"},
    {"FINAL", "LINE|STOP|QUERY"},
    {"MARK", "FINAL|COMMA|PAUSE|BUT|AND"},
    {"EDGE", "MARK|LINK"},
    // Where a clause ends, even if a phone has left out the mark.
    {"END", "EDGE|NEW|OURS|MYSHOT|I|CUE"},
    {"SMALL", "IS|WAS|A|THE|IT|AGAIN|TOO|ALL|RANK|TURN"},
    {"SLIGHT", "SMALL|AT|TO|YES|SORRY|AMEND|BELATED|OUTCOME|DISMAY|GLEE|NOTED|FORYOU"},
    // What may stand between a square and its result.
    {"GLUE", "SLIGHT|LINK|FOUND|SHOT|YOURSHOT|NUMBER"},
    {"WHICH", "MY|THE|A|AGAIN|OTHERS|RANK|NUMBER|ALL"},
});

/// A table with its phrases ready to match.
struct Compiled {
  explicit Compiled(RuleTable table) : rules{table} {
    int label = 0;
    for (const Rule& rule : rules) phrases.add(rule.phrases, label++, kSenseGroups);
  }
  RuleTable rules;
  text::PhraseSet phrases;
};

bool is_edge(const Token& token) { return token.is("LINE|STOP|QUERY|COMMA|PAUSE|BUT|AND|LINK"); }

class RuleRunner {
 public:
  RuleRunner(std::vector<Token>& tokens, const Record& record) : tokens_{tokens}, record_{record} {
    prepare();
  }

  void run(const Compiled& table) {
    std::vector<text::Match> matches;
    for (int at = 0; at < std::ssize(words_); ++at) {
      std::ranges::move(table.phrases.all_at(words_, at), std::back_inserter(matches));
    }
    std::ranges::stable_sort(matches, {}, &text::Match::label);
    changed_.assign(tokens_.size(), false);
    for (const text::Match& match : matches) {
      const Rule& rule = table.rules[match.label];
      Facts facts = 0;
      for (const int at : match.taken) facts |= tokens_[at].facts;
      if ((facts & rule.when) != rule.when || (facts & rule.unless) != 0) continue;
      std::visit([&](const auto& effect) { apply(effect, rule, match.taken); }, rule.effect);
    }
    if (std::erase_if(tokens_, [](const Token& token) { return token.sense == "FILLER"; }) > 0 ||
        std::ranges::count(changed_, true) > 0) {
      prepare();
    }
  }

 private:
  /// A phone leaves out the mark before its shot: "miss c4", "hit my go c4".
  [[nodiscard]] bool starts_clause(std::size_t at) const {
    const Token& token = tokens_[at];
    const Token& before = tokens_[at - 1];
    const bool fires = token.is("I") && at + 1 < tokens_.size() && tokens_[at + 1].is("FIRE|PICK");
    return is_edge(before) ||
           (fires && !before.is("IF|HOPE|HEDGE|EARLIER|LATER|ELSEWHERE") &&
            (token.text != "i" || !before.is("UNREAL"))) ||
           (token.is("MYSHOT") && !before.is("NOT|NEAR")) ||
           (token.is("NEW") && token.has(fact::kSmall) && before.is("EARLIER|AGAIN|TOO|ME")) ||
           (token.is("NEW|FIRE|PICK|I") && before.is_claim() && before.squares.empty());
  }

  /// Numbers the clauses, adds what the record says, and shows the tokens to the matcher.
  void prepare() {
    const Rules& rules = record_.rules();
    Facts facts = (rules.shots > 1 ? fact::kSalvos : 0) |
                  (rules.answering == Answering::damage ? fact::kDamage : 0);
    words_.clear();
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
      Token& token = tokens_[at];
      if (at > 0) {
        const Token& before = tokens_[at - 1];
        token.clause = before.clause + (starts_clause(at) ? 1 : 0);
        token.sentence = before.sentence + (before.is("LINE|STOP|QUERY") ? 1 : 0);
      }
      token.facts = (token.facts & ~(fact::kEcho | fact::kStreak)) | facts;
      if (token.is_claim() && token.squares.empty()) token.facts |= facts_of(token, record_);
      if (token.is("NEW") && !token.has(fact::kOdd)) facts |= fact::kAfterShot;
      if (token.is("TURN") && token.number != std::ssize(record_.salvos(Side::us)))
        token.facts |= fact::kEarlier;
      if (token.is("OPEN")) facts |= fact::kNamedBefore;
      words_.push_back({.text = token.text, .tag = token.sense, .ends_gap = is_edge(token)});
    }
  }

  void apply(std::string_view sense, const Rule& rule, const std::vector<int>& focus) {
    if (std::ranges::any_of(focus, [&](int at) -> bool { return changed_[at]; })) return;
    Token& kept = tokens_[focus.back()];
    kept.written = text::spanning(tokens_[focus.front()].written, kept.written);
    for (const int at : focus) {
      tokens_[at].sense = "FILLER";
      changed_[at] = true;
    }
    kept.sense = sense;
    if (kept.is_claim()) kept.number.reset();
    // A token that is dropped leaves its note to the next.
    tokens_[focus.back() + (sense == "FILLER" ? 1 : 0)].notes.push_back(rule.name);
  }

  /// Whether a mood that starts at `from`, and has come so far, covers the token.
  static bool covers(Reach reach, const Token& from, const Token& token, const Token* claim,
                     bool heading) {
    switch (reach) {
      case Reach::clause:
      case Reach::rest_of_clause:
        return token.clause == from.clause;
      case Reach::rest_of_sentence:
        return token.sentence == from.sentence && !token.is("BUT") &&
               (token.text != ")" || (&from - 1)->text != "(");
      case Reach::sentence:
        return token.sentence == from.sentence;
      case Reach::label:
        return heading ? token.block == from.block
                       : token.sentence == from.sentence &&
                             !(token.is("SHOT|MYSHOT|OUTCOME|OPEN") && (&token + 1)->is("LINK|IS"));
      case Reach::rest_of_paragraph:
        return token.paragraph == from.paragraph;
      case Reach::previous_claim:
        return claim != nullptr ? token.clause == claim->clause
                                : from.sentence - token.sentence < 3;
      case Reach::next_claim:
        return claim != nullptr ? token.sentence == claim->sentence
                                : token.sentence - from.sentence < 3;
      case Reach::before:
        break;
    }
    return true;
  }

  void spread(Mood mood, const Rule& rule, int from, int step) {
    constexpr int kFarthest = 300;
    const bool heading = tokens_[from].is("LINK") && tokens_[from + 1].is("LINE");
    const Token* claim = nullptr;
    for (int at = from; at > 0 && at < std::ssize(tokens_) && std::abs(at - from) < kFarthest;
         at += step) {
      Token& token = tokens_[at];
      if (!covers(mood.reach, tokens_[from], token, claim, heading)) break;
      const bool fresh = !token.has(mood.facts);
      token.facts |= mood.facts;
      if (!token.is_claim()) continue;
      if (fresh) token.notes.push_back(rule.name);
      claim = claim != nullptr ? claim : &token;
    }
  }

  void apply(Mood mood, const Rule& rule, const std::vector<int>& focus) {
    const bool both = mood.reach == Reach::clause || mood.reach == Reach::sentence;
    const bool back = mood.reach == Reach::previous_claim || mood.reach == Reach::before;
    if (both || back) spread(mood, rule, focus.front(), -1);
    if (!back) spread(mood, rule, focus.front(), 1);
  }

  /// A damage report runs on to the end of its sentence, or to the next squares.
  static void share_subject(Token& claim, const Token& squares) {
    using namespace fact;
    for (Token* one = &claim; one->squares.empty() && !one->is("LINE|STOP|QUERY|BUT"); ++one) {
      if (one != &claim && (!one->is("SHIP") || one->subject != nullptr)) continue;
      one->subject = &squares;
      one->facts |= squares.facts & (kOpen | kOurs | kTheirs | kNew | kOwn);
      if (!claim.has(kDamage) || squares.squares.size() == 1 || &squares > &claim) return;
    }
  }

  /// The ships of a list share the fate that opens it, or the "afloat" that ends it.
  static void share_fate(Token& ship, const Token& fate) {
    ship.fate = &fate;
    const int step = &fate < &ship ? 1 : -1;
    if (step < 0 && !fate.is("AFLOAT")) return;
    for (Token* next = &ship + step; next->is("COMMA|AND|OR|THE|MY|SHIP"); next += step) {
      if (!next->is("SHIP")) continue;
      if (next->fate != nullptr || !(is_edge(*(next + step)) || (next + step)->is("OR|MY|THE")))
        return;
      next->fate = &fate;
    }
  }

  void apply(Tie tie, const Rule& rule, const std::vector<int>& focus) {
    Token* one = &tokens_[focus.front()];
    Token* other = &tokens_[focus.back()];
    if (tie == Tie::subject) {
      if (!one->squares.empty()) std::swap(one, other);
      if (one->subject != nullptr) return;
      share_subject(*one, *other);
      const bool threat = one->is_loss() && other->is("NEW");
      if (!threat && !one->has(fact::kAsked | fact::kUnreal | fact::kHoped))
        other->facts |= fact::kAnswered;
    } else if (tie == Tie::fate) {
      if (!one->is("SHIP|ENEMY")) std::swap(one, other);
      if (one->fate != nullptr) return;
      share_fate(*one, *other);
      other->facts |= one->is("SHIP") ? fact::kWithShip : fact::kOwn;
    } else {
      if (!one->is_claim()) std::swap(one, other);
      if (one->number || !other->number || other->has(fact::kAnswered)) return;
      one->number = other->number;
      other->facts |= fact::kAnswered;
    }
    one->notes.push_back(rule.name);
  }

  void apply(Weight weight, const Rule& rule, const std::vector<int>& focus) {
    for (const int at : focus) {
      if (!tokens_[at].rule.empty()) continue;
      tokens_[at].weight = weight;
      tokens_[at].rule = rule.name;
    }
  }

  std::vector<Token>& tokens_;
  const Record& record_;
  std::vector<text::Word> words_;
  std::vector<bool> changed_;
};

}  // namespace

std::span<const text::Synonyms> rule_synonyms() { return kSenseGroups; }

void apply_rules(std::vector<Token>& tokens, const Record& record) {
  static const std::array kTables{Compiled{sense_rules()},      Compiled{denial_rules()},
                                  Compiled{mood_rules()},       Compiled{tie_rules()},
                                  Compiled{result_rules()},     Compiled{shot_rules()},
                                  Compiled{declaration_rules()}};
  RuleRunner runner{tokens, record};
  for (const Compiled& table : kTables) runner.run(table);
  if (record.rules().answering == Answering::damage) {
    static const Compiled kDamageTable{damage_rules()};
    runner.run(kDamageTable);
  } else {
    static const Compiled kSinkingTable{sinking_rules()};
    runner.run(kSinkingTable);
  }
}

}  // namespace fleetpost::wording
