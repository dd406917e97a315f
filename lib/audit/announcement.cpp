#include "audit/announcement.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "audit/digest.hpp"
#include "game/record.hpp"
#include "read/fleets/split.hpp"
#include "text/phrase.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"

namespace fleetpost {
namespace {

/// Words of hex digits with only wrapping or grouping between them.
using Chain = std::vector<std::string_view>;

bool only_separates(std::string_view gap) {
  return gap == ":" || gap == "-" || gap == "-\n" ||
         (text::strip(gap, " \t\n>\\=`").empty() && std::ranges::count(gap, '\n') <= 1);
}

std::vector<Chain> chains_in(std::string_view lower) {
  std::vector<Chain> chains;
  text::Scanner scanner{lower};
  while (const auto word = scanner.next()) {
    std::string_view hex = word->written;
    if (hex.starts_with("0x")) hex.remove_prefix(2);
    const std::string_view before{lower.begin(), hex.begin()};
    if (before.ends_with("sha-") || before.ends_with("sha3-")) {
      hex.remove_prefix(std::min(hex.size(), hex.substr(0, 4).find_first_of(":-")));
    }
    hex = text::strip(hex, ":-");
    if (hex.empty() || !text::strip(hex, "0123456789abcdef:-").empty()) continue;
    if (chains.empty() || !only_separates({chains.back().back().end(), hex.begin()})) {
      chains.emplace_back();
    }
    chains.back().push_back(hex);
  }
  return chains;
}

/// Something that may be a hash.
struct HashCandidate {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string digits;  ///< Empty if it is neither hex nor base64.
  int least_standing =
      0;  ///< The less it looks like a hash, the more plainly it must be called one.

