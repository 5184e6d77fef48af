"""Checks of a kiosk on the bare system: worn touchscreens, keys, being left alone, and its init script."""

import re

import look
from board import Board, expect, wait_for
from running import CONSOLE, SAVING, command, complaints, expect_asleep, kibibytes, kiosk, running, unplugged
from screen import Screen
from touchscreen import Touchscreen
from uinput import ArcadeStick, Keypad
from visitor import Visitor

SMALL_SCREEN = (480, 272)
MOST_RESIDENT_AGAINST_MASTER_KIB = 26 * 1024


def stray_samples(board: Board) -> str:
    glass = Touchscreen(board)
    with running(board, kiosk(board)):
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
    # Colemak has Backspace on Caps Lock, an acute accent on AltGr with its T, and its E on a US K.
    colemak = "XKB_DEFAULT_LAYOUT=us XKB_DEFAULT_VARIANT=colemak"
    with running(board, kiosk(board, colemak)):
        visitor = Visitor(board)
        visitor.see_dashboard()
        board.press("ctrl-alt-caps_lock", "tab", "shift-tab", "kp_enter")
        visitor.see_marks(".........")
        board.press("kp_5")
        visitor.saved("b2")
    with running(board, command(SAVING, colemak)):
        visitor.see_dashboard()
        board.press(*look.KEYS_TO_OWN_NAME, "alt_r-f", "k", "esc")
        visitor.start()
        wait_for("an accented name on disk", lambda: "é" in visitor.save())
    return "Shift+Tab, a dead key and the keypad work, and Ctrl+Alt+CapsLock on Colemak doesn't quit"


def five_keys(board: Board) -> str:
    with unplugged(board):
        keypad = Keypad(board)
        with running(board, kiosk(board)):
            visitor = Visitor(board)
            visitor.see_dashboard()
            expect("no input device" not in str(complaints(board)), "the keypad to count as an input device")
            keypad.press(Keypad.ENTER)
            visitor.see_marks(".........")
            keypad.press(Keypad.DOWN, Keypad.RIGHT, Keypad.ENTER)
            visitor.saved("b2")
        keypad.unplug()
    return "plays with only arrows and Enter"


def arcade_stick(board: Board) -> str:
    with unplugged(board):
        stick = ArcadeStick(board)
        with running(board, kiosk(board, hide="/usr/share/X11")):
            visitor = Visitor(board)
            visitor.see_dashboard()
            expect("no input device" not in str(complaints(board)), "the stick to count as an input device")
            stick.press()
            visitor.see_marks(".........")
            stick.unplug()
            stick = ArcadeStick(board)
            stick.wait_for_game()
            for axis, value in [(stick.DOWN, 255), (stick.ACROSS, 255), (stick.ACROSS, 255), (stick.ACROSS, 0)]:
                stick.push(axis, value)
            stick.press()
            visitor.saved("b2")
            expect_asleep(board)
        stick.unplug()
    return "plays with a stick and one button, which may be plugged in again, and then sleeps"


def hidden_login(board: Board) -> str:
    """`cat` stands for a login prompt on the console. SysRq is on, and its B would reboot."""
    board.sh("echo 1 >/proc/sys/kernel/sysrq; cat /dev/tty1 >/tmp/heard & login=$!")
    wait_for("the login to open the console", lambda: "/dev/tty1" in board.attempt("ls -l /proc/$login/fd")[1])
    board.press("a", "ret")
    wait_for("the console to hear keys while no game runs", lambda: board.sh("cat /tmp/heard").endswith("a"))
    before = board.sh("wc -c </tmp/heard")
    with running(board, kiosk(board)):
        visitor = Visitor(board)
        visitor.start()
        board.press("alt-sysrq-b", "ctrl-alt-delete", "alt-f2", "5", "ret")
        visitor.saved("b2")
        # A keyboard that is plugged in later is grabbed too.
        keypad = Keypad(board)
        keypad.wait_for_game()
        wait_for("the keypad to be taken", keypad.is_grabbed)
        keypad.press(Keypad.RIGHT, Keypad.ENTER)
        visitor.saved("b2 c2")
        keypad.unplug()
    expect(board.sh("wc -c </tmp/heard; kill $login") == before, "the console to hear no key")
    expect(board.sh("cat /sys/class/tty/tty0/active") == "tty1", "no key to switch the console")
    return "no key reaches the console or SysRq, from a keyboard that comes later either"


