#include "engine/sampling/volley.hpp"

#include <algorithm>
#include <cmath>

namespace fleetpost::sampling {
namespace {

constexpr int kPasses = 3;

/// A salvo in the making, and the answer that it would get in each prospect.
class Volley {
 public:
  Volley(const Rules& rules, const Outlook& outlook, const Worth& worth)
      : outlook_{outlook}, worth_{worth}, code_{rules}, answers_(outlook.prospects().size()) {
    for (int index = 0; index < std::ssize(answers_); ++index) {
      const Prospect& prospect = outlook.prospects()[index];
      for (const Target target : outlook.targets(prospect)) {
        hits_[target.square].push_back({index, prospect.layouts, target.kind});
      }
    }
  }

  /// Chooses that shot again, or for the first time, given the others. Says whether it changed.
  bool choose(int shot, std::span<const Square> squares) {
    std::optional<Square> before;
    if (shot < std::ssize(salvo_)) before = salvo_[shot];
    if (before) add(shot, *before, -1);
    std::vector<int> layouts_by_answer(code_.limit());
    for (int index = 0; index < std::ssize(answers_); ++index) {
      layouts_by_answer[answers_[index]] += outlook_.prospects()[index].layouts;
    }
    std::optional<Square> best;
    double most = 0;
    for (const Square square : squares) {
      if (square != before && std::ranges::count(salvo_, square) > 0) continue;
      const double worth = worth_.of_square[square.index()] +
                           (worth_.of_a_bit * bits_with(shot, square, layouts_by_answer));
      if (!best || worth > most) {
        best = square;
        most = worth;
      }
    }
    if (!before) salvo_.push_back(*best);
    add(shot, salvo_[shot] = *best, 1);
    return best != before;
  }

  [[nodiscard]] const std::vector<Square>& salvo() const { return salvo_; }

 private:
  struct Hit {
    int prospect;
    int layouts;
    int kind;
  };

  [[nodiscard]] unsigned answer_with(int shot, const Hit& hit, int times) const {
    return (answers_[hit.prospect] + (times * code_.part(shot, hit.kind))) % AnswerCode::kAnswers;
  }

  void add(int shot, Square square, int times) {
    for (const Hit& hit : hits_[square.index()])
      answers_[hit.prospect] = answer_with(shot, hit, times);
  }

  /// The entropy of the answer, if this shot is added.
  [[nodiscard]] double bits_with(int shot, Square square,
                                 std::vector<int> layouts_by_answer) const {
    for (const Hit& hit : hits_[square.index()]) {
      layouts_by_answer[answers_[hit.prospect]] -= hit.layouts;
      layouts_by_answer[answer_with(shot, hit, 1)] += hit.layouts;
    }
    double bits = 0;
    for (const int layouts : layouts_by_answer) {
      if (layouts == 0) continue;
      const double chance = static_cast<double>(layouts) / outlook_.layouts();
      bits -= chance * std::log2(chance);
    }
    return bits;
  }

  const Outlook& outlook_;
  const Worth& worth_;
  AnswerCode code_;
  std::array<std::vector<Hit>, Square::kCount> hits_;
  std::vector<unsigned> answers_;
  std::vector<Square> salvo_;
};

}  // namespace

std::vector<Square> best_salvo(const Rules& rules, const Outlook& outlook, const Worth& worth,
                               std::span<const Square> squares) {
  const int shots = std::min(rules.shots, static_cast<int>(squares.size()));
  Volley volley{rules, outlook, worth};
  for (int step = 0, settled = 0; step < kPasses * shots && settled < shots; ++step) {
    settled = volley.choose(step % shots, squares) ? 1 : settled + 1;
  }
  return volley.salvo();
}

}  // namespace fleetpost::sampling
