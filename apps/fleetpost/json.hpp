#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "command.hpp"

namespace fleetpost {

/// A JSON value for output. It keeps the JSON library, which is slow to compile, out of commands.
class Json {
 public:
  using Fields = std::vector<std::pair<std::string, Json>>;

  Json() = default;  ///< null
  Json(std::string_view text);
  Json(const std::string& text) : Json{std::string_view{text}} {}
  Json(const char* text) : Json{std::string_view{text}} {}
  Json(bool truth) : text_{truth ? "true" : "false"} {}
  Json(double number);
  Json(std::integral auto number) : text_{std::to_string(number)} {}
  template <typename T>
  Json(const std::optional<T>& value) : Json{value ? Json(*value) : Json()} {}
  template <typename T>
  Json(const std::vector<T>& items) : Json{array({items.begin(), items.end()})} {}

  static Json array(const std::vector<Json>& items);
  static Json object(const Fields& fields);
  /// Null if the text is empty.
  static Json unless_empty(const std::string& text) { return text.empty() ? Json() : Json(text); }

  /// This object as a command prints it, with the schema's version and the exit code added.
  [[nodiscard]] std::string document(Exit exit) const;

 private:
  std::string text_ = "null";
};

}  // namespace fleetpost
