# shellcheck shell=bash
# Starts a private X server, sound server and Wine prefix for a test, all in the folder $work.
# Source it after debian.sh.
# shellcheck disable=SC2154

install_packages gcc-mingw-w64-x86-64-win32 imagemagick pulseaudio pulseaudio-utils unzip wine wine64 xdotool xvfb
rm -rf "$work" && mkdir -p "$work"
export LC_ALL=C.UTF-8 WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
export PULSE_SERVER=unix:$work/sound
trap 'wineserver --kill || true; jobs -p | xargs --no-run-if-empty kill 2>/dev/null || true' EXIT

photograph() { import -window root "$work/$1.png"; }

# eventually DESCRIPTION COMMAND...
# Retries the command until it succeeds.
eventually() {
    for _ in $(seq 150); do
        "${@:2}" &>/dev/null && return
        sleep 0.2
    done
    photograph failure
    die "expected $1: see $work"
}

windows() { xdotool search --onlyvisible --name "$1"; }
holds() { grep -qF -- "$1" "$2"; }

Xvfb -displayfd 3 -noreset -screen 0 1280x900x24 3>"$work/display" 2>/dev/null &
eventually "an X server" test -s "$work/display"
DISPLAY=:$(cat "$work/display") && export DISPLAY
HOME=$work XDG_RUNTIME_DIR=$work pulseaudio -n --exit-idle-time=-1 --load=module-null-sink \
    --load="module-native-protocol-unix auth-anonymous=1 socket=$work/sound" &>>"$work/log" &
eventually "a sound server" pactl info
wineboot --init &>>"$work/log"
# Rust's standard library needs this DLL, which Wine 8 lacks.
primitives=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
[[ -f $primitives ]] || x86_64-w64-mingw32-gcc -shared -o "$primitives" packaging/windows/random.c
