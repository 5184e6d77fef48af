"""The life of a panel: install the package, boot into the game under systemd, and lose power."""

import time
from collections.abc import Callable, Iterator

from board import SHELL, SYSTEMD, Board, expect, wait_for
from running import is_on_framebuffer
from visitor import Visitor

STATE = "/var/lib/tic-tac-toe"
SETTINGS = "/etc/tic-tac-toe/settings.toml"


def unit(board: Board, key: str) -> str:
    return board.sh(f"systemctl show --value -p {key} tic-tac-toe")


def install(board: Board, rotation: int) -> str:
    board.sh("mount -o remount,rw / && echo '/dev/vda / ext4 rw' >/etc/fstab")
    board.sh("dpkg -i /mnt/*.deb && dpkg --purge tic-tac-toe-panel")
    left = board.sh("find /etc /usr/bin /usr/lib/systemd /var -name '*tic-tac-toe*'")
    expect(not left, f"a purge to leave nothing: {left}")

    board.sh("mkdir -p /tmp/image/usr/lib/systemd && touch /tmp/image/usr/lib/systemd/systemd")
    board.sh("tar -xf /mnt/*.tar -C /tmp")
    tarball = "/tmp/tic-tac-toe-panel-*/install /tmp/image"
    board.sh(f"{tarball} && echo '# mine' >>/tmp/image{SETTINGS}")
    board.sh(f"{tarball} && grep '# mine' /tmp/image{SETTINGS} && grep ^tic-tac-toe: /tmp/image/etc/passwd")
    board.sh("test -L /tmp/image/etc/systemd/system/multi-user.target.wants/tic-tac-toe.service")

    board.sh(f"dpkg -i /mnt/*.deb && sed -i 's/^# rotate = 0/rotate = {rotation}/' {SETTINGS}")
    board.sh(f"dpkg -i /mnt/*.deb && grep '^rotate = {rotation}' {SETTINGS} && mount -o remount,ro /")
    return "the .deb and the tarball install, and installing again keeps the settings"


def play(board: Board, rotation: int) -> Iterator[str]:
    visitor = Visitor(board, rotation)
    visitor.choose_two_players()
    process = unit(board, "MainPID")
    expect(board.sh(f"stat -c %U /proc/{process}") == "tic-tac-toe", "the game to run as its own user")
    expect(board.sh("cat /sys/module/kernel/parameters/consoleblank") == "0", "console blanking to be off")
    expect(is_on_framebuffer(board, process), "the game to be on the framebuffer")
    visitor.type_name("Ada")
    visitor.see_dashboard()
    board.sh("seq 1000 >/dev/tty1 && sleep 1")
    expect(board.dump(rotation) == visitor.screen, "the console's text to stay off the screen")
    visitor.photograph("dashboard")
    visitor.start()
    visitor.win()
    visitor.photograph("win")
    match = visitor.saved(STATE, "a1 b2 b1 c3 c1")
    expect(match["lineup"]["first-name"] == "Ada", f"the typed name: {match}")
    resident = board.sh(f"grep VmRSS /proc/{process}/status").split()[1]
    yield f"boots into the kiosk, where Ada types her name and wins; {resident} KiB resident"

    visitor.tap(visitor.see("Play again", lambda screen: screen.accent_button()))
    visitor.see_marks(".........")
    for chord in ["ctrl-alt-backspace", "ctrl-alt-delete", "ctrl-alt-f2", "ctrl-c", "ctrl-q"]:
        board.press(chord)
    visitor.play(5)
    expect(unit(board, "MainPID") == process, "no key to end the game")
    expect(board.sh("cat /sys/class/tty/tty0/active") == "tty1", "no key to switch the console")
    yield "no key quits, reboots or switches the console"

    visitor.saved(STATE, "b2")
    board.sh(f"chvt 3 && kill -STOP {process}")
    wait_for("a restart", lambda: unit(board, "MainPID") not in ("0", process))
    visitor.start("....X....")
    expect(board.sh("cat /sys/class/tty/tty0/active") == "tty1", "the keys to go to no shell")
    expect(unit(board, "NRestarts") == "1", "the watchdog to have left the running game alone")
    yield "starts again when it hangs, and takes the keyboard from another console"

    visitor.play(1, 9)
    visitor.saved(STATE, "b2 a1 c3")
    # Time for the game's own sync. Linux, left to itself, would wait at least five seconds.
    time.sleep(1)


def recover(board: Board, rotation: int) -> Iterator[str]:
    visitor = Visitor(board, rotation)
    visitor.start("O...X...X")
    match = visitor.saved(STATE, "b2 a1 c3")
    expect(match["lineup"]["first-name"] == "Ada" and match["banked"]["first"] == 1, f"Ada's win: {match}")
    yield "finds the round, the name and the score after a power cut"

    expect(board.attempt(f"touch {STATE}/probe")[0] != 0, "a read-only root")
    visitor.play(3)
    visitor.photograph("read-only")
    board.sh("systemctl stop tic-tac-toe")
    journal = board.sh("journalctl -b -u tic-tac-toe -o cat")
    expect("starting version" in journal, f"a line with the version: {journal}")
    expect("can't save" in journal, f"a line about saving: {journal}")
    expect(unit(board, "Result") == "success", f"a clean stop: {journal}")
    expect(unit(board, "NRestarts") == "0", f"a start at the first try: {journal}")
    yield "plays on a read-only root, and stops cleanly"


def service(boot: Callable[[str], Board], rotation: int) -> Iterator[str]:
    with boot(SHELL) as board:
        yield install(board, rotation)
    with boot(SYSTEMD) as board:
        yield from play(board, rotation)
    # Without its fstab, systemd leaves the root as it found it: read-only.
    with boot(f"{SYSTEMD} fstab=no systemd.mask=systemd-remount-fs.service") as board:
        yield from recover(board, rotation)
