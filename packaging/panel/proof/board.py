"""An ARM board in QEMU: its power, its shell, its screen, a pointer and a keyboard."""

import json
import os
import re
import select
import socket
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Self, TypeVar

from screen import Point, Screen

MACHINES = {
    "aarch64": "qemu-system-aarch64 -M virt -cpu cortex-a53",
    "armv7": "qemu-system-arm -M virt,highmem=off -cpu cortex-a7",
}
# Generous, because emulation on a busy machine is slow. A passing check never waits this long.
PATIENCE = 180
ABSOLUTE_MAX = 0x7FFF
SHELL = "next=/bin/dash"
SYSTEMD = (
    "next=/lib/systemd/systemd systemd.debug_shell=ttyAMA0 systemd.mask=serial-getty@ttyAMA0.service "
    "systemd.show_status=0 systemd.unit=multi-user.target"
)

T = TypeVar("T")


class Failure(Exception):
    """The board did not do what it should."""


def expect(holds: object, claim: str) -> None:
    if not holds:
        raise Failure(f"expected {claim}")


def wait_for(what: str, look: Callable[[], T | None], patience: float = PATIENCE) -> T:
    deadline = time.monotonic() + patience
    while not (found := look()):
        expect(time.monotonic() < deadline, what)
        time.sleep(0.2)
    return found


class Board:
    """The board runs within a `with` block. Leaving the block cuts its power."""

    def __init__(self, machine: list[str], run: Path, lent: Sequence[int] = ()) -> None:
        """`machine` is QEMU's command, and `lent` the file descriptors that it names."""
        self.folder = run
        ours, theirs = socket.socketpair()
        command = [
            *machine,
            *["-display", "none", "-serial", "stdio", "-no-reboot"],
            *["-chardev", f"socket,id=qmp,fd={theirs.fileno()}", "-mon", "qmp,mode=control"],
        ]
        self.serial, console = socket.socketpair()
        with theirs, console:
            line = console.fileno()
            self.qemu = subprocess.Popen(command, stdin=line, stdout=line, pass_fds=[theirs.fileno(), *lent])
        self.monitor = ours.makefile("rw")
        self.log = (run / "serial.log").open("ab", buffering=0)

    def __enter__(self) -> Self:
        try:
            self.ask("qmp_capabilities")
            self.log_in()
        except BaseException:
            self.__exit__()
            raise
        return self

    def log_in(self) -> None:
        # Input sent before Linux has opened the serial port can jam it, so wait for the prompt.
        expect(self.read_until(r"# ", PATIENCE), "a shell")
        self.sh("stty -echo; PS1= PS2=; export PATH=/usr/sbin:/usr/bin SYSTEMD_PAGER= TERM=dumb")

    def __exit__(self, *_: object) -> None:
        self.qemu.kill()
        self.qemu.wait()
        self.log.close()

    def read_until(self, pattern: str, seconds: float) -> re.Match[str] | None:
        deadline = time.monotonic() + seconds
        heard = b""
        while select.select([self.serial], [], [], max(0, deadline - time.monotonic()))[0]:
            more = os.read(self.serial.fileno(), 65536)
            expect(more, "the board to stay on")
            self.log.write(more)
            heard += more
            if found := re.search(pattern, heard.decode(errors="replace").replace("\r", ""), re.DOTALL):
                return found
        return None

    def attempt(self, command: str) -> tuple[int, str]:
        """Runs a command as root. Returns its status and all that it printed."""
        self.log.write(f"\n$ {command}\n".encode())
        self.serial.sendall(f"echo '<'''begin; {{ {command}\n}} 2>&1; echo '<'''end $?'>'\n".encode())
        found = self.read_until(r"<begin\n(.*)<end (\d+)>", PATIENCE)
        if not found:
            raise Failure(f"expected `{command}` to finish")
        return int(found[2]), found[1].strip()

    def sh(self, command: str) -> str:
        status, output = self.attempt(command)
        expect(status == 0, f"`{command}` to succeed, but it gave {status}: {output}")
        return output

    def pause(self, seconds: float) -> None:
        """Sleeps inside the board. On a busy host, the board may not run at all during a sleep on
        the host."""
        self.sh(f"sleep {seconds}")

    def is_game_busy(self) -> bool:
        """Whether a thread of the game is running, ready to run, or waiting for the disk."""
        states = "for pid in $(busybox pidof tic-tac-toe); do grep -hs ^State: /proc/$pid/task/*/status; done"
        return bool(re.search(r"State:\s+[RD]", self.attempt(states)[1]))

    def ask(self, command: str, **arguments: Any) -> None:
        print(json.dumps({"execute": command, "arguments": arguments}), file=self.monitor, flush=True)
        for line in self.monitor:
            reply = json.loads(line)
            expect("error" not in reply, f"QEMU to {command}: {reply}")
            if "return" in reply:
                return
        raise Failure("expected the board to stay on")

    def dump(self, rotation: int) -> Screen:
        path = self.folder / "dump.ppm"
        self.ask("screendump", filename=str(path))
        return Screen.from_ppm(path.read_bytes()).turned_back(rotation)

    def click(self, at: Point) -> None:
        """`at` runs from 0 to 1 across and down the glass."""
        # In two steps, because the kernel drops a move to where the pointer already is.
        for short in (1, 0):
            move = [{"axis": axis, "value": round(part * ABSOLUTE_MAX) - short} for axis, part in zip("xy", at)]
            self.ask("input-send-event", events=[{"type": "abs", "data": data} for data in move])
        for down in (True, False):
            self.ask("input-send-event", events=[{"type": "btn", "data": {"button": "left", "down": down}}])
            # libinput treats a quicker click as switch bounce.
            self.pause(0.08)

    def hold(self, key: str, seconds: float) -> None:
        for down in (True, False):
            self.ask("input-send-event", events=[{"type": "key", "data": {"key": {"type": "qcode", "data": key}, "down": down}}])
            self.pause(seconds if down else 0)

    def press(self, *chords: str) -> None:
        """Presses each chord in turn. A chord such as `ctrl-alt-delete` is several keys
        together."""
        for chord in chords:
            self.ask("send-key", keys=[{"type": "qcode", "data": key} for key in chord.split("-")])
            time.sleep(0.3)


def virtual_board(arch: str, guest: Path, run: Path, init: str, size: tuple[int, int] = (800, 480)) -> Board:
    """QEMU's own board, which boots the system in `guest` and has the packages on a second disk."""
    machine = [
        *MACHINES[arch].split(),
        *["-m", "512", "-nic", "none"],
        *["-kernel", f"{guest}/kernel", "-initrd", f"{guest}/initramfs"],
        *["-append", f"console=ttyAMA0 loglevel=1 consoleblank=600 panic=-1 {init}"],
        *["-drive", f"file={run}/root.img,format=raw,if=virtio"],
        *["-drive", f"file={run}/packages.img,format=raw,if=virtio,readonly=on"],
        *["-device", f"virtio-gpu-pci,xres={size[0]},yres={size[1]}"],
        *["-device", "virtio-tablet-pci", "-device", "virtio-keyboard-pci"],
    ]
    return Board(machine, run)
