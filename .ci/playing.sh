# shellcheck shell=bash
# How the scripts play on an X display. Whoever sources this has `eventually`, and the save's $data.
# shellcheck disable=SC2034,SC2154

# All that they know of the design. Keys count from the dashboard of a first start.
keys_to_first_name=(Tab Tab Tab Tab Tab Tab Tab Tab)
keys_to_exit=(Tab Tab Tab Tab Return)

# Has the dashboard open on Ada against a friend.
seat_two_players() {
    local lineup='mode = "two-players", level = "medium", first-mark = "X", first-name = "Ada"'
    lineup="lineup = { $lineup, second-name = \"\", computer-name = \"\" }"
    mkdir -p "$data"
    cat >"$data/state.toml" <<END
version = 2
explained = []
records = []

[setup]
board = "3x3x3"
two-player-mark = "X"
$lineup

[match]
board = "3x3x3"
early-ties = true
played = ""
undone = ""
assisted = false
recorded = false
banked = { first = 0, second = 0, ties = 0 }
$lineup

# end
END
}

# A line of a player's tallies.
one_win='^3x3x3 [0-9]+ 1 0 0'

save_has() { grep -qsE "$1" "$data/state.toml"; }
saved() { eventually "the save to match $1" save_has "$1"; }

# play PATTERN XDOTOOL_COMMAND...
# Makes a move again until the save shows it: the board may not be ready, and a second try is refused.
play() { eventually "the save to match $1" try_move "$@"; }
try_move() { save_has "$1" || { xdotool "${@:2}" sleep 0.3 && save_has "$1"; }; }
