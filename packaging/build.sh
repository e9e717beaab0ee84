#!/usr/bin/env bash
# Installs what a build needs and builds the named target in build/. Prints to standard error only.
set -euo pipefail
cd "$(dirname "$0")/.."

packaging/install-packages.sh g++ cmake ninja-build ccache mold pkgconf \
    qt6-base-dev qt6-svg-dev qt6-qpa-plugins qt6-wayland libgl-dev \
    libyaml-cpp-dev libfmt-dev libexpected-dev libqpdf-dev libzip-dev libcmark-gfm-dev libcmark-gfm-extensions-dev \
    libhyphen-dev hyphen-de qt6-l10n-tools qt6-translations-l10n

if [ ! -f build/build.ninja ]; then
    echo "Building Tilewright for the first time. On two cores the program takes four to eight minutes." >&2
    cmake --preset release >&2
fi
export NINJA_STATUS=${NINJA_STATUS:-'[step %f of %t, %e s] '}
cmake --build --preset release --parallel "$(nproc)" --target "$1" >&2
