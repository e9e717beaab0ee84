#!/usr/bin/env bash
# Builds everything and runs the tests. Arguments go to ctest, such as: -R catan
set -euo pipefail
cd "$(dirname "$0")/.."

# The print tests measure pages with Poppler and librsvg, and the importer's tests read the maps that Pioneers ships.
packaging/install-packages.sh poppler-utils librsvg2-bin pioneers-console-data
packaging/build.sh all
exec ctest --preset release --parallel "$(nproc)" "$@"
