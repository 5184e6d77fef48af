"""An input device that is made inside the board, since QEMU has only a pointer and a keyboard."""

from board import Board, expect, wait_for

SYN, KEY, ABS = 0, 1, 3

Event = tuple[int, int, int]


def bits(prefix: str, codes: list[int]) -> list[str]:
    """A set of codes in evemu's format."""
    mask = sum(1 << code for code in codes).to_bytes(8 * (max(codes) // 64 + 1), "little")
    return [f"{prefix} {mask[at : at + 8].hex(' ')}" for at in range(0, len(mask), 8)]


def lines(texts: list[str]) -> str:
    """A command that prints `texts`."""
    return "printf '%s\\n' " + " ".join(f"'{text}'" for text in texts)


class Device:
    def __init__(self, board: Board, name: str, abilities: list[str]) -> None:
        self.board = board
        description = ["# EVEMU 1.3", f"N: {name}", "I: 0018 0001 0001 0001", *abilities]
        search = f"grep -ls '{name}' /sys/class/input/event*/device/name | cut -d / -f 5"
        # The search would find the old device, or both, depending on how soon the new one appears.
        expect(not board.sh(search), f"the last {name} to have been unplugged")
        board.sh(f"{lines(description)} >/tmp/device.desc; evemu-device /tmp/device.desc >/dev/null & device=$!")
        self.node = "/dev/input/" + wait_for(name, lambda: board.sh(search))
        wait_for(f"udev to know the {name}", lambda: "USEC_INITIALIZED" in board.attempt(f"udevadm info {self.node}")[1])
        board.sh("udevadm settle")

    def wait_for_game(self) -> None:
        """Waits until a game that was already running has taken the device. Any event before that is lost."""
        is_open = f"ls -l /proc/$game/fd | grep -q '{self.node}$'"
        wait_for(f"the game to open {self.node}", lambda: self.board.attempt(is_open)[0] == 0)
        wait_for("the game to finish opening it", lambda: not self.board.is_game_busy())

    def unplug(self) -> None:
        self.board.sh("kill $device; wait $device; udevadm settle")

    def is_grabbed(self) -> bool:
        """Whether the device is grabbed. evemu tests this by grabbing it briefly, which would
        defeat a grab by the game at that moment."""
        return "grabbed" in self.board.attempt(f"timeout 2 evemu-record {self.node}")[1]

    def play(self, *frames: list[Event]) -> None:
        """Sends the frames 50 ms apart, timed inside the board."""
        events = [
            f"E: {1 + step * 0.05:.6f} {kind:04x} {code:04x} {value}"
            for step, frame in enumerate(frames)
            for kind, code, value in frame
        ]
        self.board.sh(f"{lines(events)} | evemu-play {self.node}")


class Keypad(Device):
    """Four arrows and Enter, as beside the screen of a ticket machine."""

    ENTER, UP, LEFT, RIGHT, DOWN = 28, 103, 105, 106, 108

    def __init__(self, board: Board) -> None:
        keys = [self.ENTER, self.UP, self.LEFT, self.RIGHT, self.DOWN]
        super().__init__(board, "Proof keypad", [*bits("B: 00", [SYN, KEY]), *bits("B: 01", keys)])

    def press(self, *keys: int) -> None:
        self.play(*([(KEY, key, value), (SYN, 0, 0)] for key in keys for value in (1, 0)))


class ArcadeStick(Device):
    """A stick and one button, on a cheap USB encoder whose axes run from 0 to 255."""

    ACROSS, DOWN, BUTTON = 0, 1, 0x120

    def __init__(self, board: Board) -> None:
        axes = [f"A: {axis:02x} 0 255 0 0 0" for axis in (self.ACROSS, self.DOWN)]
        kinds = [*bits("B: 00", [SYN, KEY, ABS]), *bits("B: 01", [self.BUTTON]), *bits("B: 03", [self.ACROSS, self.DOWN])]
        super().__init__(board, "Proof stick", [*kinds, *axes])
        self.play([(ABS, self.ACROSS, 127), (ABS, self.DOWN, 127), (SYN, 0, 0)])

    def push(self, axis: int, value: int) -> None:
        self.play(*([(ABS, axis, it), (SYN, 0, 0)] for it in (value, 127)))

    def press(self) -> None:
        self.play(*([(KEY, self.BUTTON, value), (SYN, 0, 0)] for value in (1, 0)))
