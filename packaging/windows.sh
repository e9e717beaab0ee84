#!/usr/bin/env bash
# Cross-builds Tilewright for Windows, as a portable ZIP and an installer in build-windows/.
#   packaging/windows.sh test [CTEST ARGUMENTS]   also runs the model's tests and the packages under wine
#   packaging/windows.sh run COMMAND...           runs a command among the tools, such as: wine tilewright.exe
set -euo pipefail
cd "$(dirname "$0")/.."

# Cross-building Qt needs the same version of it on the host, so the tools live in a Debian root of their own.
suite=trixie
tools=(g++ g++-mingw-w64-x86-64-posix libz-mingw-w64-dev cmake ninja-build pkgconf ccache dpkg-dev
    qt6-base-dev qt6-svg-dev nsis zip librsvg2-bin icoutils wine wine64 qt6-l10n-tools qt6-translations-l10n hyphen-de)
sources=(qt6-base qt6-svg fmtlib tl-expected yaml-cpp libzip libjpeg-turbo qpdf cmark-gfm hyphen)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/tilewright/windows
root=$cache/root
recipe="$suite ${tools[*]} ${sources[*]}"

packaging/install-packages.sh mmdebstrap uidmap bubblewrap debian-archive-keyring
mkdir -p "$cache/kept" build-windows

if [ "$(cat "$root/recipe" 2>/dev/null)" != "$recipe" ]; then
    echo "Fetching the tools and sources into $root" >&2
    rm -rf "$root"
    mkdir -p "$root/project" "$root/kept"
    # shellcheck disable=SC2016
    mmdebstrap --variant=apt --include="${tools[*]}" \
        --customize-hook='sed -i "p; s/^deb /deb-src /" "$1/etc/apt/sources.list"' \
        --chrooted-customize-hook="cd /usr/src && apt-get update -qq && apt-get source -qq --download-only ${sources[*]}" \
        "$suite" | tar --extract --directory="$root" --exclude='./dev/*'
    echo "$recipe" >"$root/recipe"
fi

inside() {
    bwrap --ro-bind "$root" / --dev /dev --proc /proc --bind /tmp /tmp --tmpfs /run \
        --bind "$cache/kept" /kept --bind "$PWD" /project --chdir /project \
        --clearenv --setenv PATH /usr/bin --setenv HOME /kept --setenv LANG C.UTF-8 --setenv WINEDEBUG -all --setenv XDG_RUNTIME_DIR /run \
        --setenv DISPLAY "${DISPLAY:-}" --setenv XAUTHORITY "${XAUTHORITY:-}" "$@"
}

case ${1:-build} in
build | test)
    inside packaging/windows/libraries.sh
    inside packaging/windows/package.sh
    [ "${1:-}" != test ] || exec packaging/windows/test.sh "${@:2}"
    ;;
run) inside "${@:2}" ;;
*)
    echo "Usage: packaging/windows.sh [test [CTEST ARGUMENTS] | run COMMAND...]" >&2
    exit 2
    ;;
esac
