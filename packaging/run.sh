#!/usr/bin/env bash
# Builds Tilewright if need be and runs it with the given arguments, from the caller's folder.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

"$root/packaging/build.sh" tilewright </dev/null
exec "$root/build/tilewright" "$@"
