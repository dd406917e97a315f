#!/usr/bin/env bash
# Times whole processes of build/fleetpost, as docs/speed.md reports them.
# Usage: benchmark.sh [GAMES_FOR_EACH_RULE_SET]
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/packages.sh hyperfine jq time
PATH=$PWD/build:$PATH
games=${1:-5}
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"

# Two copies play by --eml. Adds each reply's microseconds and peak KiB to $1.times, and keeps the
# game and the message of turns 10 and 30.
play() {
  rm -f 0.json 1.json
  fleetpost new 0.json --rules "$1" --me a@example.org --opponent b@example.org --eml >mail
  for ((count = 1; ; count++)); do
    if ((count == 20 || count == 60)); then
      cp 0.json "$1-$((count / 2)).json"
      cp mail "$1-$((count / 2)).eml"
    fi
    start=${EPOCHREALTIME/[.,]/}
    /usr/bin/time -o peak -f %M fleetpost reply $((count % 2)).json mail --eml >next 2>remarks
    echo "$((${EPOCHREALTIME/[.,]/} - start)) $(<peak)" >>"$1.times"
    if [[ ! -s next ]]; then break; fi
    mv next mail
  done
}

echo "reply, with the engine's shot, over $games games:"
for rules in small floyd classic; do
  for ((game = 0; game < games; game++)); do play "$rules"; done
  sort -n "$rules.times" | awk -v rules="$rules" '{ ms[NR] = $1 / 1000; if ($2 > peak) peak = $2 }
    END { printf "  %-8s median %5.1f ms, slowest %5.1f ms, peak %3.0f MB\n",
          rules, ms[int((NR + 1) / 2)], ms[NR], peak / 1000 }'
done

until [[ -e classic-30.json ]]; do play classic; done
for turn in 10 30; do
  cp "classic-$turn.json" game.json
  cp "classic-$turn.eml" raw.eml
  fleetpost reply game.json raw.eml --json >turn.json 2>remarks
  shot=$(jq -r '.state.us.unanswered[0] // "A1"' turn.json)
  jq -r '.read | "\(.answered.squares[0]): \(.answered.answer)\nMy shot: \(.shots[0])"' \
    turn.json >pasted.txt
  echo "in turn $turn of a classic game:"
  hyperfine --shell=none --warmup 5 --runs 100 --prepare "cp classic-$turn.json game.json" \
    --export-json times.json --style none 'fleetpost board game.json' \
    "fleetpost reply game.json pasted.txt --shot $shot" \
    "fleetpost reply game.json raw.eml --shot $shot" 2>remarks
  jq -r '.results[] | "  median \(.median * 10000 | round / 10) ms  \(.command)"' times.json
done
