#include <algorithm>
#include <cmath>
#include <cstdio>

#include "engine/aiming/rollout.hpp"
#include "engine/aiming/shot.hpp"
#include "players.hpp"
#include "reports.hpp"
#include "statistic.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace fleetpost::arena {
namespace {

/// One game varies by six shots or more, so a plain mean needs many thousands, and rollouts make
/// them slow. But rollouts start only when the layouts can be listed, and from there the worth of a
/// shot is known exactly: the misses that it saves against firing at the likeliest square from then
/// on. Summed over a game, that has the same mean as the shots saved, and hardly varies. So
///
///   fleetpost's mean = the quick shooter's mean - (fleetpost's gain - the quick shooter's gain).
///
/// This is the summed gain of a game's shots, against fleets drawn by that preference.
double gain_over_likeliest(const Rules& rules, std::span<const Salvo> game,
                           const Preference& preference, std::uint64_t seed) {
  constexpr float kTieBreak = 1e-4F;
  Random random{seed, 1};
  aiming::CellBias even{};
  for (float& factor : even) factor = 1 + (kTieBreak * static_cast<float>(random.fraction()));

  // Layouts only ever get fewer, so the turns that can be listed are the last ones.
  double gain = 0;
  for (std::size_t turn = game.size(); turn-- > 0;) {
    const counting::PlaceTable table{rules, game.first(turn)};
    auto listing =
        aiming::list_layouts(table, {habits::Habit{preference}}, aiming::kMostForRollouts);
    if (!listing) break;
    gain += expected_misses(*listing, std::nullopt, even) -
            expected_misses(*listing, table.cell(game[turn].squares.front()), even);
  }
  return gain;
}

struct TrialFigures {
  std::vector<int> turns;  ///< Of each game.
  Statistic gain;          ///< Over the quick shooter, when that is asked for.
  Statistic milliseconds;
};

/// Plays the games of one trial.
class TrialRun {
 public:
  TrialRun(const Trial& trial, std::uint64_t seed) : trial_{trial}, seed_{seed} {
    if (trial.quick_games > 0 && (trial.shooter != "fleetpost" || !source_.preference ||
                                  trial.earlier != "none" || trial.level != "best")) {
      throw Error{"this mean cannot be refined",
                  "use the fleetpost shooter at its best, and uniform, even or edges fleets"};
    }
  }

  [[nodiscard]] TrialFigures play_games(const std::string& name, int games,
                                        const Shooter& quick = {}) const {
    TrialFigures figures;
    std::vector<Shooter> strangers;
    for (Briefing told = told_; std::ssize(strangers) < std::max(source_.writers, 1);) {
      if (source_.writers > 0) told.unseen_writer = static_cast<int>(strangers.size());
      strangers.push_back(shooters().at(name)(told));
    }
    for (int game = 0; game < games; ++game) {
      Random random{seed_, static_cast<std::uint64_t>(game)};
      Fleet fleet = source_.place(game, random);
      const std::uint64_t seed = random.next();
      Shooter shooter = strangers[game % strangers.size()];
      if (trial_.earlier != "none") {
        Briefing rematch = told_;
        rematch.opponent.earlier = {earlier_game(fleet, shooter, seed, random)};
        if (trial_.fleets == "fleetpost") {
          fleet = place_fleet(told_.rules, {}, random.next(), rematch.opponent);
        } else {
          shooter = shooters().at(name)(rematch);
        }
      }
      const auto salvos = play(told_.rules, fleet, timed(shooter, figures.milliseconds), seed);
      figures.turns.push_back(static_cast<int>(salvos.size()));
      if (!quick) continue;
      figures.gain.add(gain_over_likeliest(told_.rules, salvos, source_.preference, seed) -
                       gain_over_likeliest(told_.rules, play(told_.rules, fleet, quick, seed),
                                           source_.preference, seed));
    }
    return figures;
  }

  /// Games against one writer's fleets count as one measurement, since they are alike.
  [[nodiscard]] Statistic mean_of(std::span<const int> turns) const {
    const std::size_t different = source_.writers > 0 ? source_.writers : turns.size();
    std::vector<Statistic> by_writer(std::min(different, turns.size()));
    for (std::size_t game = 0; game < turns.size(); ++game)
      by_writer[game % different].add(turns[game]);
    Statistic all;
    for (const Statistic& one : by_writer) {
      all.add(one.mean());
      if (source_.writers > 0) std::fprintf(stderr, "one writer: %.1f\n", one.mean());
    }
    return all;
  }

 private:
  static Shooter timed(const Shooter& shooter, Statistic& milliseconds) {
    return [&](std::span<const Salvo> salvos, std::uint64_t seed) {
      const double start = milliseconds_used();
      auto salvo = shooter(salvos, seed);
      milliseconds.add(milliseconds_used() - start);
      return salvo;
    };
  }

  /// The opponent's shots if the fleets are fleetpost's, and otherwise their fleet.
  EarlierGame earlier_game(const Fleet& fleet, const Shooter& shooter, std::uint64_t seed,
                           Random& random) const {
    const bool same = trial_.earlier == "same";
    if (trial_.fleets == "fleetpost") {
      return {.shots = shots_in(play(told_.rules, fleet, shooter, same ? seed : random.next()))};
    }
    return {.fleet = same ? fleet : source_.place(random.below(1 << 20), random)};
  }