  /// What begins as that hash does is a copy, if a bad one.
  [[nodiscard]] bool copies(std::string_view hash) const {
    constexpr std::size_t kCopiedDigits = 12;
    return !digits.empty() && hash.starts_with(digits.substr(0, kCopiedDigits));
  }
};

bool is_whole_digest(std::size_t digits) {
  return std::ranges::count(hash_functions(), digits, &HashFunction::digits) > 0;
}

/// The groups of a chain that have so many digits. A short group at either end may be a word that
/// happens to be hex, as in "... be", but a long one makes it some longer number.
std::optional<std::string_view> digits_in(std::span<const std::string_view> chain,
                                          std::size_t wanted) {
  constexpr std::size_t kMostWords = 2;
  const auto is_word = [](std::string_view group) {
    return group.size() < Committed::kFewestDigits;
  };
  const auto is_long = [&](std::string_view group) { return 2 * group.size() >= wanted; };
  const auto whole = std::ranges::find(chain, wanted, &std::string_view::size);
  if (wanted == kHashDigits && whole != chain.end() && std::ranges::count_if(chain, is_long) == 1)
    return *whole;
  for (std::size_t first = 0; first <= kMostWords && first < chain.size(); ++first) {
    std::size_t digits = 0;
    std::size_t last = first;
    while (last < chain.size() && digits < wanted) {
      digits += std::ranges::count_if(chain[last++], text::is_alnum);
    }
    const auto after = chain.subspan(last);
    if (digits == wanted && after.size() <= kMostWords && std::ranges::all_of(after, is_word)) {
      return text::spanning(chain[first], chain[last - 1]);
    }
    if (!is_word(chain[first])) break;
  }
  return std::nullopt;
}

void add_hex(std::string_view lower, std::vector<HashCandidate>& all) {
  for (const Chain& chain : chains_in(lower)) {
    std::optional<std::string_view> whole;
    for (const HashFunction& function : hash_functions()) {
      if (!whole) whole = digits_in(chain, function.digits);
    }
    const std::string_view hash =
        whole.value_or(std::ranges::max(chain, {}, &std::string_view::size));
    std::string digits{hash};
    std::erase_if(digits, [](char c) { return !text::is_alnum(c); });
    if (digits.size() < Committed::kFewestDigits || std::ranges::none_of(digits, text::is_letter))
      continue;
    // A list of squares is hex too, so many small groups need a label.
    const bool plain =
        digits.size() >= kHashDigits && (hash.size() == digits.size() || chain.size() <= 16);
    const int least_standing = !whole ? 2 : (plain ? 0 : 1);
    if (digits.size() > Committed::kMostDigits) digits.clear();
    const auto begin = static_cast<std::size_t>(hash.data() - lower.data());
    all.push_back({begin, begin + hash.size(), std::move(digits), least_standing});
  }
}

/// Long words of letters and digits that are not hex.
void add_other(std::string_view text, std::vector<HashCandidate>& all) {
  constexpr std::size_t kShortest = 12;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
    end = std::min(text.find_first_of(" \t\n", at), text.size());
    std::string_view word = text::strip(text.substr(at, end - at), "`*\"'()[]<>.,;");
    if (word.size() < kShortest || text::contains(word, "://") || text::contains(word, "@"))
      continue;
    const bool padded = word.ends_with('=');
    word = text::strip(word, "=");
    if (!word.starts_with('$')) word.remove_prefix(word.find_last_of(":=`\"") + 1);
    if (word.starts_with("sha") && word.find('-') == 6) word.remove_prefix(7);
    if (word.size() < kShortest || text::strip(lowercase(word), "0123456789abcdefx-").empty())
      continue;
    std::string digits = to_hex(from_base64(word).value_or(""));
    const auto is_long_run = [](const text::Word& part) {
      return part.kind == text::Word::Kind::mixed && part.text.size() >= kShortest;
    };
    const bool mixed_case = !digits.empty() && std::ranges::count_if(word, text::is_upper) > 3 &&
                            !std::ranges::all_of(word, text::is_letter);
    const bool random = mixed_case || (std::ranges::count_if(word, text::is_digit) > 1 &&
                                       std::ranges::any_of(text::scan(word), is_long_run));
    const bool whole = is_whole_digest(digits.size()) &&
                       word.size() == ((2 * digits.size()) + 2) / 3 &&
                       std::ranges::count_if(word, text::is_upper) > 3;
    if (!whole && !random) continue;
    if (!whole && (digits.size() > Committed::kMostDigits || lowercase(word) == word))
      digits.clear();
    const auto begin = static_cast<std::size_t>(word.data() - text.data());
    all.push_back({begin, begin + word.size(), digits, whole && padded ? 1 : 2});
  }
}

/// Positive if the words before it call it a hash, negative if they call it something else.
int standing_of(std::string_view before) {
  static const text::PhraseSet kHash{
      "sha|sha1*|sha2*|sha3*|sha5*|shas*|md5|md5sum|blake*|b2sum|b3sum|ripemd*|keccak*|hmac, "
      "hash*|commitment*|committed|committing|digest|checksum|seal|sealed, commit :|=|to, "
      "my|fleet commit, blob id, "
      "fingerprint ..3 fleet|ships|placement|layout|board, "
      "fleet|ships|placement|layout|board ..3 fingerprint"};
  static const text::PhraseSet kOther{
      "salt|nonce|fingerprint|key|signature|token|wallet|your|id|secret|seed"};
  static const text::PhraseSet kYours{"your"};
  static const text::PhraseSet kMine{"my|mine"};
  before = text::strip(before, " \t\r\n`*>");
  if (before.ends_with("```text")) return standing_of(before.substr(0, before.size() - 4));
  const std::string_view label = before.substr(before.find_last_of("\n.!?") + 1);
  const bool calls_it_hash =
      kHash.occur_in(label) && (kMine.occur_in(label) || !kYours.occur_in(label));
  // In "sha256(A1h C3v 9f3a1c77)" and "Hash: to follow, salt: 9f3a1c77" it is what gets hashed.
  static const text::PhraseSet kHashed{"\\,|;|- salt|nonce|key, game id, salt|nonce|key =|is|was"};
  static const text::PhraseSet kGit{"git !blob|hash-object, the commit hash"};
  static const text::PhraseSet kOld{"last|previous game|games|time, old|previous hash|commitment"};
  if (kOld.occur_in(label) && !text::contains(label, "new")) return 0;
  if (kGit.occur_in(label)) return 0;
  if (calls_it_hash) return fleets::has_square(label) || kHashed.occur_in(label) ? 0 : 2;
  // So a web page labels its result, and they paste that.
  if (text::is_among(trim(label), "your hash:|your hash is:")) return 1;
  if (kOther.occur_in(label) && !text::contains(label, "mine")) return -1;
  static const text::PhraseSet kNone{"no|without|skip ..2 hash*|commitment*"};
  return kHash.count_in(before) > kNone.count_in(before) ? 1 : 0;
}

/// "My hash: 3fa9c1", "my commitment is attached", or one behind a link.
bool announces_something(std::string_view text) {
  static const text::Phrase kLead{"my hash|commitment :|=|is {at|in|the|here|:}"};
  static const text::Phrase kLabel{"commitment|sha256|256 [)] :"};
  constexpr std::size_t kShortest = 4;
  constexpr std::size_t kMostRead = 16'384;
  const auto words = text::scan(text.substr(0, kMostRead));
  const auto has_value = [&](const text::Match& lead) {
    if (lead.end == std::ssize(words)) return false;
    const text::Word& value = words[lead.end];
    return value.kind == text::Word::Kind::link || value.text.starts_with("attach") ||
           (value.text.size() >= kShortest && text::has_digit(value.text) &&
            !value.text.starts_with("sha"));
  };
  return std::ranges::any_of(kLead.in(words), has_value) ||
         std::ranges::any_of(kLabel.in(words), has_value);
}

/// The candidate that is most plainly their hash. It is ours only if there is no other.
std::optional<HashCandidate> best_candidate(std::string_view text, std::string_view ours) {
  constexpr std::size_t kContext = 120;
  constexpr std::size_t kMostRead = 1'000'000;
  text = text.substr(0, kMostRead);
  const std::string lower = lowercase(text);
  std::vector<HashCandidate> candidates;
  add_hex(lower, candidates);
  add_other(text, candidates);
  std::ranges::stable_sort(candidates, {}, &HashCandidate::begin);

  std::optional<HashCandidate> best;
  std::optional<HashCandidate> copy;
  std::tuple best_rank{false, false, -1};
  std::size_t previous = 0;
  for (const HashCandidate& candidate : candidates) {
    const auto& [begin, end, digits, least_standing] = candidate;
    const std::size_t from = std::clamp(previous, begin - std::min(begin, kContext), begin);
    const int standing = standing_of(std::string_view{lower}.substr(from, begin - from));
    if (standing >= least_standing || is_whole_digest(digits.size())) previous = end;
    const std::tuple rank{!digits.empty(), standing > 0 && is_whole_digest(digits.size()),
                          standing};
    if (candidate.copies(ours)) {
      copy = candidate;
    } else if (standing >= least_standing && rank > best_rank) {
      best = candidate;
      best_rank = rank;
    }
  }
  return best ? best : copy;
}

}  // namespace

std::optional<std::string> find_commitment(std::string_view text, std::string_view ours) {
  const auto best = best_candidate(text, ours);
  if (best ? best->copies(ours) : !announces_something(text)) return std::nullopt;
  return best ? best->digits : "";
}

std::string without_commitment(std::string_view text) {
  std::string kept{text};
  if (const auto best = best_candidate(text, {})) {
    // With its padding, or the end of a hash that is shortened in the middle.
    const auto end = std::min(text.find_first_of(" \t\n,;)", best->end), text.size());
    const bool runs_on = text.substr(best->end).starts_with("..") ||
                         text.substr(best->end).starts_with("…") ||
                         text.substr(best->end).starts_with('=');
    kept.replace(best->begin, (runs_on ? end : best->end) - best->begin, "hash");
  }
  return kept;
}

}  // namespace fleetpost
