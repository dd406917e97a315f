#!/usr/bin/env bash
# Runs the fuzzers of tests/fuzz with libFuzzer. Usage: fuzz.sh [SECONDS_EACH [NAME...]]
set -euo pipefail
cd "$(dirname "$0")/.."
seconds=${1:-60}
names=("${@:2}")
((${#names[@]} > 0)) || names=(reading rules mail reveal fleet game_file)

# Short inputs are quick, and hold every form that a parser knows.
longest() {
  case $1 in
    game_file) echo 2048 ;;
    mail) echo 512 ;;
    reveal | fleet) echo 192 ;;
    *) echo 96 ;;
  esac
}

# Prints the first inputs, each followed by a NUL.
seeds() {
  case $1 in
    reading) grep -hv '^#' tests/data/wording/*.txt | sed 's/^/0/' | tr '\n' '\0' ;;
    rules) grep '^|' docs/rules.md | tr -d '`|' | tr '\n' '\0' ;;
    mail) find tests/data/incoming/mail -type f -size -4 -exec cat {} \; -printf '\0' ;;
    reveal | fleet) jq -j '(.opening, .reveal) | sub("^Rules: .*\n\n"; "") + "\u0000"' tests/data/audit/*.jsonl ;;
    game_file)
      jq -cj '.entries |= (.[:3] | map(del(.draft))), "\u0000"' tests/data/format-*/*.json
      ;;
  esac
}

scripts/packages.sh clang-19 libclang-rt-19-dev jq
cmake -S . -B build-fuzz -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_BUILD_TYPE=None \
  -DCMAKE_CXX_FLAGS='-O1 -gline-tables-only' -DFLEETPOST_SANITIZE=ON -DFLEETPOST_FUZZ=ON
for name in "${names[@]}"; do
  cmake --build build-fuzz --parallel "${JOBS:-$(getconf _NPROCESSORS_ONLN)}" --target "${name}_fuzzer"
  corpus=build-fuzz/corpus/$name
  mkdir -p "$corpus"
  count=0
  while IFS= read -rd '' seed; do
    printf %s "$seed" >"$corpus/seed-$count"
    ((++count))
  done < <(seeds "$name")
  ASAN_OPTIONS=malloc_context_size=0:detect_leaks=0 "build-fuzz/${name}_fuzzer" "$corpus" \
    -max_total_time="$seconds" -max_len="$(longest "$name")" -dict="tests/fuzz/words/$name.dict" \
    -timeout=10 -print_final_stats=1 -artifact_prefix="build-fuzz/$name-"
done
