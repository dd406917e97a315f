#include "write/rules_text.hpp"

#include <algorithm>
#include <array>

#include "read/rules.hpp"
#include "text/columns.hpp"
#include "text/strings.hpp"

namespace fleetpost {
namespace {

constexpr int kIndent = 2;

enum class Names { plain, quoted };

std::string grid_line(const Grid& grid) {
  const std::string numbers = std::to_string(grid.numbers);
  return "Grid: " + std::to_string(grid.letters) + "×" + numbers + " (A-" +
         static_cast<char>('A' + grid.letters - 1) + ", 1-" + numbers + ")" +
         (grid.letters_are_rows ? ", letters are rows\n" : "\n");
}

/// Each ship is listed by itself, since "two Cruisers" would look like a report of damage.
std::string ships_lines(const Rules& rules, Names names) {
  const std::string quote = names == Names::quoted ? "\"" : "";
  std::vector<std::string> ships;
  for (const int kind : rules.ships()) {
    std::string& ship = ships.emplace_back(quote);
    ship.append(rules.kinds[kind].name).append(quote);
    ship += "(" + std::to_string(rules.kinds[kind].length) + ")";
  }
  return fill_lines("Ships: ", ships, ",", kIndent);
}

std::string contact_line(Contact contact) {
  constexpr std::array<std::string_view, 3> kLines{
      "Ships may not touch, not even at corners.\n",
      "Ships may not touch, except at corners.\n",
      "Ships may touch, but not overlap.\n",
  };
  return std::string{kLines.at(static_cast<std::size_t>(contact))};
}

std::string firing_lines(const Rules& rules) {
  std::string lines;
  if (rules.shots > 1) lines += "Each turn is a salvo of " + counted(rules.shots, "shot") + ".\n";
  if (rules.hit_again) lines += "Whoever strikes a ship goes again.\n";
  if (rules.answering == Answering::damage) {
    // Labelled, since a line about damage would otherwise be read as a report of some.
    lines +=
        "Rules: report only the total damage, in shells on each class of ship.\n"
        "Rules: do not say which shells struck, or whether a ship went down.\n";
  }
  return lines;
}

std::string lines_with(const Rules& rules, Names names) {
  return grid_line(rules.grid) + ships_lines(rules, names) + contact_line(rules.contact) +
         firing_lines(rules);
}

/// A name such as "Sub" or "5x5" would be read as something else, unless it is in quotes.
std::string rule_lines(const Rules& rules) {
  std::string plain = lines_with(rules, Names::plain);
  if (name_of(rules) != "house") return plain;
  const Proposal read = read_rules(plain);
  return read.rules == rules && read.questions.empty() ? plain : lines_with(rules, Names::quoted);
}

constexpr const char* kTwoHits = "Two hits on one cruiser";
constexpr const char* kAllWater = "If all is water";

/// What a stranger to damage reports is likely to get wrong.
std::string damage_notes(const Rules& rules) {
  const auto cruiser = rules.kind_named("Cruiser");
  const bool has_example = cruiser && rules.kinds[*cruiser].length > 1 && rules.shots > 1;
  const std::string example =
      has_example ? kTwoHits + std::string{" are also reported as \"two cruisers\". "} : "";
  return wrapped(example + kAllWater + ", the report is \"no damage\". The first to score " +
                 counted(rules.ship_squares(), "hit") + " wins.");
}

}  // namespace

std::string write_rules(const Rules& rules) {
  return rule_lines(rules) + (rules.answering == Answering::damage ? damage_notes(rules) : "");
}

std::string without_damage_notes(std::string text) {
  const auto begin = std::min(text.find(kTwoHits), text.find(kAllWater));
  if (begin != std::string::npos) text.erase(begin, text.find("\n\n", begin) - begin);
  return text;
}

std::string write_differences(const Rules& rules) {
  if (name_of(rules) != "classic") return rule_lines(rules);
  return rules.contact == Contact::any ? contact_line(rules.contact) : "";
}

}  // namespace fleetpost
