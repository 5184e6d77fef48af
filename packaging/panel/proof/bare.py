"""Checks of the tarball's binary on a bare system: a read-only root, udev and nothing else."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager

from board import Board, expect, wait_for
from touchscreen import Touchscreen
from visitor import Visitor

LARGEST_BINARY = 12_000_000
MOST_RESIDENT_KIB = 16 * 1024
GAME = "/run/tic-tac-toe"
SAVING = "--data-dir /tmp/data"
FONTCONFIG = "LD_LIBRARY_PATH=/opt/fontconfig"
CONSOLE = "/run/tic-tac-toe-panel-*/usr/lib/tic-tac-toe/console"
DRM = "SLINT_DRM_MODE=0"


def prepare(board: Board) -> None:
    board.sh("tar -xf /mnt/*.tar -C /run && cp /run/tic-tac-toe-panel-*/usr/bin/tic-tac-toe /run")
    board.sh("/lib/systemd/systemd-udevd --daemon && udevadm trigger -c add -s input -s drm -s graphics")
    board.sh(f"udevadm settle && {CONSOLE} take")


def command(arguments: str = "", variables: str = "", groups: str = "video,input", hide: str = "") -> str:
    """Runs the game as a user with no account, home or environment, with the folder `hide` empty."""
    game = f"setpriv --reuid=4242 --regid=4242 --groups={groups} env -i {variables} {GAME} {arguments}"
    return f"unshare -m sh -c 'mount -t tmpfs none {hide} && exec {game}'" if hide else game


@contextmanager
def running(board: Board, game: str) -> Iterator[None]:
    """Every run ends with SIGTERM, which must give status 0 and leave the screen dark."""
    board.sh(f"rm -rf /tmp/data; {game} >/tmp/log 2>&1 </dev/null & game=$!")
    try:
        yield
    finally:
        status, _ = board.attempt("kill $game; wait $game")
        log = board.sh("cat /tmp/log")
    expect(status == 0, f"a clean stop, but the status is {status}: {log}")
    wait_for("the game's picture to go", lambda: not any(board.dump(0).background))


def complaints(board: Board) -> list[str]:
    return re.findall(r"^tic-tac-toe: (.*)", board.sh("cat /tmp/log"), re.MULTILINE)


def kibibytes(board: Board, field: str) -> int:
    return int(board.sh(f"grep {field} /proc/$game/status").split()[1])


def is_on_framebuffer(board: Board, process: str = "$game") -> bool:
    return "/dev/fb0" in board.sh(f"cat /proc/{process}/maps")


def footprint(board: Board) -> str:
    size = int(board.sh(f"stat -c %s {GAME}"))
    expect(size <= LARGEST_BINARY, f"at most {LARGEST_BINARY} bytes, not {size}")
    libraries = board.sh(f"LD_TRACE_LOADED_OBJECTS=1 {GAME}")
    expect(not re.search("X11|xcb|wayland|dbus|GL|gbm|fontconfig", libraries), f"no desktop library: {libraries}")
    with running(board, command(SAVING)):
        visitor = Visitor(board)
        visitor.start()
        visitor.tap(visitor.cell(1))
        visitor.see("the computer's answer", lambda screen: "O" in screen.marks())
        expect(is_on_framebuffer(board), "the game to choose the framebuffer")
        resident, peak, own = (kibibytes(board, field) for field in ("VmRSS", "VmHWM", "RssAnon"))
        expect(resident <= MOST_RESIDENT_KIB, f"at most {MOST_RESIDENT_KIB} KiB resident, not {resident}")

        time.sleep(1)
        wakings = "cat /proc/$game/task/*/status | grep ctxt_switches"
        before = board.sh(wakings)
        time.sleep(5)
        expect(board.sh(wakings) == before, "no thread to run while nothing changes")
    return f"{size} bytes; {resident} KiB resident ({own} anonymous, peak {peak}); asleep for 5 s"


def no_arguments(board: Board) -> str:
    board.sh(f"{CONSOLE} release")
    with running(board, command()):
        visitor = Visitor(board)
        visitor.choose_two_players()
        visitor.start()
        expect(not is_on_framebuffer(board), "the game to keep off a framebuffer that the console draws on")
        board.press("5")
        visitor.see_marks("....X....")
        visitor.play(1)
    board.sh(f"{CONSOLE} take")
    return "plays by pointer and keyboard with no home, fonts or writable folder, over a live console"


def touch(board: Board) -> str:
    glass = Touchscreen(board)
    for rotation, scale in [(0, 1), (90, 1), (180, 1), (270, 1), (90, 1.5)]:
        with running(board, command(f"{SAVING} --rotate {rotation} --scale {scale}")):
            visitor = Visitor(board, rotation, glass.tap)
            visitor.choose_two_players()
            visitor.start()
            visitor.play(2)
            one, seven, nine = (visitor.on_glass(visitor.cell(number)) for number in (1, 7, 9))
            for first, second in [(0, 1), (1, 0)]:
                glass.play(glass.down(0, one), glass.down(1, nine), glass.up(first), glass.up(second))
            # A palm rests on one corner while a finger plays in the opposite one.
            glass.rest(1, seven)
            visitor.tap(visitor.cell(3))
            glass.play(glass.up(1))
            glass.rest(0, nine)
            glass.play(glass.up(0))
            visitor.tap(visitor.cell(4))
            visitor.see_marks(".XOX.....")
            visitor.saved("/tmp/data", "b1 c1 a2")
            visitor.photograph(f"touch-{rotation}-at-{scale}")
    glass.unplug()
    return "a calibrated screen at each rotation and at scale 1.5; two fingers and a palm leave no mark"


def late_touchscreen(board: Board) -> str:
    board.sh("udevadm trigger -c remove -s input; udevadm settle")
    with running(board, command()):
        Visitor(board).see_dashboard()
        said = complaints(board)
        expect(len(said) == 1 and said[0].startswith("no input device"), f"one line about input: {said}")
        glass = Touchscreen(board)
        Visitor(board, touch=glass.tap).start()
        glass.unplug()
    board.sh("udevadm trigger -c add -s input; udevadm settle")
    return said[0]


def refusals(board: Board) -> str:
    def refused(game: str, cause: str) -> None:
        status, output = board.attempt(game)
        # Slint announces a screen that it has opened.
        said = [line for line in output.splitlines() if not line.startswith(("Using Software", "Rendering at"))]
        expect(status == 1 and len(said) == 1 and cause in said[0], f"one line with '{cause}': {output}")

    refused(command(hide="/dev"), "no screen")
    board.sh("mv /dev/fb0 /dev/hidden")
    refused(command(variables="SLINT_DRM_MODE=99"), "no usable screen")
    board.sh("mv /dev/hidden /dev/fb0")
    refused(command(groups="input"), 'group "video"')
    refused(command(groups="video"), 'group "input"')
    # A copy on DRM stands for a display server.
    for variables in ["", DRM]:
        with running(board, command(variables=variables)):
            Visitor(board).see_dashboard()
            refused(command(), "the screen is in use")
    return "one line each for no screen, a bad mode, no permission and a screen in use"


def fonts(board: Board) -> str:
    pictures = []
    for variables in ["", FONTCONFIG, f"{FONTCONFIG} XDG_DATA_HOME=/opt"]:
        with running(board, command(SAVING, variables)):
            visitor = Visitor(board)
            visitor.start()
            pictures.append(visitor.screen)
            expect(("libfontconfig" in board.sh("cat /proc/$game/maps")) == bool(variables), "the right libraries")
    expect(len(set(pictures)) == 1, "the same picture whatever fonts there are")
    expect("tic-tac-toe-font" not in board.sh("ls /tmp /run"), "no font left behind")
    return "the same picture with no fontconfig, with fontconfig but no font, and with both"


def no_keymap(board: Board) -> str:
    with running(board, command(hide="/usr/share/X11/xkb")):
        visitor = Visitor(board)
        visitor.see_dashboard()
        board.press("a")
        said = wait_for("a line about the keyboard", lambda: complaints(board))
        visitor.start()
    return said[0]


def framebuffer(board: Board) -> str:
    with running(board, command(SAVING, hide="/dev/dri")):
        visitor = Visitor(board)
        visitor.choose_two_players()
        visitor.start()
        visitor.win()
    return "wins a round with no DRM"


def repaints(board: Board) -> str:
    """DRM draws each frame whole, so it shows what the framebuffer's partial repaints must add up to."""
    resident: dict[str, int] = {}
    for rotation, scale in [(0, 1), (90, 1.5)]:
        pictures = []
        for way, variables in {"the framebuffer": "", "DRM": DRM}.items():
            with running(board, command(f"{SAVING} --rotate {rotation} --scale {scale}", variables)):
                visitor = Visitor(board, rotation)
                visitor.choose_two_players()
                visitor.start()
                expect(is_on_framebuffer(board) != bool(variables), f"the game to be on {way}")
                visitor.play(1, 5, 2, 9)
                resident.setdefault(way, kibibytes(board, "VmRSS"))
                pictures.append(visitor.screen)
        expect(len(set(pictures)) == 1, f"the same picture both ways, turned by {rotation} at scale {scale}")
    return f"four moves leave the same picture both ways; {resident['DRM']} KiB resident on DRM"


CHECKS = [footprint, no_arguments, touch, late_touchscreen, refusals, fonts, no_keymap, framebuffer, repaints]
