#!/usr/bin/env bash
# Runs each fuzzer in tests/fuzz with libFuzzer. Usage: fuzz.sh [SECONDS_EACH]
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/packages.sh clang-19 libclang-rt-19-dev
cmake -S . -B build-fuzz -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_BUILD_TYPE=RelWithDebInfo \
  -DFLEETPOST_SANITIZE=ON -DFLEETPOST_FUZZ=ON
for source in tests/fuzz/*.cpp; do
  name=$(basename "$source" .cpp)
  cmake --build build-fuzz --parallel "$(getconf _NPROCESSORS_ONLN)" --target "$name"
  mkdir -p "build-fuzz/corpus/$name"
  "build-fuzz/$name" -max_total_time="${1:-60}" -timeout=5 -artifact_prefix=build-fuzz/ \
    "build-fuzz/corpus/$name" tests/data/incoming examples
done