  const Trial& trial_;
  std::uint64_t seed_;
  Briefing told_ = trial_.briefing();
  FleetSource source_ = fleet_sources().at(trial_.fleets)(told_);
};

/// "62% ± 1": how often our turns are fewer than theirs, over all pairs of games. Each side fires
/// first in half, and so wins half the ties.
std::string share_won(std::span<const int> ours, std::span<const int> theirs) {
  const auto fewer = [](std::span<const int> turns, std::span<const int> others) {
    Statistic share;
    for (const int turn : turns) {
      double beaten = 0;
      for (const int other : others)
        beaten += turn == other ? 0.5 : static_cast<double>(turn < other);
      share.add(beaten / static_cast<double>(others.size()));
    }
    return share;
  };
  const Statistic won = fewer(ours, theirs);
  const double error = std::hypot(won.standard_error(), fewer(theirs, ours).standard_error());
  return std::to_string(std::lround(100 * won.mean())) + "% ± " +
         std::to_string(std::max(1L, std::lround(100 * error)));
}

/// The options of `measure` that repeat a trial, but for its players and games.
std::string options_of(const Trial& trial) {
  const Trial usual;
  std::vector<std::string> options;
  for (const auto& [name, member] : {std::pair{"--rules ", &Trial::rules},
                                     {"--contact ", &Trial::contact},
                                     {"--expect ", &Trial::expect},
                                     {"--earlier ", &Trial::earlier},
                                     {"--level ", &Trial::level}}) {
    if (trial.*member != usual.*member) options.push_back(name + trial.*member);
  }
  return options.empty() ? "" : "`" + join(options, " ") + "`";
}

/// Returns the turns of each game. `our_turns` are fleetpost's against this shooter's own fleets,
/// if the share of games won is wanted.
std::vector<int> print_trial(const Trial& trial, std::uint64_t seed,
                             std::span<const int> our_turns) {
  const TrialRun run{trial, seed};
  const Shooter quick =
      trial.quick_games > 0 ? shooters().at("quick")(trial.briefing()) : Shooter{};
  const TrialFigures figures = run.play_games(trial.shooter, trial.games, quick);
  std::string games = std::to_string(trial.games);
  const Statistic turns =
      run.mean_of(quick ? run.play_games("quick", trial.quick_games).turns : figures.turns);
  double mean = turns.mean();
  if (quick) {
    games += " + " + std::to_string(trial.quick_games);
    mean -= figures.gain.mean();
  }
  std::printf("| %s | %s | %s | %s | %.2f ± %.2f | %s | %.1f, %.0f |\n", trial.shooter.c_str(),
              trial.fleets.c_str(), options_of(trial).c_str(), games.c_str(), mean,
              std::hypot(turns.standard_error(), figures.gain.standard_error()),
              our_turns.empty() ? "" : share_won(our_turns, figures.turns).c_str(),
              figures.milliseconds.mean(), figures.milliseconds.most());
  std::fflush(stdout);
  return figures.turns;
}

}  // namespace

Briefing Trial::briefing() const {
  return {rules_for(rules, contact),
          {value_named<Expectation>(kExpectationNames, expect).value()},
          value_named<Level>(kLevelNames, level).value()};
}

std::vector<Trial> standard_trials(double scale) {
  std::vector<Trial> trials{
      {.games = 500, .quick_games = 30'000},
      {.contact = "corners", .games = 80, .quick_games = 10'000},
      {.contact = "any", .games = 120, .quick_games = 15'000},
      {.rules = "small", .games = 500, .quick_games = 50'000},
      {.rules = "floyd", .games = 200},
      {.shooter = "density", .games = 5'000},
      // Opponents with habits.
      {.fleets = "agents", .games = 600, .expect = "agent"},
      {.fleets = "agents", .games = 300},
      {.fleets = "agents", .shooter = "density", .games = 3'000},
      {.games = 60, .quick_games = 5'000, .expect = "agent"},
      {.games = 100, .earlier = "same"},
      {.contact = "any",
       .fleets = "edges",
       .shooter = "quick",
       .games = 12'000,
       .expect = "person"},
      {.contact = "any", .fleets = "edges", .shooter = "quick", .games = 12'000},
      {.fleets = "fleetpost", .shooter = "quick", .games = 4'000, .expect = "fleetpost"},
      {.fleets = "fleetpost", .shooter = "quick", .games = 4'000},
      {.games = 2'000, .level = "easy"},
      {.games = 400, .level = "normal"},
      // Our own fleets.
      {.fleets = "fleetpost", .shooter = "hunter", .games = 5'000},
      {.fleets = "fleetpost", .shooter = "density", .games = 5'000},
      {.fleets = "fleetpost", .shooter = "likeliest", .games = 400},
      {.fleets = "fleetpost", .shooter = "agent", .games = 8'000},
      {.fleets = "fleetpost", .shooter = "agent", .games = 8'000, .expect = "agent"},
      {.fleets = "fleetpost", .shooter = "density", .games = 5'000, .earlier = "same"},
      {.fleets = "fleetpost", .shooter = "learnt", .games = 10'000},
      {.fleets = "fleetpost", .shooter = "learnt", .games = 10'000, .expect = "agent"},
  };
  for (Trial& trial : trials) {
    trial.games = static_cast<int>(std::ceil(trial.games * scale));
    trial.quick_games = static_cast<int>(std::ceil(trial.quick_games * scale));
  }
  return trials;
}

void print_table(std::span<const Trial> trials, std::uint64_t seed) {
  std::puts(
      "| Shooter | Fleets | Options | Games | Turns | Won | ms |\n|---|---|---|--:|--:|--:|--:|");
  std::vector<int> our_turns;
  for (const Trial& trial : trials) {
    const bool duel =
        trial.fleets == "fleetpost" && trial.shooter != "quick" && options_of(trial).empty();
    const auto turns = print_trial(trial, seed, duel ? our_turns : std::span<const int>{});
    if (&trial == trials.data()) our_turns = turns;
  }
}

}  // namespace fleetpost::arena
