#!/usr/bin/env bash
# Runs the model's tests under wine, and holds the ZIP and the installer against the Linux build. Arguments go to ctest.
set -euo pipefail
cd "$(dirname "$0")/../.."

packaging/install-packages.sh xvfb xauth unzip jq poppler-utils imagemagick
[ -n "${UNDER_XVFB:-}" ] || UNDER_XVFB=1 exec xvfb-run --auto-servernum "$0" "$@"
packaging/build.sh tilewright

# The root sees this folder under the same name.
work=$(mktemp -d /tmp/tilewright-windows.XXXXXX)
trap 'rm -rf "$work"' EXIT
inside() { packaging/windows.sh run env WINEPREFIX="$work/wine" "$@"; }
wine() { inside sh -c 'wine "$@"; status=$?; wineserver --wait; exit $status' wine "$@"; }
linux() { build/tilewright "$@"; }
windows() { wine "$work/Tilewright/tilewright.com" "$@" | tr -d '\r'; }

failures=0
expect() {
    if [ -n "$2" ] && [ "$2" = "$3" ]; then
        echo "ok: $1: $2"
    else
        echo "FAILED: $1: got '$2', expected '$3'"
        failures=$((failures + 1))
    fi
}

wine wineboot --init
inside cmake --build build-windows --parallel "$(nproc)" --target model_tests
# A test that started wine's own programs would seem to run for as long as they do.
inside WINEPATH='/project/build-windows/Tilewright;/kept/prefix/bin' QT_PLUGIN_PATH=/kept/prefix/plugins \
    QT_FORCE_STDERR_LOGGING=1 sh -c 'wineserver --persistent=10; wineboot; "$@"; status=$?; wineserver --kill; exit $status' sh \
    ctest --test-dir build-windows --tests-regex '^model_' --parallel "$(nproc)" --output-on-failure "$@" ||
    failures=$((failures + 1))

unzip -q build-windows/tilewright-*-windows.zip -d "$work"
expect "the editor has no console" "$(inside x86_64-w64-mingw32-objdump -p "$work/Tilewright/tilewright.exe" |
    grep -o 'Windows [CG]UI')" "Windows GUI"

for game in "classic-island greedy 200" "districts-for-six greedy 20" "oil-springs greedy 40" "fog-voyage search 2" \
    "castle-lords greedy 200" "the-greenwood random 200" "return-of-the-king search 2"; do
    read -r name bots games <<<"$game"
    arguments=(playtest "scenarios/$name.yaml" --bots "$bots" --games "$games" --seed 7 --json)
    expect "$game" "$(windows "${arguments[@]}" | jq -c '[.wins, .mean_turns]')" \
        "$(linux "${arguments[@]}" | jq -c '[.wins, .mean_turns]')"
done

folder="$work/Mühle 日本"
mkdir "$folder"
convert -size 300x300 xc:red "$folder/rot é.png"
cat >"$folder/Übung.yaml" <<'YAML'
format: 1
game: carcassonne
title: Übung
sets: [base]
tiles: [{id: é, picture: {file: rot é.png}, features: [{kind: cloister}]}]
YAML
expect "names come out in UTF-8" "$(windows check "$folder/Übung.yaml" --json | jq -r .file)" "$folder/Übung.yaml"
for way in "windows linux" "linux windows"; do
    read -r writer reader <<<"$way"
    mkdir "$folder/$writer"
    for ending in yaml tilewright; do
        copy=$folder/$writer/copy.$ending
        "$writer" convert "$folder/Übung.yaml" "$copy" 2>/dev/null
        expect ".$ending from $writer has its picture on $reader" \
            "$("$reader" check "$copy" --json | jq -c '[.problems[].rule | select(. == "picture-missing")]')" "[]"
    done
done
expect "both write the same YAML" "$(cksum <"$folder/windows/copy.yaml")" "$(cksum <"$folder/linux/copy.yaml")"

windows export "$folder/Übung.yaml" -o "$folder/kit.pdf" --kit new --bleed 0 --marks none >/dev/null
expect "fonts that are embedded" "$(pdffonts "$folder/kit.pdf" | grep -E ' yes +\w+ +\w+ +[0-9]+ +[0-9]+$' |
    grep -oE 'Inter|Vollkorn' | sort -u | xargs)" "Inter Vollkorn"
pages=$(pdfinfo "$folder/kit.pdf" | sed -n 's/^Pages: *//p')
expect "a tile in mm" "$(pdftoppm -r 254 -f "$pages" "$folder/kit.pdf" |
    convert - -fuzz 20% -fill white +opaque red -trim -format '%[fx:round(w/10)] by %[fx:round(h/10)]' info:)" "45 by 45"

installed() {
    find "$work/wine/drive_c" \( -name 'Tilewright.lnk' -o -name 'tilewright.exe' -o -name 'Qt6*.dll' -o -name mine.yaml \) \
        -printf '%f\n' | grep -v '^Qt6[^C]\|Concurrent' | LC_ALL=C sort | xargs
}
wine build-windows/tilewright-*-windows-setup.exe /S
home=$(dirname "$(find "$work/wine/drive_c" -name uninstall.exe -path '*Tilewright*')")
expect "installed" "$(installed)" "Qt6Core.dll Tilewright.lnk tilewright.exe"
expect "the file type" "$(wine reg query 'HKCU\Software\Classes\.tilewright' /ve | grep -o Tilewright.Scenario)" \
    Tilewright.Scenario
expect "the installed program" "$(wine "$home/tilewright.exe" --version | tr -d '\r')" "$(linux --version)"
touch "$home/mine.yaml"
wine "$home/uninstall.exe" /S
expect "left after removal" "$(installed; ls "$home")" $'mine.yaml\nmine.yaml'
expect "registry entries left" "$(grep -ci 'Tilewright\.Scenario\|Uninstall..Tilewright' "$work/wine/user.reg")" 0

echo "$failures failed"
[ "$failures" -eq 0 ]
