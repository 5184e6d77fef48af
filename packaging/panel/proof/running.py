"""Runs the tarball's binary on a bare system: a read-only root, udev and nothing else."""

import json
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager

from board import Board, expect, wait_for
from uinput import lines

GAME = "/run/tic-tac-toe"
DATA = "/tmp/data/tic-tac-toe"
SAVING = f"--data-dir {DATA}"
FONTCONFIG = "LD_LIBRARY_PATH=/opt/fontconfig"
CONSOLE = "/run/tic-tac-toe-panel-*/usr/lib/tic-tac-toe/console"
DRM = "SLINT_DRM_MODE=0"
MOST_RESIDENT_KIB = 18 * 1024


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


def kiosk(board: Board, variables: str = "", hide: str = "", **settings: object) -> str:
    """The command to run a kiosk. Unless `settings` differ, it starts on two players and has no
    idle timeouts."""
    settings = {"start_mode": "two-players", "idle_seconds": 0, "invite_seconds": 0, **settings}
    text = lines([f"{key.replace('_', '-')} = {json.dumps(value)}" for key, value in settings.items()])
    board.sh(f"mkdir -p /tmp/config/tic-tac-toe && {text} >/tmp/config/tic-tac-toe/settings.toml")
    return command("--kiosk", f"XDG_CONFIG_HOME=/tmp/config XDG_DATA_HOME=/tmp/data {variables}", hide=hide)


@contextmanager
def unplugged(board: Board) -> Iterator[None]:
    """Takes the board's own pointer and keyboard away."""
    driver = "/sys/bus/virtio/drivers/virtio_input"
    devices = board.sh(f"cd {driver} && echo virtio* && cd /")
    each = f"for device in {devices}; do echo $device >{driver}/{{}}; done; udevadm settle"
    board.sh(each.format("unbind"))
    try:
        yield
    finally:
        board.sh(each.format("bind"))


def expect_asleep(board: Board) -> None:
    def sleeps() -> bool:
        wakings = "cat /proc/$game/task/*/status | grep ctxt_switches"
        before = board.sh(wakings)
        time.sleep(5)
        return board.sh(wakings) == before

    wait_for("no thread to run for 5 s while nothing changes", sleeps)
