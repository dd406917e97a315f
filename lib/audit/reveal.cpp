#include "audit/reveal.hpp"

#include <algorithm>
#include <utility>

#include "read/fleet.hpp"
#include "read/fleets/shown.hpp"
#include "text/columns.hpp"
#include "text/strings.hpp"

namespace fleetpost {
namespace {

constexpr std::string_view kFleetLead = "My fleet:";
constexpr std::string_view kCheckLead =
    "To check it against my commitment, paste this into a shell:";
constexpr std::size_t kMostPledges = 16;
constexpr std::size_t kLongestPledge = 1024;

/// White space, quote prefixes, and whatever else mail may put between two characters.
bool is_filler(char c) { return c <= ' ' || c > '~' || c == '>' || c == '|' || c == '\\'; }

std::string squeezed(std::string_view text) {
  std::string kept{text};
  std::erase_if(kept, is_filler);
  return kept;
}

/// A squeezed text from its first word to the end of its salt, with the spaces put back.
std::string restored(std::string_view text) {
  const auto salt = text.find(kSaltLabel);
  if (salt == std::string_view::npos) return {};
  return swapped(text.substr(0, salt + kSaltLabel.size() + kSaltDigits), {{",", ", "}});
}

/// The list of ships that `write_reveal` put above the text, given all that precedes it, squeezed.
std::string listed_before(std::string_view before) {
  const std::string lead = squeezed(kFleetLead);
  const auto end = before.rfind(squeezed(kCheckLead));
  const auto begin = before.rfind(lead, end);
  if (end == std::string_view::npos || begin == std::string_view::npos) return {};
  return swapped(before.substr(begin + lead.size(), end - begin - lead.size()),
                 {{"horizontal", " horizontal\n"}, {"vertical", " vertical\n"}});
}

/// Inside the quotes, `tr` turns any line breaks and quote marks back into single spaces. A game
/// that was begun by hand may have a text of any bytes.
std::string check_command(std::string_view hashed_text) {
  if (!parse_hashed_text(hashed_text)) {
    return "printf '%b' \\\n'" + join(escaped_lines(hashed_text, 60, "'"), "' \\\n'") + "' \\\n";
  }
  const auto parts = split(hashed_text, ' ');
  std::vector<std::string> words(parts.begin(), parts.end());
  words.back() += "' |";
  return fill_lines("printf '%s' '", words, "", 0) + "tr -s '>\\r\\n' ' ' ";
}

/// Blanks each stretch from `first` to the end of the next `last`, or of the text.
void blank_between(std::string& text, std::string_view first, std::string_view last) {
  for (auto begin = text.find(first); begin != std::string::npos; begin = text.find(first, begin)) {
    const auto found = text.find(last, begin);
    const auto end = found == std::string::npos ? text.size() : found + last.size();
    blank(text, begin, end);
  }
}

}  // namespace

void blank(std::string& text, std::size_t begin, std::size_t end) {
  std::replace_if(&text[begin], &text[end], [](char c) { return c != '\n'; }, ' ');
}

std::vector<std::string> escaped_lines(std::string_view bytes, std::size_t width,
                                       std::string_view also_escaped) {
  std::vector<std::string> pieces(1);
  for (const char c : bytes) {
    if (pieces.back().size() >= width || pieces.back().ends_with("\\n")) pieces.emplace_back();
    const auto byte = static_cast<unsigned char>(c);
    if (c == '\n') {
      pieces.back() += "\\n";
    } else if (byte < ' ' || byte > '~' || also_escaped.find(c) != std::string_view::npos ||
               c == '\\') {
      pieces.back() +=
          {'\\', '0', static_cast<char>('0' + (byte / 64)), static_cast<char>('0' + (byte / 8 % 8)),
           static_cast<char>('0' + (byte % 8))};
    } else {
      pieces.back() += c;
    }
  }
  return pieces;
}

std::string write_reveal(const Rules& rules, const Fleet& fleet, std::string_view hashed_text) {
  std::string text = std::string{kFleetLead} + "\n" + write_fleet(rules, fleet);
  if (hashed_text.empty()) return text;
  text += "\n" + std::string{kCheckLead} + "\n\n" + check_command(hashed_text) + "| sha256sum\n";
  return text + "\nIt prints the SHA-256 that I committed to:\n" + sha256(hashed_text) + "\n";
}

std::vector<Pledged> find_pledges(std::string_view text) {
  const std::string whole = squeezed(text);
  const std::string_view all = whole;
  std::vector<Pledged> found;
  std::size_t previous = 0;
  for (auto at = all.find(kHashedTextVersion);
       at != std::string_view::npos && found.size() < kMostPledges;) {
    const auto next = all.find(kHashedTextVersion, at + 1);
    std::string hashed = restored(all.substr(at, std::min(kLongestPledge, next - at)));
    const auto pledge = parse_hashed_text(hashed);
    const auto from = std::max(previous, at - std::min(at, kLongestPledge));
    std::string listed = listed_before(all.substr(from, at - from));
    const auto known = std::ranges::find(found, hashed, &Pledged::hashed_text);
    if (pledge && known == found.end()) {
      found.push_back({std::move(hashed), *pledge, std::move(listed)});
    } else if (pledge &&
               std::ranges::count(listed, '\n') > std::ranges::count(known->listed, '\n')) {
      known->listed = std::move(listed);
    }
    previous = std::exchange(at, next);
  }
  return found;
}

Fleet parse_own_fleet(std::string_view text, const Rules& rules) {
  for (const Pledged& pledged : find_pledges(text)) {
    if (pledged.pledge.rules.kinds == rules.kinds) return pledged.pledge.fleet;
  }
  return parse_fleet(text, rules);
}

std::string without_reveal(std::string_view text, const Rules& rules) {
  std::string kept{text};
  blank_between(kept, kHashedTextVersion, kSaltLabel);
  blank_between(kept, "\n" + std::string{kAuditLead}, "\n\n");
  if (kept.size() > kLongestReveal) return kept;
  // Each round takes out one list of ships. A message may have theirs, and ours as they found it.
  for (int round = 0; round < 3; ++round) {
    const auto readings = read_fleet(kept, rules).readings;
    const auto list = std::ranges::find_if(readings, [&](const FleetReading& reading) {
      return reading.end > 0 && reading.footing < FleetReading::Footing::loose;
    });
    if (list == readings.end()) break;
    blank(kept, list->begin, list->end);
  }
  return kept;
}

}  // namespace fleetpost
