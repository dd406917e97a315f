#include "engine/aiming/net.hpp"

#include <algorithm>

namespace fleetpost::aiming {
namespace {

using counting::Cells;

/// A net with this many more cells than the smallest has no merit left.
constexpr int kSlack = 4;

int diagonal(Square square, int slope, int length) {
  const int across = slope == 0 ? square.number() : Square::kSide - square.number();
  return (square.letter() + across) % length;
}

/// Lays as many dominoes on the places as will go. By Konig's theorem a smallest cover has one
/// cell of each domino, and none that some such tiling leaves bare.
class Dominoes {
 public:
  Dominoes(const ByCell<Cells>& neighbours, Cells one_colour, Cells all) : neighbours_{neighbours} {
    for (const int cell : one_colour) {
      Cells tried;
      lay(cell, tried);
    }
    for (const int cell : all - covered_) mark_bare(cell);
  }

  [[nodiscard]] Cells may_be_bare() const { return bare_; }
  [[nodiscard]] Cells beside_bare() const { return beside_bare_; }

 private:
  bool lay(int cell, Cells& tried) {
    const Cells vacant = neighbours_[cell] - covered_;
    for (const int other : vacant.any() ? vacant : neighbours_[cell] - tried) {
      if (tried.contains(other)) continue;
      tried |= Cells::only(other);
      if (vacant.any() || lay(partner_[other], tried)) {
        partner_[cell] = other;
        partner_[other] = cell;
        covered_ |= Cells::only(cell) | Cells::only(other);
        return true;
      }
    }
    return false;
  }

  void mark_bare(int cell) {
    bare_ |= Cells::only(cell);
    const Cells fresh = neighbours_[cell] - beside_bare_;
    beside_bare_ |= fresh;
    for (const int other : fresh) mark_bare(partner_[other]);
  }

  const ByCell<Cells>& neighbours_;
  ByCell<int> partner_{};
  Cells covered_, bare_, beside_bare_;
};

}  // namespace

Net::Net(const counting::Chart& chart, int length, const Weights& weights)
    : chart_{&chart}, length_{length} {
  Cells live;
  for (std::size_t at = 0; at < weights.size(); ++at) {
    if (weights[at] > 0) live |= chart.clear(length)[at].body;
  }
  for (int slope = 0; slope < 2; ++slope) {
    for (const int cell : live) {
      diagonals_[slope][diagonal(chart.square(cell), slope, length)] |= Cells::only(cell);
    }
    for (const Cells cells : std::span{diagonals_[slope]}.first(length)) {
      fewest_ = std::min(fewest_, cells.size());
    }
  }
  if (length != 2) return;

  ByCell<Cells> neighbours;
  for (std::size_t at = 0; at < weights.size(); ++at) {
    if (weights[at] == 0) continue;
    const Cells body = chart.clear(length)[at].body;
    for (const int cell : body) neighbours[cell] |= body - Cells::only(cell);
  }
  const Dominoes dominoes{neighbours, diagonals_[0][0], live};
  in_every_cover_ = dominoes.beside_bare();
  in_no_cover_ = dominoes.may_be_bare() | (chart.unfired() - live);
}

Cells Net::diagonals(int cell) const {
  const Square square = chart_->square(cell);
  const Cells rising = diagonals_[0][diagonal(square, 0, length_)];
  const Cells falling = diagonals_[1][diagonal(square, 1, length_)];
  return rising.size() <= falling.size() ? rising : falling;
}

double Net::fit(int cell) const {
  if (length_ == 2) return in_no_cover_.contains(cell) ? 0 : 1;
  const Cells net = diagonals(cell);
  if (!net.contains(cell)) return 0;
  return 1 - (std::min(net.size() - fewest_, kSlack) / static_cast<double>(kSlack));
}

Cells Net::through(int cell) const { return in_every_cover_ | (diagonals(cell) - in_no_cover_); }

}  // namespace fleetpost::aiming
