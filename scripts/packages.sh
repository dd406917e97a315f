#!/usr/bin/env bash
# Installs the Debian packages that are missing: those that a build needs, and any that are named.
set -euo pipefail

wanted=(g++ make cmake pkg-config libcli11-dev nlohmann-json3-dev libssl-dev libgmime-3.0-dev
  libgumbo-dev libgtest-dev libgmock-dev dpkg-dev file "$@")

if ! command -v apt-get >/dev/null; then
  echo "This is not Debian, so nothing is installed. See docs/install.md for what is needed." >&2
  exit 0
fi

missing=()
for package in "${wanted[@]}"; do
  if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed ]]; then
    missing+=("$package")
  fi
done
if ((${#missing[@]} == 0)); then exit 0; fi

apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
if ((EUID != 0)); then apt=(sudo "${apt[@]}"); fi
echo "Installing ${missing[*]}" >&2
"${apt[@]}" update >&2
"${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2
