"""Checks of the tarball's binary on a bare system: its footprint, screens and input devices."""

import re

import look
from board import Board, expect, wait_for
from running import (
    CONSOLE,
    DRM,
    FONTCONFIG,
    GAME,
    MOST_RESIDENT_KIB,
    SAVING,
    command,
    complaints,
    expect_asleep,
    is_on_framebuffer,
    kibibytes,
    kiosk,
    running,
    unplugged,
)
from touchscreen import Touchscreen
from visitor import Visitor

LARGEST_BINARY = 14_000_000


def footprint(board: Board) -> str:
    size = int(board.sh(f"stat -c %s {GAME}"))
    expect(size <= LARGEST_BINARY, f"at most {LARGEST_BINARY} bytes, not {size}")
    libraries = board.sh(f"LD_TRACE_LOADED_OBJECTS=1 {GAME}")
    expect(not re.search("X11|xcb|wayland|dbus|GL|gbm|fontconfig", libraries), f"no desktop library: {libraries}")
    expect(board.attempt(f"grep -aqE '/(root|home)/[^ ]*[.]rs' {GAME}")[0] == 1, "no folder of the builder's")
    with running(board, command(SAVING)):
        visitor = Visitor(board)
        visitor.start()
        visitor.tap(visitor.cell(1))
        visitor.see("the computer's answer", lambda screen: "O" in look.marks(screen))
        expect(is_on_framebuffer(board), "the game to choose the framebuffer")
        lowest = int(board.sh(f"grep -m 1 {GAME} /proc/$game/maps").split("-")[0], 16)
        expect(lowest > 0x400000, f"ASLR to have moved the program from {lowest:#x}")
        resident, peak, own = (kibibytes(board, field) for field in ("VmRSS", "VmHWM", "RssAnon"))
        expect(resident <= MOST_RESIDENT_KIB, f"at most {MOST_RESIDENT_KIB} KiB resident, not {resident}")
        expect_asleep(board)
    return f"{size} bytes; {resident} KiB resident ({own} anonymous, peak {peak}); asleep for 5 s"


def no_arguments(board: Board) -> str:
    board.sh(f"{CONSOLE} release")
    with running(board, command()):
        visitor = Visitor(board)
        visitor.start()
        expect(not is_on_framebuffer(board), "the game to keep off a framebuffer that the console draws on")
        board.press("5")
        visitor.see("X in the middle, and an answer", lambda screen: re.fullmatch("(?=.*O)....X....", look.marks(screen)))
    board.sh(f"{CONSOLE} take")
    return "plays by pointer and keyboard with no home, fonts or writable folder, over a live console"


def touch(board: Board) -> str:
    glass = Touchscreen(board)
    for rotation, scale in [(0, 1), (90, 1), (180, 1), (270, 1), (90, 1.5)]:
        with running(board, kiosk(board, rotate=rotation, scale=scale)):
            visitor = Visitor(board, rotation, glass.tap)
            visitor.start()
            visitor.play(2)
            one, seven, nine = (visitor.on_glass(visitor.cell(number)) for number in (1, 7, 9))
            for first, second in [(0, 1), (1, 0)]:
                glass.play(glass.down(0, one), glass.down(1, nine), glass.up(first), glass.up(second))
            # A palm rests on one corner while a finger plays in the opposite one.
            glass.rest(1, seven)
            visitor.tap(visitor.cell(3))
            glass.play(glass.up(1))
            # A slow press is a tap.
            glass.rest(0, visitor.on_glass(visitor.cell(4)))
            glass.play(glass.up(0))
            visitor.see_marks(".XOX.....")
            # A finger that holds the edge blocks nothing.
            glass.play(glass.down(1, (0.99, 0.5)))
            visitor.play(5)
            glass.play(glass.up(1))
            visitor.saved("b1 c1 a2 b2")
            visitor.photograph(f"touch-{rotation}-at-{scale}")
    glass.unplug()
    return "a calibrated screen at each rotation and at scale 1.5; two fingers, a palm and a grip leave no mark"


def late_touchscreen(board: Board) -> str:
    with unplugged(board), running(board, command()):
        Visitor(board).see_dashboard()
        said = complaints(board)
        expect(len(said) == 1 and said[0].startswith("no input device"), f"one line about input: {said}")
        glass = Touchscreen(board)
        glass.wait_for_game()
        Visitor(board, touch=glass.tap).start()
        glass.unplug()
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
    board.sh("udevadm trigger -c remove -s input; udevadm settle")
    refused(kiosk(board), "can't take the keyboard")
    board.sh("udevadm trigger -c add -s input; udevadm settle")
    # A copy on DRM stands for a display server.
    for variables in ["", DRM]:
        with running(board, command(variables=variables)):
            Visitor(board).see_dashboard()
            refused(command(), "the screen is in use")
    return "one line each for no screen, a bad mode, no permission, a keyboard left to the console and a screen in use"


def fonts(board: Board) -> str:
    board.sh("mkdir -p /tmp/home/.fonts && cp /opt/fonts/*/*/DejaVuSans.ttf /tmp/home/.fonts")
    pictures = []
    for variables in ["", FONTCONFIG, f"{FONTCONFIG} HOME=/tmp/home"]:
        with running(board, kiosk(board, variables)):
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
    with running(board, kiosk(board, hide="/dev/dri")):
        visitor = Visitor(board)
        visitor.start()
        visitor.win()
    return "wins a round with no DRM"


def refused_framebuffer(board: Board) -> str:
    """Replaces /dev/fb0 with /dev/null, which Slint refuses just as it does an unsupported pixel
    format."""
    with running(board, f"unshare -m sh -c 'mount --bind /dev/null /dev/fb0 && exec {command(SAVING, FONTCONFIG)}'"):
        Visitor(board).start()
        said = complaints(board)
        expect(len(said) == 1 and said[0].startswith("trying DRM"), f"one line about DRM: {said}")
    return "goes over to DRM"


def repaints(board: Board) -> str:
    """Compares the framebuffer's partial repaints with DRM, which redraws every frame in full."""
    resident: dict[str, int] = {}
    for rotation, scale in [(0, 1), (90, 1.5)]:
        pictures = []
        for way, variables in {"the framebuffer": "", "DRM": DRM}.items():
            with running(board, kiosk(board, variables, rotate=rotation, scale=scale)):
                visitor = Visitor(board, rotation)
                visitor.start()
                expect(is_on_framebuffer(board) != bool(variables), f"the game to be on {way}")
                visitor.play(1, 5, 2, 9)
                resident.setdefault(way, kibibytes(board, "VmRSS"))
                pictures.append(visitor.screen)
        # Where the edge of a repainted area crosses a rounded corner, a pixel may be shaded differently.
        stray = sum(one != other for one, other in zip(pictures[0].rgb, pictures[1].rgb)) // 3
        expect(stray < 10, f"the same picture both ways, turned by {rotation} at scale {scale}: {stray} pixels differ")
    return f"four moves leave the same picture both ways; {resident['DRM']} KiB resident on DRM"


CHECKS = [
    footprint,
    no_arguments,
    touch,
    late_touchscreen,
    refusals,
    fonts,
    no_keymap,
    framebuffer,
    refused_framebuffer,
    repaints,
]
