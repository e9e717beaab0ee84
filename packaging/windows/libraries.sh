#!/usr/bin/env bash
# Builds for Windows each library that Debian ships only as source, unless its source and options are as last time.
set -euo pipefail

prefix=/kept/prefix
toolchain=/project/packaging/windows/mingw.cmake

# Takes a source package and CMake's options for it. TARGET and FOLDERS may narrow what is built and installed.
library() {
    local name=$1 work=/kept/work/$1 recipe
    shift
    recipe="$(echo /usr/src/"$name"_*.dsc) $*"
    [ "$(cat "$prefix/recipes/$name" 2>/dev/null)" != "$recipe" ] || return 0

    echo "Building $name for Windows" >&2
    mkdir -p /kept/work "$prefix/recipes"
    # A build that was cut short goes on where it stopped.
    if [ "$(cat "$work.recipe" 2>/dev/null)" != "$recipe" ]; then
        rm -rf "$work"
        dpkg-source --no-copy --no-check --extract /usr/src/"$name"_*.dsc "$work" >/dev/null
        echo "$recipe" >"$work.recipe"
    fi
    [ -f "$work/CMakeLists.txt" ] || cp "/project/packaging/windows/$name.cmake" "$work/CMakeLists.txt"
    cmake -S "$work" -B "$work/built" -G Ninja --toolchain "$toolchain" --install-prefix "$prefix" \
        --log-level=WARNING -Wno-dev -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=ON "$@"
    cmake --build "$work/built" --parallel "$(nproc)" --target "${TARGET:-all}"
    for folder in ${FOLDERS:-.}; do
        cmake --install "$work/built/$folder" --strip >/dev/null
    done
    install -D -m 644 "$work/debian/copyright" "$prefix/licences/$name.txt"
    echo "$recipe" >"$prefix/recipes/$name"
    rm -rf "$work" "$work.recipe"
}

qt=(-DQT_UNITY_BUILD=ON -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DQT_GENERATE_SBOM=OFF)

library libjpeg-turbo -DENABLE_STATIC=OFF -DWITH_SIMD=OFF -DWITH_TURBOJPEG=OFF
# Debian's source lacks wintab, which tablet events need.
library qt6-base "${qt[@]}" -DINPUT_opengl=no -DFEATURE_{tabletevent,sql,network,xml,dbus,pkg_config,vulkan}=OFF
library qt6-svg "${qt[@]}"
library fmtlib -DBUILD_SHARED_LIBS=OFF -DFMT_{DOC,TEST}=OFF
library tl-expected -DEXPECTED_BUILD_{TESTS,PACKAGE}=OFF
library yaml-cpp -DYAML_CPP_BUILD_{TESTS,TOOLS,CONTRIB}=OFF
library libzip -DBUILD_{TOOLS,REGRESS,OSSFUZZ,EXAMPLES,DOC}=OFF -DENABLE_{WINDOWS_CRYPTO,BZIP2,LZMA,ZSTD}=OFF
library cmark-gfm -DCMARK_{TESTS,STATIC}=OFF
library hyphen
# Its programs cannot be cross-built.
TARGET=libqpdf FOLDERS="libqpdf include" library qpdf -DBUILD_STATIC_LIBS=OFF -DUSE_IMPLICIT_CRYPTO=OFF -DREQUIRE_CRYPTO_NATIVE=ON
