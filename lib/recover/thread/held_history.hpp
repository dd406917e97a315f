#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace fleetpost {

/// Shortens a letter's quoted history to its next few messages, so that reading it one message at a
/// time takes linear work. What lies deeper or further on is held back, and one line stands for it.
class HeldHistory {
 public:
  /// The letter's text must outlive this.
  explicit HeldHistory(std::string_view text);

  /// The text to begin with.
  [[nodiscard]] std::string first();
  /// Given what remains of that after a message, it lets in what has come near.
  [[nodiscard]] std::string refilled(std::string_view rest);

 private:
  /// How far a row is quoted, by marks and then by indenting.
  struct Margin {
    int depth = 0;
    int indent = 0;
    auto operator<=>(const Margin&) const = default;
  };

  struct Row {
    std::string_view whole;
    std::string_view text;
    Margin margin;
  };

  /// Adds the rows with so much less of a margin.
  void add(std::span<const Row> rows, Margin less, std::string& text);
  /// Adds the line that stands for them, at the least of their margins.
  void hold(std::span<const Row> rows, Margin less, std::string& text);

  std::vector<Row> rows_;
  std::vector<std::pair<std::span<const Row>, Margin>> held_;
};

}  // namespace fleetpost
