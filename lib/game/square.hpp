#pragma once

#include <bitset>
#include <compare>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fleetpost {

/// A square of the largest grid, A1 to P16. It is a letter and a number, both counted from zero;
/// which of them is printed as the row is the Grid's business.
class Square {
 public:
  static constexpr int kSide = 16;
  static constexpr int kCount = kSide * kSide;

  static constexpr std::optional<Square> at(int letter, int number) {
    if (letter < 0 || letter >= kSide || number < 0 || number >= kSide) return std::nullopt;
    return Square{(letter * kSide) + number};
  }
  /// Exactly a name such as "E5" or "e5".
  static std::optional<Square> named(std::string_view name);

  [[nodiscard]] constexpr int letter() const { return index_ / kSide; }
  [[nodiscard]] constexpr int number() const { return index_ % kSide; }
  /// Below kCount, and the same on every grid.
  [[nodiscard]] constexpr int index() const { return index_; }
  [[nodiscard]] std::string name() const;
  auto operator<=>(const Square&) const = default;

 private:
  explicit constexpr Square(int index) : index_{index} {}
  int index_;
};

/// "E4, C7, C9".
[[nodiscard]] std::string names(std::span<const Square> squares);

class SquareSet {
 public:
  void insert(Square square) { bits_.set(square.index()); }
  [[nodiscard]] bool contains(Square square) const { return bits_.test(square.index()); }
  [[nodiscard]] int size() const { return static_cast<int>(bits_.count()); }
  bool operator==(const SquareSet&) const = default;

 private:
  std::bitset<Square::kCount> bits_;
};

/// The line that a ship lies on: A1, B1, C1 runs along the letters.
enum class Axis { letters, numbers };

/// The size of an ocean, and which way round it is printed.
struct Grid {
  int letters = 10;
  int numbers = 10;
  bool letters_are_rows = false;

  [[nodiscard]] int size() const { return letters * numbers; }
  [[nodiscard]] int rows() const { return letters_are_rows ? letters : numbers; }
  [[nodiscard]] int columns() const { return letters_are_rows ? numbers : letters; }
  /// The axis of a printed row.
  [[nodiscard]] Axis horizontal() const { return letters_are_rows ? Axis::numbers : Axis::letters; }
  [[nodiscard]] Axis vertical() const { return letters_are_rows ? Axis::letters : Axis::numbers; }
  [[nodiscard]] bool contains(Square square) const {
    return square.letter() < letters && square.number() < numbers;
  }
  /// The square at a printed position, counted from zero.
  [[nodiscard]] std::optional<Square> at(int row, int column) const;
  /// Every square, in reading order.
  [[nodiscard]] std::vector<Square> squares() const;
  /// "A1 to J10".
  [[nodiscard]] std::string extent() const;
  bool operator==(const Grid&) const = default;
};

}  // namespace fleetpost
