// The words that suffice to explain the page's rules, and to agree how the mail is to go.

#include <algorithm>
#include <array>
#include <set>
#include <string>

#include "read/challenge/terms.hpp"
#include "text/strings.hpp"

namespace fleetpost::challenge {
namespace {

constexpr std::string_view kPlainWords =
    // Grammar.
    "about above across after again against all along already also always an and another any "
    "anything anywhere are arent as at back be because been before being below between both but "
    "by can cannot cant could do does doesnt dont down during each either else entire even ever "
    "every everything except first for from get got had has have he her here his how however id "
    "if ill im in inside into is isnt it its ive just last least let like may me might more most "
    "much must my need neither never next no none nor not nothing now of off ok okay on once only "
    "onto or other otherwise our out outside over own per please same second several shall she "
    "should since so some someone something soon still such sure than that thats the their them "
    "then there theres these they theyre this those though through throughout to too twice under "
    "unless until up upon us very via want way we well were what whatever when whenever where "
    "wherever whether which whichever while who whoever whole whose why will with within without "
    "wont would yes yet you youll your youre yourself youve "
    // The ocean and the fleet.
    "immutable frozen unchangeable "
    "adjacent afloat arrange arrangement blank board boat bound boundaries boundary box cell "
    "chart column configuration consecutive consist contain contiguous coordinate corner cover "
    "deploy diagonal different direction draw drawn edge empty extend fit fixed fleet form grid "
    "hang hid hidden hide horizontal label labelled lay layout left length letter lie line locate "
    "location long map number occupied occupies occupy ocean orient orientation overlap paper "
    "part piece place placement position private put remain right rotate row sea secret section "
    "segment set setup share sheet ship side sit size space spot square stay straight touch "
    "vertical vessel water "
    // Play.
    "acknowledge admiral aim alternate announce announcement answer attack attacker battle "
    "battleship begin call captain choice choose chosen classic commence complete conclude "
    "confirm continue declare defend defender designate destroy eliminate end enemy engage "
    "establish exchange finish fire game give given go gone guess hit identify indicate inform "
    "initiate land launch lose loser lost made make mark miss move name normal notify open "
    "opponent opposing outcome person pick play player point prevail proceed regardless repeat "
    "report respond response result round rule said say select shoot shot shout signal single "
    "sink specify standard start state strike struck submit successful sunk take taken target "
    "tell told track tried try turn type unveil usual victorious victory win winner winning "
    // The mail, good faith and good manners.
    "able accept accurate agree allow ambiguity ask assume beat believe best bet careful "
    "challenge change chat cheat check clarify clear commit copy correct course decide disagree "
    "disclose duplicate easy email enjoy ensure error expect fair feel find follow format forward "
    "free full fun good help honest honesty honor honour hope imagine immediate include invalid "
    "keep kept know laugh learn list log look luck mail maintain mean message mistake note "
    "penalty permit prefer prevent print propose provide publish read ready receive record "
    "remember reply resign resubmit reveal see send sent show simple stop suggest system talk "
    "teach thank think thread time true trust truth truthful update use valid verify wait warn "
    "wish work write";

}  // namespace

bool is_plain_word(std::string_view word) {
  static const auto kWords = [] {
    const auto words = split(kPlainWords, ' ');
    return std::set(words.begin(), words.end());
  }();
  const auto has_stem_before = [&](std::string_view ending) {
    if (!word.ends_with(ending)) return false;
    const std::string stem{word.substr(0, word.size() - ending.size())};
    const bool doubled = stem.size() > 2 && stem.back() == stem[stem.size() - 2];
    return kWords.contains(stem) || (!ending.empty() && kWords.contains(stem + 'e')) ||
           (doubled && kWords.contains(stem.substr(0, stem.size() - 1)));
  };
  return word.size() == 1 || word.ends_with("ly") ||
         std::ranges::any_of(std::array{"", "s", "es", "ed", "ing"}, has_stem_before);
}

}  // namespace fleetpost::challenge
