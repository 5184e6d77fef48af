# shellcheck shell=bash
# Helpers for playing on an X display. The caller must define `eventually`, and set $data to the
# save's folder.
# shellcheck disable=SC2034,SC2154

# The scripts' only knowledge of the design: the keys to press, starting from the dashboard at first
# launch.
keys_to_first_name=(Tab Tab Tab Tab Tab Tab Tab Tab)
keys_to_exit=(Tab Tab Tab Tab Return)

# Writes a save that opens the dashboard on Ada against a second player.
seat_two_players() {
    mkdir -p "$data"
    cat >"$data/records.jsonl" <<END
{"tic-tac-toe":4}
{"id":"19dfa8ffb6084e9b","at":1,"dashboard":{"game":"3x3x3","mode":"two-players","level":"medium","first-mark":"X","takes-turns":false,"length":"endless","seats":[{"typed":"Ada"},{"typed":""}],"open":"0"}}
END
}

one_win='"round":.*"winner":"x"'

# The save keeps a match's outdated lines for a while, so only the last one counts.
last_match() { grep -s '"match":' "$data/records.jsonl" | tail --lines 1 || true; }
save_has() { grep -qE "$1" < <(last_match; grep -sv '"match":' "$data/records.jsonl"); }
saved() { eventually "the save to match $1" save_has "$1"; }

# play PATTERN XDOTOOL_COMMAND...
# Repeats a move until the save matches PATTERN, because the board may not be ready at first.
# Repeating is safe, since the game refuses the same move twice.
play() { eventually "the save to match $1" try_move "$@"; }
try_move() { save_has "$1" || { xdotool "${@:2}" sleep 0.3 && save_has "$1"; }; }
