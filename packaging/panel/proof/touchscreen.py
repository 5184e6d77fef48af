"""A multi-touch screen made with uinput inside the board, because QEMU's tablet is only a pointer."""

import time

from board import Board, wait_for
from screen import Point

NAME = "Proof touchscreen"
RANGE = 4096
SYN, KEY, ABS = 0, 1, 3
BTN_TOUCH = 0x14A
X, Y, SLOT, MT_X, MT_Y, TRACKING_ID = 0x00, 0x01, 0x2F, 0x35, 0x36, 0x39
# It is wired upside down and uses half of its width, so touches land only if this is applied.
CALIBRATION = "2 0 -0.5 0 -1 1"

Event = tuple[int, int, int]


def description() -> list[str]:
    """The device in evemu's format."""

    def bits(prefix: str, codes: list[int]) -> list[str]:
        mask = sum(1 << code for code in codes).to_bytes(8 * (max(codes) // 64 + 1), "little")
        return [f"{prefix} {mask[at : at + 8].hex(' ')}" for at in range(0, len(mask), 8)]

    axes = {X: RANGE - 1, Y: RANGE - 1, SLOT: 9, MT_X: RANGE - 1, MT_Y: RANGE - 1, TRACKING_ID: 65535}
    is_direct = 1
    return [
        *["# EVEMU 1.3", f"N: {NAME}", "I: 0018 0001 0001 0001"],
        *bits("P:", [is_direct]),
        *bits("B: 00", [SYN, KEY, ABS]),
        *bits("B: 01", [BTN_TOUCH]),
        *bits("B: 03", list(axes)),
        *(f"A: {axis:02x} 0 {most} 0 0 0" for axis, most in axes.items()),
    ]


def lines(texts: list[str]) -> str:
    """A command that prints `texts`."""
    return "printf '%s\\n' " + " ".join(f"'{text}'" for text in texts)


class Touchscreen:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.fingers: set[int] = set()
        rule = f'ATTRS{{name}}=="{NAME}", ENV{{LIBINPUT_CALIBRATION_MATRIX}}="{CALIBRATION}"'
        board.sh(f"mkdir -p /run/udev/rules.d; {lines([rule])} >/run/udev/rules.d/99-touch.rules; udevadm control -R")
        board.sh(f"{lines(description())} >/tmp/touch.desc; evemu-device /tmp/touch.desc >/dev/null & touchscreen=$!")
        search = f"grep -l '{NAME}' /sys/class/input/event*/device/name | cut -d / -f 5"
        self.node = "/dev/input/" + wait_for("a touchscreen", lambda: board.sh(search))
        board.sh("udevadm settle")

    def unplug(self) -> None:
        self.board.sh("kill $touchscreen; wait $touchscreen; udevadm settle")

    def down(self, finger: int, at: Point) -> list[Event]:
        """`at` runs from 0 to 1 across and down the glass."""
        self.fingers.add(finger)
        x, y = round((at[0] + 0.5) / 2 * RANGE), round((1 - at[1]) * RANGE)
        contact = [(ABS, SLOT, finger), (ABS, TRACKING_ID, finger), (ABS, MT_X, x), (ABS, MT_Y, y)]
        return [*contact, (KEY, BTN_TOUCH, 1), (SYN, 0, 0)]

    def up(self, finger: int) -> list[Event]:
        self.fingers.remove(finger)
        return [(ABS, SLOT, finger), (ABS, TRACKING_ID, -1), (KEY, BTN_TOUCH, int(bool(self.fingers))), (SYN, 0, 0)]

    def play(self, *frames: list[Event]) -> None:
        """Sends the frames 50 ms apart, timed inside the board."""
        events = [
            f"E: {1 + step * 0.05:.6f} {kind:04x} {code:04x} {value}"
            for step, frame in enumerate(frames)
            for kind, code, value in frame
        ]
        self.board.sh(f"{lines(events)} | evemu-play {self.node}")

    def tap(self, at: Point, finger: int = 0) -> None:
        self.play(self.down(finger, at), self.up(finger))

    def rest(self, finger: int, at: Point) -> None:
        self.play(self.down(finger, at))
        time.sleep(2)
