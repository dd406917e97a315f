#include "game/time.hpp"

#include <gtest/gtest.h>

namespace fleetpost {
namespace {

using namespace std::chrono_literals;

TEST(Time, IsReadOnlyAsItIsWritten) {
  EXPECT_EQ(write_time(Time{951'827'696s}), "2000-02-29T12:34:56Z");
  EXPECT_EQ(read_time("2000-02-29T12:34:56Z"), Time{951'827'696s});
  for (const char* text : {"2001-02-29T12:34:56Z", "2000-02-29 12:34:56Z", "yesterday", ""}) {
    EXPECT_EQ(read_time(text), std::nullopt) << text;
  }
}

TEST(Time, WaitsAreGivenInTheirLargestUnit) {
  EXPECT_EQ(write_duration(-5min), "0 minutes");
  EXPECT_EQ(write_duration(61min), "1 hour");
  EXPECT_EQ(write_duration(100h), "4 days");
}

}  // namespace
}  // namespace fleetpost
