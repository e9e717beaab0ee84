#!/usr/bin/env bash
# Builds the program, gathers it with its libraries and their licences, and makes the ZIP and the installer.
set -euo pipefail

prefix=/kept/prefix
build=$PWD/build-windows
folder=$build/Tilewright
libraries=("$prefix/bin" /usr/x86_64-w64-mingw32/lib "$(dirname "$(x86_64-w64-mingw32-g++-posix -print-libgcc-file-name)")")

[ -f "$build/build.ninja" ] || cmake --preset release -B "$build" --toolchain "$PWD/packaging/windows/mingw.cmake"
cmake --build "$build" --parallel "$(nproc)" --target tilewright tilewright_console
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")

# Copies a program or library, and then those that it loads and Windows does not have.
take() {
    install -D "$1" "$folder/$2"
    x86_64-w64-mingw32-strip "$folder/$2"
    local name found
    for name in $(x86_64-w64-mingw32-objdump -p "$1" | sed -n 's/^\tDLL Name: //p'); do
        found=$(find "${libraries[@]}" -maxdepth 1 -name "$name" -print -quit)
        [ -z "$found" ] || [ -e "$folder/$name" ] || take "$found" "$name"
    done
}

rm -rf "$folder"
take "$build/tilewright.exe" tilewright.exe
take "$build/tilewright.com" tilewright.com
for plugin in platforms/qwindows platforms/qoffscreen imageformats/qjpeg imageformats/qsvg iconengines/qsvgicon; do
    take "$prefix/plugins/$plugin.dll" "$plugin.dll"
done
cp -r scenarios docs README.md CHANGELOG.md "$folder"
cp LICENSE "$folder/LICENSE.txt"

licences=$folder/licences
cp -r "$prefix/licences" "$licences"
cp resources/fonts/*-licence.txt resources/icons/*-licence.txt "$licences"
cp /usr/share/doc/gcc-mingw-w64-base/copyright "$licences/gcc-runtime.txt"
cp /usr/share/doc/mingw-w64-common/copyright "$licences/mingw-w64.txt"
cp /usr/share/doc/libz-mingw-w64/copyright "$licences/zlib.txt"
cp /usr/share/doc/hyphen-de/copyright "$licences/german-hyphenation.txt"
cp /usr/share/doc/qt6-translations-l10n/copyright "$licences/qt6-translations.txt"
# Debian's notices only point to these.
for text in Apache-2.0 BSD CC0-1.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3 MPL-2.0; do
    cp "/usr/share/common-licenses/$text" "$licences/$text.txt"
done
{
    echo "Tilewright uses Qt under the GNU LGPL, version 3. You may replace its DLLs with builds of your own."
    echo "The libraries are built, unchanged, from these source packages of Debian $(cat /etc/debian_version):"
    basename --suffix=.dsc /usr/src/*.dsc
} >"$licences/README.txt"

name=tilewright-$version-windows
rm -f "$build"/tilewright-*-windows*
(cd "$build" && zip -qr "$name.zip" Tilewright)
find "$folder" -mindepth 1 -depth \( -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n' \) |
    tr / '\\' >"$build/removals.nsh"
makensis -V2 -DVERSION="$version" -DFOLDER="$folder" -DICON="$build/tilewright.ico" -DREMOVALS="$build/removals.nsh" \
    -DOUT="$build/$name-setup.exe" packaging/windows/installer.nsi
echo "build-windows/$name.zip"
echo "build-windows/$name-setup.exe"
