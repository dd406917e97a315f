#!/usr/bin/env bash
# Builds everything and runs the tests. Usage: test.sh [BUILD_FOLDER [CMAKE_OPTION...]]
set -euo pipefail
cd "$(dirname "$0")/.."
folder=${1:-build}
jobs=$(getconf _NPROCESSORS_ONLN)

scripts/packages.sh jq zsh
cmake -S . -B "$folder" -DBUILD_TESTING=ON "${@:2}"
cmake --build "$folder" --parallel "$jobs"
ctest --test-dir "$folder" --parallel "$jobs" --output-on-failure --no-tests=error
