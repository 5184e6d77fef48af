"""A multi-touch screen, because QEMU's tablet is only a pointer."""

from board import Board
from screen import Point
from uinput import ABS, KEY, SYN, Device, Event, bits, lines

NAME = "Proof touchscreen"
RANGE = 4096
BTN_TOUCH = 0x14A
X, Y, SLOT, MT_X, MT_Y, TRACKING_ID = 0x00, 0x01, 0x2F, 0x35, 0x36, 0x39
# The simulated screen is upside down and uses half of its width, so touches land correctly only if
# this calibration is applied.
CALIBRATION = "2 0 -0.5 0 -1 1"


def abilities() -> list[str]:
    axes = {X: RANGE - 1, Y: RANGE - 1, SLOT: 9, MT_X: RANGE - 1, MT_Y: RANGE - 1, TRACKING_ID: 65535}
    is_direct = 1
    return [
        *bits("P:", [is_direct]),
        *bits("B: 00", [SYN, KEY, ABS]),
        *bits("B: 01", [BTN_TOUCH]),
        *bits("B: 03", list(axes)),
        *(f"A: {axis:02x} 0 {most} 0 0 0" for axis, most in axes.items()),
    ]


class Touchscreen(Device):
    def __init__(self, board: Board) -> None:
        self.fingers: set[int] = set()
        rule = f'ATTRS{{name}}=="{NAME}", ENV{{LIBINPUT_CALIBRATION_MATRIX}}="{CALIBRATION}"'
        board.sh(f"mkdir -p /run/udev/rules.d; {lines([rule])} >/run/udev/rules.d/99-touch.rules; udevadm control -R")
        super().__init__(board, NAME, abilities())

    def down(self, finger: int, at: Point) -> list[Event]:
        """`at` runs from 0 to 1 across and down the glass. A finger that is down already moves there."""
        self.fingers.add(finger)
        x, y = round((at[0] + 0.5) / 2 * RANGE), round((1 - at[1]) * RANGE)
        contact = [(ABS, SLOT, finger), (ABS, TRACKING_ID, finger), (ABS, MT_X, x), (ABS, MT_Y, y)]
        return [*contact, (KEY, BTN_TOUCH, 1), (SYN, 0, 0)]

    def up(self, finger: int) -> list[Event]:
        self.fingers.remove(finger)
        return [(ABS, SLOT, finger), (ABS, TRACKING_ID, -1), (KEY, BTN_TOUCH, int(bool(self.fingers))), (SYN, 0, 0)]

    def play(self, *frames: list[Event]) -> None:
        super().play(*frames)
        # Any sooner after a finger has lifted, the next would be taken for a bounce.
        self.board.pause(0.1)

    def tap(self, at: Point, finger: int = 0) -> None:
        self.play(self.down(finger, at), self.up(finger))

    def rest(self, finger: int, at: Point) -> None:
        self.play(self.down(finger, at))
        self.board.pause(2)
