"""The life of a panel: install the package, boot into the game under systemd, and lose power."""

from collections.abc import Callable, Iterator

from board import SHELL, SYSTEMD, Board, expect, wait_for
from running import MOST_RESIDENT_KIB, is_on_framebuffer
from visitor import Visitor

STATE = "/var/lib/tic-tac-toe"
# Letters that nothing else on the disk has.
NAME = "Qzxjvkw"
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
    board.sh(f"sed -i 's/^# start-mode.*/start-mode = \"two-players\"/; s/^# idle-s.*/idle-seconds = 0/' {SETTINGS}")
    board.sh(f"dpkg -i /mnt/*.deb && grep '^rotate = {rotation}' {SETTINGS} && mount -o remount,ro /")
    return "the .deb and the tarball install, and installing again keeps the settings"


def play(board: Board, rotation: int) -> Iterator[str]:
    visitor = Visitor(board, rotation)
    visitor.see_dashboard()
    process = unit(board, "MainPID")
    expect(board.sh(f"stat -c %U /proc/{process}") == "tic-tac-toe", "the game to run as its own user")
    expect(board.sh("cat /sys/module/kernel/parameters/consoleblank") == "0", "console blanking to be off")
    expect(is_on_framebuffer(board, process), "the game to be on the framebuffer")
    expect(board.sh("cat /proc/sys/kernel/sysrq") == "0", "SysRq to be off")
    as_game = f"nsenter --target {process} --mount setpriv --reuid=tic-tac-toe"
    board.sh(f"{as_game} cp {SETTINGS} {SETTINGS}.new && {as_game} mv -f {SETTINGS}.new {SETTINGS}")
    board.sh("systemd-analyze cat-config systemd/logind.conf | grep -x HandlePowerKey=ignore")
    visitor.type_name(NAME)
    board.sh("seq 1000 >/dev/tty1 && sleep 1")
    expect(board.dump(rotation) == visitor.screen, "the console's text to stay off the screen")
    visitor.photograph("dashboard")
    visitor.start()
    play_again = visitor.win(STATE)
    visitor.photograph("win")
    resident = int(board.sh(f"grep VmRSS /proc/{process}/status").split()[1])
    expect(resident <= MOST_RESIDENT_KIB, f"at most {MOST_RESIDENT_KIB} KiB resident, not {resident}")
    yield f"boots into the kiosk, where a visitor types a name and wins; {resident} KiB resident"

    visitor.tap(play_again)
    visitor.see_marks(".........")
    board.press("ctrl-alt-backspace", "ctrl-alt-delete", "ctrl-alt-f2", "ctrl-c", "ctrl-q", "power")
    visitor.play(5)
    expect(unit(board, "MainPID") == process, "no key to end the game")
    expect(board.sh("cat /sys/class/tty/tty0/active") == "tty1", "no key to switch the console")
    yield "no key quits, reboots or switches the console"

    visitor.saved("b2", STATE)
    board.sh(f"chvt 3 && kill -STOP {process}")
    wait_for("a restart", lambda: unit(board, "MainPID") not in ("0", process))
    visitor.start("....X....")
    process = unit(board, "MainPID")
    expect(unit(board, "NRestarts") == "1", "the watchdog to have left the running game alone")
    yield "starts again when it hangs, with another console in front"

    visitor.play(1, 9)
    visitor.saved("b2 a1 c3", STATE)
    # From here the game's own fsync must get the save to disk. Linux alone would wait five seconds
    # or more.
    wait_for("the game to finish writing", lambda: board.attempt(f"grep -q '^State:.[DR]' /proc/{process}/task/*/status")[0])


def recover(board: Board, rotation: int) -> Iterator[str]:
    visitor = Visitor(board, rotation)
    visitor.start("O...X...X")
    match = visitor.saved("b2 a1 c3", STATE)
    expect(match["banked"]["first"] == 1, f"the first round's win: {match}")
    yield "finds the round and the score after a power cut"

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
    disk = (board.folder / "root.img").read_bytes()
    expect(NAME[1:].encode() not in disk, "the visitor's name to be nowhere on the disk")
    yield "the visitor's name is in no block of the disk"
