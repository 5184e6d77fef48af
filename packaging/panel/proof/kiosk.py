"""Checks of a kiosk on the bare system: worn touchscreens, keys, being left alone, and its init script."""

import time

from board import Board, expect, wait_for
from running import CONSOLE, KIOSK_DATA, complaints, expect_asleep, kibibytes, kiosk, running
from screen import Screen
from touchscreen import Touchscreen
from uinput import Keypad
from visitor import Visitor

SMALL_SCREEN = (480, 272)
MOST_RESIDENT_AGAINST_MASTER_KIB = 26 * 1024
FRIENDS = "start-mode = two-players"


def stray_samples(board: Board) -> str:
    glass = Touchscreen(board)
    with running(board, kiosk(board, FRIENDS)):
        visitor = Visitor(board, touch=glass.tap)
        visitor.start()
        one, two, five = (visitor.on_glass(visitor.cell(number)) for number in (1, 2, 5))
        holding = [[(0, 0, 0)]] * 12
        glass.play(glass.down(0, two), glass.down(0, one), *holding, glass.up(0))
        visitor.see_marks("X........")
        glass.play(glass.down(0, five), *holding, glass.down(0, two), glass.up(0))
        visitor.see_marks("X...O....")
    glass.unplug()
    return "a tap whose first or last sample is in the next cell lands where the finger was"


def keys(board: Board) -> str:
    with running(board, kiosk(board, FRIENDS, "XKB_DEFAULT_LAYOUT=us XKB_DEFAULT_VARIANT=colemak")):
        visitor = Visitor(board)
        visitor.see_dashboard()
        # Back from Start Game to the first name. Colemak has Backspace on Caps Lock, an acute accent
        # on AltGr with its T, and its E where a US keyboard has K.
        for chord in ["ctrl-alt-caps_lock", *["shift-tab"] * 4, "alt_r-f", "k", "esc", "kp_enter"]:
            board.press(chord)
        visitor.see_change("the board")
        board.press("kp_5")
        match = visitor.saved(KIOSK_DATA, "b2")
        expect(match["lineup"]["first-name"] == "é", f"an accented name: {match}")
    return "Shift+Tab, a dead key and the keypad work, and Ctrl+Alt+CapsLock on Colemak doesn't quit"


def five_keys(board: Board) -> str:
    board.sh("udevadm trigger -c remove -s input; udevadm settle")
    keypad = Keypad(board)
    with running(board, kiosk(board, FRIENDS)):
        visitor = Visitor(board)
        visitor.see_dashboard()
        expect("no input device" not in str(complaints(board)), "the keypad to count as an input device")
        keypad.press(Keypad.ENTER)
        visitor.see_change("the board")
        keypad.press(Keypad.DOWN, Keypad.RIGHT, Keypad.ENTER)
        visitor.saved(KIOSK_DATA, "b2")
    keypad.unplug()
    board.sh("udevadm trigger -c add -s input; udevadm settle")
    return "plays with only arrows and Enter"


