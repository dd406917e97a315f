// fleetpost-arena: measures the engine through the functions that the game itself calls.

#include <CLI/CLI.hpp>
#include <iostream>
#include <random>

#include "engine/engine.hpp"
#include "engine/placing/uniform.hpp"
#include "game/error.hpp"
#include "game/text.hpp"
#include "match.hpp"

int main(int argc, char** argv) {
  using namespace fleetpost;
  CLI::App app{"Measures how well fleetpost shoots and places."};
  std::string rules_name = "classic";
  std::string contact = "none";
  std::string source = "fleetpost";
  int count = 1;
  std::uint64_t seed = std::random_device{}();
  auto* shoot = app.add_subcommand("shoot", "Read fleets, one a line; print the squares fired");
  auto* place = app.add_subcommand("place", "Print fleets, one a line");
  for (auto* command : {shoot, place}) {
    command->add_option("--rules", rules_name)->check(CLI::IsMember({"classic", "small", "floyd"}));
    command->add_option("--contact", contact)->check(CLI::IsMember({"none", "corners", "any"}));
    command->add_option("--seed", seed);
  }
  place->add_option("--count", count);
  place->add_option("--fleets", source)->check(CLI::IsMember({"fleetpost", "uniform"}));
  app.require_subcommand(1);
  CLI11_PARSE(app, argc, argv);

  Rules rules = rules_named(rules_name).value();
  rules.contact = contact_named(contact).value();
  Random random{seed};
  const placing::UniformFleets uniform{rules};
  for (; place->parsed() && count > 0; --count) {
    const Fleet fleet =
        source == "uniform" ? uniform.draw(random) : place_fleet(rules, {}, random.next());
    std::cout << one_line(rules, fleet) << '\n';
  }
  for (std::string line; shoot->parsed() && std::getline(std::cin, line);) {
    Fleet fleet;
    for (const auto word : split(trim(line), ' ')) {
      fleet.push_back({rules.ships().at(fleet.size()),
                       Square::named(word.substr(0, word.size() - 1)).value(),
                       word.back() == 'h' ? rules.grid.horizontal() : rules.grid.vertical()});
    }
    std::vector<std::string> fired;
    for (const Salvo& salvo : arena::play(rules, fleet, aim, random.next())) {
      for (const Square square : salvo.squares) fired.push_back(square.name());
    }
    std::cout << join(fired, " ") << std::endl;
  }
}
