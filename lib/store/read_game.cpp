#include "store/format.hpp"
#include "store/migration.hpp"
#include "store/names.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace fleetpost {
namespace {

using namespace store;

constexpr const char* kRestore =
    "it was left as it is; restore a copy, or see 'fleetpost rebuild --help'";

template <typename T>
T valid(const std::optional<T>& value, const std::string& what) {
  if (!value) throw Error{what + " is not valid", kRestore};
  return *value;
}

template <typename Enum, std::size_t N>
Enum named_in(const Names<N>& names, const std::string& name, const std::string& what) {
  return valid(value_named<Enum>(names, name), what);
}

const Json::array_t& list(const Json& json) {
  if (!json.is_array()) throw Error{"a list is not valid", kRestore};
  return json.get_ref<const Json::array_t&>();
}

/// A list that may be left out.
const Json::array_t& list(const Json& json, const char* name) {
  static const Json::array_t kNone;
  return json.contains(name) ? list(json[name]) : kNone;
}

int number(const Json& json) {
  if (!json.is_number_unsigned() || json > 10'000) throw Error{"a number is not valid", kRestore};
  return json;
}

int read_kind(const Rules& rules, const std::string& name) {
  return valid(rules.kind_named(name), "a ship's name");
}

Square read_square(const std::string& name) { return valid(Square::named(name), "a square"); }

Rules read_rules(const Json& json) {
  Rules rules{
      .grid = {number(json.at("letters")), number(json.at("numbers")), json.at("letters_are_rows")},
      .contact = valid(contact_named(json.at("contact").get<std::string>()), "the contact rule"),
      .shots = number(json.at("shots")),
      .hit_again = json.at("hit_again"),
      .answering = named_in<Answering>(kAnswerings, json.at("answering"), "the way of answering")};
  for (const Json& ship : list(json.at("ships"))) {
    rules.kinds.push_back({ship.at("name"), number(ship.at("length")), number(ship.at("count"))});
  }
  return checked(rules);
}

Fleet read_fleet(const Rules& rules, const Json& json) {
  Fleet fleet;
  for (const Json& ship : list(json)) {
    const std::string at = ship.at("at");
    if (!at.ends_with('h') && !at.ends_with('v')) throw Error{"a ship is not valid", kRestore};
    fleet.push_back({read_kind(rules, ship.at("ship")), read_square(at.substr(0, at.size() - 1)),
                     at.back() == 'h' ? rules.grid.horizontal() : rules.grid.vertical()});
  }
  return fleet;
}

Secret read_secret(const Rules& rules, const Json& json) {
  return {.fleet = read_fleet(rules, json.at("fleet")),
          .hashed_text = json.at("hashed_text"),
          .seed = std::strtoull(json.at("seed").get<std::string>().c_str(), nullptr, 10)};
}

Expectation read_expectation(const Json& json, const char* name) {
  return named_in<Expectation>(kExpectationNames, json.value(name, "anyone"), "an expectation");
}

Tactics read_tactics(Rules rules, const Json& json) {
  Tactics tactics{named_in<Level>(kLevelNames, json.value("level", "best"), "the level")};
  if (json.contains("expect")) tactics.expected = read_expectation(json, "expect");
  rules.contact = Contact::any;
  for (const Json& each : list(json, "earlier")) {
    EarlierGame game{.fleet = read_fleet(rules, each.at("fleet")),
                     .writer = read_expectation(each, "writer"),
                     .id = each.at("id")};
    if (!game.fleet.empty() && !faults(rules, game.fleet).empty())
      throw Error{"an earlier fleet is not valid", kRestore};
    for (const Json& name : list(each, "shots")) game.shots.push_back(read_square(name));
    tactics.earlier.push_back(std::move(game));
  }
  return tactics;
}

Result read_result(const Rules& rules, const Json& json) {
  if (json == "hit" || json == "miss") return {.hit = json == "hit"};
  const Json& sunk = json.at("sunk");
  if (sunk == true) return {true, Sinking{}};
  if (sunk.is_string()) return {true, Sinking{.kind = read_kind(rules, sunk)}};
  return {true, Sinking{.length = number(sunk)}};
}

Answer read_answer(const Rules& rules, const Json& json) {
  Answer answer;
  if (json.is_object()) {
    answer.damage.resize(rules.kinds.size());
    for (const auto& [name, hits] : json.items()) {
      answer.damage[read_kind(rules, name)] = number(hits);
    }
  } else {
    for (const Json& result : list(json)) answer.results.push_back(read_result(rules, result));
  }
  return answer;
}

Event read_event(const Rules& rules, const Json& json) {
  const auto by = named_in<Side>(kSides, json.at("by"), "a side");
  if (json.contains("committed")) return {by, Committed{json["committed"]}};
  if (json.contains("answered")) return {by, Answered{read_answer(rules, json["answered"])}};
  if (json.contains("corrected")) {
    return {by, Corrected{number(json.at("turn")), read_answer(rules, json["corrected"])}};
  }
  if (json.contains("revealed")) return {by, Revealed{json["revealed"]}};
  if (json.contains("resigned")) return {by, Resigned{}};
  Fired fired;
  for (const Json& name : list(json.at("fired"))) fired.squares.push_back(read_square(name));
  return {by, fired};
}

Origin read_origin(const Json& json) {
  return {.new_text_hash = json.at("new_text_hash"),
          .whole_text_hash = json.at("whole_text_hash"),
          .game_id = json.at("game_id"),
          .from = json.at("from"),
          .subject = json.at("subject"),
          .message_id = json.at("message_id"),
          .references = json.at("references"),
          .service_id = json.value("service_id", ""),
          .writer = read_expectation(json, "writer")};
}

Doubt read_doubt(const Rules& rules, const Json& json) {
  Doubt doubt{.about = named_in<Doubt::About>(Doubt::kNames, json.at("about"), "a question"),
              .words = json.value("words", "")};
  for (const Json& name : list(json, "squares")) doubt.squares.push_back(read_square(name));
  for (const Json& each : list(json, "answers")) doubt.answers.push_back(read_answer(rules, each));
  return doubt;
}

Draft read_draft(const Rules& rules, const Json& json) {
  Draft draft{
      .opening = named_in<Draft::Opening>(kOpenings, json.value("opening", "none"), "an opening"),
      .again = named_in<Draft::Again>(kAgains, json.value("again", "no"), "a repetition"),
      .reminder = json.value("reminder", 0),
      .answers = json.value("answers", false),
      .fires = json.value("fires", false),
      .boards = json.value("boards", true),
      .lists_moves = json.value("lists_moves", false),
      .paragraphs = json.value("paragraphs", std::vector<std::string>{}),
      .note = json.value("note", ""),
      .verdict = json.value("verdict", ""),
      .reveal = json.value("reveal", "")};
  for (const Json& each : list(json, "questions"))
    draft.questions.push_back(read_doubt(rules, each));
  return draft;
}

Entry read_entry(const Rules& rules, const Json& json) {
  Entry entry{.time = valid(read_time(json.at("time").get<std::string>()), "a time"),
              .command = json.at("command"),
              .ending = named_in<Ending>(kEndings, json.value("ending", "none"), "an ending"),
              .undone = json.value("undone", false)};
  if (json.contains("origin")) entry.origin = read_origin(json["origin"]);
  if (json.contains("draft")) entry.text = join(json["draft"], "\n");
  entry.sent = !entry.text.empty() && !json.value("unsent", false);
  if (json.contains("said")) entry.draft = read_draft(rules, json["said"]);
  if (json.value("asks", false)) entry.draft.questions = questions_in_format_1(entry);
  for (const Json& event : list(json.at("events"))) {
    entry.events.push_back(read_event(rules, event));
  }
  return entry;
}

Game read_fields(const Json& json) {
  Game game;
  game.setup = {.id = json.at("id"),
                .me = json.at("me"),
                .opponent = json.at("opponent"),
                .trust = valid(trust_named(json.at("trust").get<std::string>()), "the trust"),
                .rules = read_rules(json.at("rules"))};
  game.setup.boards = named_in<Boards>(kBoards, json.value("boards", "plain"), "the boards");
  if (json.contains("series")) {
    game.setup.series = {number(json["series"].at("won")), number(json["series"].at("lost"))};
  }
  game.secret = read_secret(game.setup.rules, json.at("secret"));
  game.tactics = read_tactics(game.setup.rules, json.value("tactics", Json::object()));
  if (json.contains("table")) {
    const Json& table = json["table"];
    game.table = Table{named_in<Table::Mode>(Table::kModeNames, table.at("mode"), "the mode"),
                       read_secret(game.setup.rules, table.at("program"))};
  }
  for (const Json& entry : list(json.at("entries"))) {
    game.entries.push_back(read_entry(game.setup.rules, entry));
  }
  if (json["version"] == 1) fill_in_our_reveals(game);
  if (standing(game).empty()) throw Error{"it has no entries", kRestore};
  static_cast<void>(replay(game));
  return game;
}

/// Windows editors and PowerShell may save the file again as UTF-16.
Json parse(std::string_view text) {
  const bool little = text.starts_with("\xFF\xFE");
  if (!little && !text.starts_with("\xFE\xFF")) return Json::parse(text);
  std::u16string wide;
  for (std::size_t at = 2; at + 1 < text.size(); at += 2) {
    const auto first = static_cast<unsigned char>(text[at]);
    const auto second = static_cast<unsigned char>(text[at + 1]);
    wide += static_cast<char16_t>(little ? first | (second << 8) : second | (first << 8));
  }
  return Json::parse(wide);
}

}  // namespace

Game read_game(std::string_view text, const std::string& name) {
  const auto not_a_game = [&] {
    return Error{name + " is not a fleetpost game file",
                 "the game file comes first, then the mail"};
  };
  Json json;
  try {
    json = parse(text);
  } catch (const Json::exception&) {
    const bool other_text = !trim(text).empty() && !trim(text).starts_with('{') &&
                            text.find('\0') == std::string_view::npos &&
                            text.find("\"hashed_text\"") == std::string_view::npos;
    if (other_text) throw not_a_game();
    throw Error{name + " is damaged, or not a game file: it is not whole JSON", kRestore};
  }
  if (!json.is_object() || json["format"] != kFormatName) {
    throw not_a_game();
  }
  if (json["version"].is_number() && json["version"] > kFormatVersion) {
    throw Error{name + " has format version " + json["version"].dump() +
                    ", which is newer than this fleetpost reads",
                "it was left as it is; upgrade fleetpost"};
  }
  try {
    if (json["version"] != 1 && json["version"] != kFormatVersion)
      throw Error{"its version is not valid", kRestore};
    return read_fields(json);
  } catch (const Json::exception&) {
    throw Error{name + " is damaged: a field is missing or of the wrong type", kRestore};
  } catch (const Error& error) {
    throw Error{name + " is damaged: " + error.what(), kRestore};
  }
}

}  // namespace fleetpost
