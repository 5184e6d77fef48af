# shellcheck shell=bash
# Helpers for the scripts that drive the real binary on an X display. The binary is each script's
# first argument.
set -euo pipefail
binary=$1
folder=$(mktemp -d)
data=$folder game=
# shellcheck source=.ci/playing.sh
source "$(dirname "$0")/playing.sh"
# A job that has just ended is still listed, and can't be killed.
trap 'jobs -p | xargs --no-run-if-empty kill -KILL 2>/dev/null || true; rm -rf "$folder"' EXIT

fail() {
    echo "$(basename "$0"): $1" >&2
    cat "$folder/console" "$folder/records.jsonl" >&2
    exit 1
}

# Starts the game. The arguments are environment variables, or a command to run the game under.
# $flags holds the game's own flags.
start() {
    # shellcheck disable=SC2086
    env -u WAYLAND_DISPLAY -u DBUS_SESSION_BUS_ADDRESS PULSE_SERVER="unix:$folder/silence" "$@" \
        "$binary" --data-dir "$folder" ${flags---lang en} >"$folder/console" 2>&1 </dev/null &
    game=$!
    window=$(timeout 30 xdotool search --sync --all --onlyvisible --pid "$game" --name .)
    xdotool windowfocus --sync "$window"
    sleep 1
}

# eventually DESCRIPTION COMMAND...
# Retries the command until it succeeds. The timeout is long, to allow for a busy machine.
eventually() {
    local deadline=$((SECONDS + 90))
    while ((SECONDS < deadline)); do
        "${@:2}" && return
        sleep 0.1
    done
    fail "expected $1"
}

measures() { xdotool getwindowgeometry "$window" | grep -q "Geometry: $1$"; }

has_size() { eventually "a window of $1" measures "$1"; }

ends_quietly() {
    timeout 10 tail --pid "$game" -f /dev/null || fail "the game did not end"
    wait "$game" || fail "the game ended with status $?"
    [ ! -s "$folder/console" ] || fail "the game printed something"
}

quit() {
    kill -TERM "$game"
    ends_quietly
}
