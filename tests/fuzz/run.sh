#!/usr/bin/env bash
# Usage: tests/fuzz/run.sh yaml|game|xml|jcz|tilewright|jca [SECONDS [SEED_FOLDER...]]
# Fuzzes one reader, through to checking, saving, playing and drawing. It starts from the templates and packs, converted.
# Build first: cmake --preset asan && cmake --build --preset asan --target tilewright readers_fuzz
set -euo pipefail
cd "$(dirname "$0")/../.."

ending=$1
inputs=build-asan/fuzz/$ending
mkdir -p "$inputs"
export ASAN_OPTIONS=detect_leaks=0
for template in scenarios/*.yaml resources/packs/*/*.yaml tests/frozen/*.yaml; do
    # Each foreign format holds only one of the games.
    build-asan/tilewright convert "$template" "$inputs/$(basename "$template" .yaml).$ending" >/dev/null 2>&1 || true
done
exec build-asan/tests/readers_fuzz "--as=input.$ending" "-max_total_time=${2:-600}" -timeout=25 -rss_limit_mb=3000 \
    -detect_leaks=0 -print_final_stats=1 "-artifact_prefix=$inputs-" "$inputs" "${@:3}"