def left_alone(board: Board) -> str:
    def is_dark(screen: Screen) -> bool:
        """Checks one row only, because QEMU writes a message across a blanked screen."""
        return not any(screen.row(screen.height // 4))

    with running(board, kiosk(board, invite_seconds=12, dark_seconds=26, colour="red")):
        visitor = Visitor(board)
        start = visitor.on_glass(visitor.see_dashboard())
        wait_for("a round that plays itself", lambda: "O" in look.marks(board.dump(0)))
        visitor.photograph("invitation")
        wait_for("a dark screen", lambda: is_dark(board.dump(0)))
        expect_asleep(board)
        visitor.touch(start)
        visitor.see_dashboard()
        said = complaints(board)
        expect(any("colour" in line for line in said), f"the faulty setting in the log: {said}")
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
    board.sh("echo 'start-mode = \"two-players\"' >>/tmp/root/etc/tic-tac-toe/settings.toml")

    # The image borrows the board's libraries and devices, but uses BusyBox for every command that
    # BusyBox has.
    board.sh("cd /tmp/root && mkdir bin tmp && chmod 1777 tmp && busybox --install -s bin")
    board.sh("rm -f bin/kbd_mode bin/chvt && chmod 755 var/lib/tic-tac-toe")
    board.sh("cp /usr/bin/busybox /usr/bin/udevadm usr/bin && cp -P /usr/lib/ld-* usr/lib")
    board.sh("ln -s usr/lib lib && ln -s /run var/run && cd /")
    lent = "/dev /proc /run /sys /usr/lib/*-linux-gnu*/ /usr/share/libinput /usr/share/X11"
    board.sh(f"for folder in {lent}; do mkdir -p /tmp/root$folder && mount --rbind $folder /tmp/root$folder; done")
    script = "PATH=/bin:/usr/bin /usr/sbin/chroot /tmp/root /etc/init.d/S90tic-tac-toe"

    board.sh(f"echo 1 >/proc/sys/kernel/sysrq && {script} start")
    visitor = Visitor(board)
    visitor.start()
    visitor.play(5)
    folder = "/tmp/root/var/lib/tic-tac-toe"
    visitor.saved("b2", folder)
    expect(board.sh(f"stat -c %a {folder}") == "700", "a folder that only the game can read")
    expect(board.sh("cat /proc/sys/kernel/sysrq") == "0", "SysRq to be off")
    pid = "cat /run/tic-tac-toe.game.pid"
    game = board.sh(pid)
    expect(board.sh(f"stat -c %u /proc/{game}") != "0", "the game to run as its own user")
    wait_for("a heartbeat", lambda: board.sh("cat /run/tic-tac-toe.alive"))
    board.sh(f"kill -STOP {game}")
    wait_for("a hung game to be killed", lambda: board.attempt(f"test -d /proc/{game}")[0])
    visitor.start("....X....")
    board.sh(f"{script} stop && ! busybox pidof tic-tac-toe && {CONSOLE} take")
    return "an ordinary user installs it; BusyBox's script starts it, restarts it when it hangs, and stops it"


def ultimate(board: Board) -> str:
    """Needs a board with a `SMALL_SCREEN`."""
    glass = Touchscreen(board)
    with running(board, kiosk(board, start_mode="against-computer", start_game="ultimate", start_level="master")):
        visitor = Visitor(board, touch=glass.tap)
        visitor.see_dashboard()

        def go_on() -> str:
            """The main button leads past the rules. Taps in the middle then enlarge a board, and play."""
            visitor.see("a still screen", bool)
            played: str = visitor.saved_match().get("played", "")
            if button := look.main_button(visitor.screen):
                visitor.tap(button)
                visitor.see("the next screen", lambda screen: look.main_button(screen) != button)
            elif not played:
                visitor.tap(look.middle_of_board(visitor.screen))
            return played

        wait_for("a move", go_on)
        wait_for("Master's answer", lambda: re.fullmatch("e5 [d-f][4-6]", visitor.saved_match().get("played", "")))
        visitor.see("a still screen", bool)
        visitor.photograph("ultimate")
        peak = kibibytes(board, "VmHWM")
        expect(peak <= MOST_RESIDENT_AGAINST_MASTER_KIB, f"less than {peak} KiB resident")
    glass.unplug()
    return f"plays Master by touch at {SMALL_SCREEN[0]}x{SMALL_SCREEN[1]}; {peak} KiB resident at its peak"


def five(board: Board) -> str:
    """Needs a board with a `SMALL_SCREEN`."""
    glass = Touchscreen(board)
    with running(board, kiosk(board, start_mode="against-computer", start_game="five", start_level="master")):
        visitor = Visitor(board, touch=glass.tap)
        visitor.tap(visitor.see_dashboard())
        visitor.see("the board", lambda screen: not look.main_button(screen))
        empty, middle = visitor.screen, look.middle_of_board(visitor.screen)
        visitor.tap(middle)
        visitor.see("the aim", lambda screen: screen != empty)
        visitor.photograph("five-aim")
        expect(not visitor.saved_match().get("played"), "a first tap that only aims")
        visitor.tap(middle)
        wait_for("Master's answer", lambda: re.fullmatch(r"h8 \w+", visitor.saved_match().get("played", "")))
        visitor.see("a still screen", bool)
        peak = kibibytes(board, "VmHWM")
        expect(peak <= MOST_RESIDENT_AGAINST_MASTER_KIB, f"less than {peak} KiB resident")
    glass.unplug()
    return f"a finger aims, a second tap plays, and Master answers; {peak} KiB resident at its peak"


ON_A_SMALL_SCREEN = [ultimate, five]
CHECKS = [stray_samples, keys, five_keys, arcade_stick, hidden_login, left_alone, init_script]
