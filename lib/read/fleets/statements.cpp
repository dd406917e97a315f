#include "read/fleets/statements.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <string>

#include "text/phrase.hpp"

namespace fleetpost::fleets {
namespace {

bool names_other_start(std::string_view text) {
  static const text::PhraseSet kOtherStarts{
      "centred|centered|midpoint*|rightmost|bottommost, ending|ends at|on|in, from the bottom,"
      "bottom|lower|lowest|right|middle|centre|center|last ..2 end|ends|square|squares|cell|cells"};
  return kOtherStarts.occur_in(text);
}

}  // namespace

StatedConventions::StatedConventions(std::string_view text, std::span<const Symbol> symbols,
                                     const Rules& rules)
    : moves_starts_{names_other_start(text)},
      choices_{{&Convention::axes_swapped, false},
               {&Convention::all_forward, false},
               {&Convention::upwards, false},
               {&Convention::lengths_ignored, false}} {
  struct Row {
    text::PhraseSet phrases;
    bool Convention::* choice;
    bool value;
  };
  static const auto kRows = std::to_array<Row>({
      {text::PhraseSet{"row|r|y \\,|-|/|\\_ col|column|c|x"}, &Convention::pairs_swapped, true},
      {text::PhraseSet{"col|column|c|x \\,|-|/|\\_ row|r|y"}, &Convention::pairs_swapped, false},
      {text::PhraseSet{"zero|0 [-] based|indexed"}, &Convention::from_zero, true},
      {text::PhraseSet{"one|1 [-] based|indexed"}, &Convention::from_zero, false},
      {text::PhraseSet{"shortest|smallest [ship] first|to"}, &Convention::shortest_first, true},
      {text::PhraseSet{"longest|largest|biggest [ship] first|to"}, &Convention::shortest_first,
       false},
  });
  const bool turned = rules.grid.letters_are_rows;
  const auto is_keyed = [](const Symbol& each) {
    return each.type == Symbol::Type::pair && !each.loose;
  };
  const bool keyed = std::ranges::any_of(symbols, is_keyed);
  if (keyed) choices_.emplace_back(&Convention::pairs_swapped, turned);
  for (const auto& [phrases, choice, value] : kRows) {
    const bool order = choice == &Convention::pairs_swapped;
    if (!(order && keyed) && phrases.occur_in(text))
      choices_.emplace_back(choice, value != (order && turned));
  }
  std::ranges::copy_if(symbols, std::back_inserter(examples_),
                       [](const Symbol& each) { return each.type == Symbol::Type::example; });
}

bool StatedConventions::strained_by(const Convention& convention) const {
  return std::ranges::any_of(
      choices_, [&](const auto& stated) { return convention.*stated.first != stated.second; });
}

bool StatedConventions::rule_out(const Convention& convention) const {
  return std::ranges::any_of(examples_, [&](const Symbol& example) {
    return resolved(example.place, true, convention) != resolved(example.means, false, {});
  });
}

bool captions_shots(std::string_view before) {
  static const text::PhraseSet kShots{
      "your|my|our [successful|final] hits|shots|guesses|attacks|strikes|misses, "
      "tracking|radar|recap|incoming, "
      "hits|shots|damage [so] [far] :|taken|received|against|at|on, you [have] hit|sank|sunk|found "
      ":, "
      "squares|cells|ships ..2 hit|sank|sunk, your ships|fleet|placements"};
  constexpr std::size_t kReach = 120;
  before = before.substr(0, before.find_last_not_of(" \t\r\n`*-:|") + 1);
  before.remove_prefix(before.size() - std::min(before.size(), kReach));
  const std::string caption = std::string{before.substr(before.find_last_of("\n.!?") + 1)} + ":";
  static const text::PhraseSet kFleet{"my fleet|ships|placement|placements|layout, reveal"};
  static const text::PhraseSet kAtFleet{"at|on|against my fleet|ships"};
  return kShots.occur_in(caption) && kFleet.count_in(caption) <= kAtFleet.count_in(caption);
}

}  // namespace fleetpost::fleets
