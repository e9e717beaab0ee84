#!/usr/bin/env bash
# Builds the Debian package, as build/tilewright_<version>_<architecture>.deb.
set -euo pipefail
cd "$(dirname "$0")/.."

packaging/install-packages.sh dpkg-dev file
packaging/build.sh tilewright
cd build
exec cpack
