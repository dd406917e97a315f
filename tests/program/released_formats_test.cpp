// The files in tests/data/format-N were written by a release. They must never be made again.

#include "shell.hpp"

namespace fleetpost::test {
namespace {

using testing::HasSubstr;

using ReleasedFormats = Shell;

TEST_F(ReleasedFormats, OpenWithAllTheirMovesAndTheSameVerdict) {
  struct Case {
    std::string file;
    std::string moves_and_hits;
    int verdict;
  };
  for (const auto& [file, moves_and_hits, verdict] : {
           Case{"format-1/classic-won.json", "[66,17,12]", 0},
           Case{"format-1/floyd-under-way.json", "[6,3,4]", 3},
           Case{"format-1/house-resigned.json", "[4,1,1]", 3},
           Case{"format-1/small-cheated.json", "[33,5,7]", 4},
           Case{"format-1/terminal-duel.json", "[4,1,1]", 3},
           Case{"format-2/classic-closed.json", "[5,2,0]", 3},
           Case{"format-2/floyd-under-way.json", "[4,1,5]", 3},
           Case{"format-2/small-rematch.json", "[24,7,6]", 0},
       }) {
    const std::string path = "\"$SOURCE\"/tests/data/" + file;
    EXPECT_EQ(output("fleetpost log --json " + path +
                     " | jq -c '[(.moves | length), .state.us.hits, .state.them.hits]'"),
              moves_and_hits + "\n")
        << file;
    EXPECT_EQ(run("fleetpost verify " + path).exit, verdict) << file;
  }
}

TEST_F(ReleasedFormats, PlayOnAndRevealWhatTheyCommittedTo) {
  for (const std::string format : {"format-1", "format-2"}) {
    output("cp \"$SOURCE\"/tests/data/" + format + "/floyd-under-way.json g.json");
    EXPECT_THAT(output(R"sh(
      hash=$(fleetpost log g.json --json | jq -r .state.us.commitment)
      fleetpost reply g.json --result 'no damage' --their-shot D4,E5,F6 >draft
      fleetpost resign g.json | fleetpost verify --hash "$hash")sh"),
                HasSubstr("Hash:    matches"))
        << format;
  }
}

TEST_F(ReleasedFormats, LoseNothingWhenSavedAgain) {
  const std::string kept =
      "jq -S 'del(.version, .entries[-1], .entries[].said, .entries[].asks)' g.json";
  output("cp \"$SOURCE/tests/data/format-1/house-resigned.json\" g.json");
  const std::string before = output(kept);
  output("fleetpost undo g.json");
  EXPECT_EQ(output(kept), before);
  EXPECT_EQ(output("jq -c '.entries[-2].said.questions' g.json"), "[{\"about\":\"conceded\"}]\n");
}

TEST_F(ReleasedFormats, OfVersion2KeepEveryFieldWhenSavedAgain) {
  for (const std::string name : {"classic-closed", "floyd-under-way", "small-rematch"}) {
    const std::string path = "\"$SOURCE\"/tests/data/format-2/" + name + ".json";
    output("cp " + path + " g.json; fleetpost undo g.json");
    EXPECT_EQ(output("jq -S 'del(.version, .entries[-1])' g.json"),
              output("jq -S 'del(.version, .entries[-1])' " + path))
        << name;
  }
}

}  // namespace
}  // namespace fleetpost::test
