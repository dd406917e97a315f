#include "store/format.hpp"
#include "store/names.hpp"
#include "text/controls.hpp"
#include "text/strings.hpp"

namespace fleetpost {
namespace {

using namespace store;

template <typename Enum, std::size_t N>
std::string_view name_in(const Names<N>& names, Enum value) {
  return names.at(static_cast<std::size_t>(value));
}

/// Leaves out a field that has its usual value.
template <typename T>
void put(Json& json, const char* name, const T& value, const T& usual = {}) {
  if (value != usual) json[name] = value;
}

Json write(const Rules& rules) {
  Json ships = Json::array();
  for (const auto& [name, length, count] : rules.kinds) {
    ships.push_back({{"name", name}, {"length", length}, {"count", count}});
  }
  return {{"letters", rules.grid.letters},
          {"numbers", rules.grid.numbers},
          {"letters_are_rows", rules.grid.letters_are_rows},
          {"ships", ships},
          {"contact", name_of(rules.contact)},
          {"shots", rules.shots},
          {"hit_again", rules.hit_again},
          {"answering", name_in(kAnswerings, rules.answering)}};
}

Json write(const Rules& rules, const Fleet& fleet) {
  Json json = Json::array();
  for (const Ship& ship : fleet) {
    json.push_back({{"ship", rules.kinds[ship.kind].name}, {"at", position_of(rules.grid, ship)}});
  }
  return json;
}

Json write(const Rules& rules, const Tactics& tactics) {
  Json json = Json::object();
  put(json, "level", name_in(kLevelNames, tactics.level), name_in(kLevelNames, Level::best));
  if (tactics.expected) json["expect"] = name_in(kExpectationNames, *tactics.expected);
  for (const auto& [fleet, shots, writer, id] : tactics.earlier) {
    Json game{
        {"id", id}, {"writer", name_in(kExpectationNames, writer)}, {"fleet", write(rules, fleet)}};
    for (const Square square : shots) game["shots"].push_back(square.name());
    json["earlier"].push_back(game);
  }
  return json;
}

Json write(const Rules& rules, const Secret& secret) {
  // A string, because many JSON tools would round a 64-bit number.
  return {{"fleet", write(rules, secret.fleet)},
          {"hashed_text", secret.hashed_text},
          {"seed", std::to_string(secret.seed)}};
}

Json write(const Rules& rules, const Answer& answer) {
  Json json = rules.answering == Answering::damage ? Json::object() : Json::array();
  for (std::size_t kind = 0; kind < answer.damage.size(); ++kind) {
    if (answer.damage[kind] > 0) json[rules.kinds[kind].name] = answer.damage[kind];
  }
  for (const auto& [hit, sunk] : answer.results) {
    if (!sunk) {
      json.push_back(hit ? "hit" : "miss");
    } else if (sunk->kind) {
      json.push_back({{"sunk", rules.kinds[*sunk->kind].name}});
    } else {
      json.push_back({{"sunk", sunk->length ? Json(*sunk->length) : Json(true)}});
    }
  }
  return json;
}

Json write(const Rules& rules, const Event& event) {
  Json json{{"by", name_in(kSides, event.by)}};
  if (const auto* committed = std::get_if<Committed>(&event.what)) {
    json["committed"] = committed->hash;
  } else if (const auto* fired = std::get_if<Fired>(&event.what)) {
    for (const Square square : fired->squares) json["fired"].push_back(square.name());
  } else if (const auto* answered = std::get_if<Answered>(&event.what)) {
    json["answered"] = write(rules, answered->answer);
  } else if (const auto* corrected = std::get_if<Corrected>(&event.what)) {
    json["corrected"] = write(rules, corrected->answer);
    json["turn"] = corrected->turn;
  } else if (const auto* revealed = std::get_if<Revealed>(&event.what)) {
    json["revealed"] = revealed->texts;
  } else {
    json["resigned"] = true;
  }
  return json;
}

Json write(const Origin& origin) {
  Json json{{"from", origin.from},
            {"subject", origin.subject},
            {"message_id", origin.message_id},
            {"references", origin.references},
            {"game_id", origin.game_id},
            {"new_text_hash", origin.new_text_hash},
            {"whole_text_hash", origin.whole_text_hash}};
  put(json, "service_id", origin.service_id);
  put(json, "writer", name_in(kExpectationNames, origin.writer), kExpectationNames[0]);
  return json;
}

Json write(const Rules& rules, const Doubt& doubt) {
  Json json{{"about", name_in(Doubt::kNames, doubt.about)}};
  for (const Square square : doubt.squares) json["squares"].push_back(square.name());
  put(json, "words", doubt.words);
  for (const Answer& answer : doubt.answers) json["answers"].push_back(write(rules, answer));
  return json;
}

Json write(const Rules& rules, const Draft& draft) {
  Json json = Json::object();
  put(json, "opening", name_in(kOpenings, draft.opening), kOpenings[0]);
  put(json, "again", name_in(kAgains, draft.again), kAgains[0]);
  put(json, "reminder", draft.reminder);
  put(json, "answers", draft.answers);
  put(json, "fires", draft.fires);
  put(json, "boards", draft.boards, true);
  put(json, "lists_moves", draft.lists_moves);
  put(json, "paragraphs", draft.paragraphs);
  for (const Doubt& doubt : draft.questions) json["questions"].push_back(write(rules, doubt));
  put(json, "note", draft.note);
  put(json, "verdict", draft.verdict);
  put(json, "reveal", draft.reveal);
  return json;
}

Json write(const Rules& rules, const Entry& entry) {
  Json json{{"time", write_time(entry.time)}, {"command", entry.command}};
  put(json, "undone", entry.undone);
  put(json, "unsent", !entry.text.empty() && !entry.sent);
  put(json, "ending", name_in(kEndings, entry.ending), kEndings[0]);
  if (entry.origin) json["origin"] = write(*entry.origin);
  json["events"] = Json::array();
  for (const Event& event : entry.events) json["events"].push_back(write(rules, event));
  put(json, "said", write(rules, entry.draft), Json::object());
  if (!entry.text.empty()) json["draft"] = split(entry.text, '\n');
  return json;
}

}  // namespace

std::string write_game(const Game& game) {
  const Setup& setup = game.setup;
  const Rules& rules = setup.rules;
  Json json{{"format", kFormatName},
            {"version", kFormatVersion},
            {"id", setup.id},
            {"me", setup.me},
            {"opponent", setup.opponent},
            {"trust", name_of(setup.trust)},
            {"rules", write(rules)},
            {"secret", write(rules, game.secret)}};
  put(json, "boards", name_in(kBoards, setup.boards), kBoards[0]);
  if (setup.series) json["series"] = {{"won", setup.series->won}, {"lost", setup.series->lost}};
  put(json, "tactics", write(rules, game.tactics), Json::object());
  if (game.table) {
    json["table"] = {{"mode", name_in(Table::kModeNames, game.table->mode)},
                     {"program", write(rules, game.table->program)}};
  }
  json["entries"] = Json::array();
  for (const Entry& entry : game.entries) json["entries"].push_back(write(rules, entry));
  return with_controls_escaped(json.dump(1, ' ', false, Json::error_handler_t::replace)) + "\n";
}

}  // namespace fleetpost