def left_alone(board: Board) -> str:
    def is_dark(screen: Screen) -> bool:
        """QEMU writes a line across a screen that has been blanked."""
        return not any(screen.row(screen.height // 4))

    with running(board, kiosk(board, "invite-seconds = 12; dark-seconds = 26; idle-seconds = 0; colour = red")):
        visitor = Visitor(board)
        start = visitor.on_glass(visitor.see_dashboard())
        wait_for("a round that plays itself", lambda: "O" in board.dump(0).marks())
        visitor.photograph("invitation")
        wait_for("a dark screen", lambda: is_dark(board.dump(0)))
        expect_asleep(board)
        visitor.touch(start)
        visitor.see_dashboard()
        time.sleep(1)
        visitor.see_dashboard()
        said = complaints(board)
        expect(any('unknown key "colour"' in line for line in said), f"the faulty setting in the log: {said}")
    return "invites, goes dark and sleeps; a touch on Start Game only wakes it"


def init_script(board: Board) -> str:
    """Installs as an ordinary user into an image that has BusyBox's init, then runs its script."""
    install = "setpriv --reuid=4242 --regid=4242 --clear-groups /run/tic-tac-toe-panel-*/install /tmp/root"
    board.sh("mkdir -p /tmp/root/etc/init.d /tmp/root/var && cp /etc/passwd /etc/group /tmp/root/etc")
    board.sh("touch /tmp/root/etc/init.d/rcS && chown -R 4242 /tmp/root && chmod 555 /tmp/root/var")
    listing = "find /tmp/root | sort; cat /tmp/root/etc/passwd /tmp/root/etc/group"
    before = board.sh(listing)
    expect(board.attempt(install)[0] == 1 and board.sh(listing) == before, "a failed install to change nothing")
    board.sh(f"chmod 755 /tmp/root/var && {install} && {CONSOLE} release")

    # The board lends the image its libraries and devices. Every command that BusyBox has is its own.
    board.sh("cd /tmp/root && mkdir bin tmp && chmod 1777 tmp && busybox --install -s bin")
    board.sh("cp /usr/bin/busybox /usr/bin/udevadm /usr/bin/kbd_mode usr/bin && cp -P /usr/lib/ld-* usr/lib")
    board.sh("ln -s usr/lib lib && ln -s /run var/run && cd /")
    lent = "/dev /proc /run /sys /usr/lib/*-linux-gnu*/ /usr/share/libinput /usr/share/X11"
    board.sh(f"for folder in {lent}; do mkdir -p /tmp/root$folder && mount --rbind $folder /tmp/root$folder; done")
    script = "PATH=/bin:/usr/bin /usr/sbin/chroot /tmp/root /etc/init.d/S90tic-tac-toe"

    board.sh(f"{script} start")
    visitor = Visitor(board)
    visitor.choose_two_players()
    visitor.start()
    visitor.play(5)
    visitor.saved("/tmp/root/var/lib/tic-tac-toe", "b2")
    game = board.sh("cat /run/tic-tac-toe.game.pid")
    expect(board.sh(f"stat -c %u /proc/{game}") != "0", "the game to run as its own user")
    board.sh(f"kill -KILL {game}")
    visitor.start("....X....")
    board.sh(f"{script} stop && ! busybox pidof tic-tac-toe && {CONSOLE} take")
    return "an ordinary user installs it; BusyBox's script starts it, restarts it and stops it"


def ultimate(board: Board) -> str:
    """It takes a board with a `SMALL_SCREEN`."""
    glass = Touchscreen(board)
    with running(board, kiosk(board, "start-game = ultimate; start-level = master")):
        visitor = Visitor(board, touch=glass.tap)
        start = visitor.see_dashboard()
        visitor.tap(start)
        visitor.see_change("the rules")
        visitor.tap(max(box for box in visitor.screen.boxes if box.colour == start.colour and box.width > box.height))
        # The board is a square on the left. One tap in its middle enlarges a board, and the next plays.
        middle = (SMALL_SCREEN[1] / SMALL_SCREEN[0] / 2, 0.5)
        for step in ["the board", "the middle board enlarged"]:
            visitor.see_change(step)
            time.sleep(1)
            glass.tap(middle)
        answered = f"grep -E '^played = .e5 [d-f][4-6].$' {KIOSK_DATA}/state.toml"
        wait_for("Master's answer", lambda: board.attempt(answered)[0] == 0)
        visitor.see("a still screen", bool)
        visitor.photograph("ultimate")
        peak = kibibytes(board, "VmHWM")
        expect(peak <= MOST_RESIDENT_AGAINST_MASTER_KIB, f"less than {peak} KiB resident")
    return f"plays Master by touch at {SMALL_SCREEN[0]}x{SMALL_SCREEN[1]}; {peak} KiB resident at its peak"


CHECKS = [stray_samples, keys, five_keys, left_alone, init_script]
