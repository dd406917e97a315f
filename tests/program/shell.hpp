#pragma once

// Runs the built program as a player would: from a shell, in a folder of its own.

#include <gmock/gmock.h>
#include <sys/wait.h>

#include <cstdlib>
#include <string>

#include "scratch.hpp"

namespace fleetpost::test {

struct Ran {
  int exit = 0;
  std::string out;
  std::string err;
};

class Shell : public testing::Test {
 protected:
  /// `fleetpost` is on the PATH, $SOURCE is the checkout and $BUILD is the build folder.
  Ran run(const std::string& script) {
    streams_.write("script", "set -eo pipefail\ncd '" + folder.path().string() +
                                 "'\nSOURCE='" SOURCE_FOLDER "' BUILD='" BUILD_FOLDER
                                 "'\nPATH=$BUILD:$PATH\n" +
                                 script + "\n");
    const std::string command =
        "cd '" + streams_.path().string() + "' && bash script </dev/null >out 2>err";
    const int status = std::system(command.c_str());
    return {WEXITSTATUS(status), file_text(streams_ / "out"), file_text(streams_ / "err")};
  }

  /// The output of a script that has to succeed.
  std::string output(const std::string& script) {
    const Ran ran = run(script);
    EXPECT_EQ(ran.exit, 0) << script << "\n" << ran.err;
    return ran.out;
  }

  /// Makes g.json, in the position of tests/data/incoming.
  void await_e5() {
    output(R"(
      fleetpost new g.json --me 'Alice Marlow <alice@example.org>' \
        --opponent 'Bob Tennant <bob@example.org>' --fleet "$SOURCE/tests/data/incoming/fleet.txt"
      echo 'Ships placed! You go first.' | fleetpost reply g.json --shot B2
      printf 'B2: MISS\nMy shot: H8\n' | fleetpost reply g.json --shot E5)");
  }

  Scratch folder;

 private:
  Scratch streams_;
};

}  // namespace fleetpost::test
