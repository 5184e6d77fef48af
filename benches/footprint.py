#!/usr/bin/env python3
"""Compares desktop programs: time to a drawn window, resident memory, and CPU while idle.

    benches/footprint.py target/dist/tic-tac-toe /usr/games/sgt-unruly

The programs take turns on a private X server with a window manager and a session bus, and each
figure is the median of 20 runs after a warm-up. Needs Linux, Xvfb, openbox and dbus-daemon.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

RUNS = 20
WIDTH, HEIGHT = 1024, 768
IDLE_SECONDS = 1.0
# Turn title bars off, or one would be mistaken for the program's first frame.
NO_TITLE_BARS = """<openbox_config xmlns="http://openbox.org/3.4/rc">
<applications><application class="*"><decor>no</decor></application></applications>
</openbox_config>"""


def launch(stack: ExitStack, command: list[str], env: dict[str, str]) -> subprocess.Popen[str]:
    process = stack.enter_context(
        subprocess.Popen(
            command, env=env, text=True, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
    )
    stack.callback(process.terminate)
    return process


def first_line(process: subprocess.Popen[str]) -> str:
    return process.stdout.readline().strip() if process.stdout else ""


def shows_a_picture(screen: Path) -> bool:
    """A blank window has one or two colours; a drawn one has many, from its smoothed edges."""
    pixels = memoryview(screen.read_bytes()[-WIDTH * HEIGHT * 4 :]).cast("I")
    return len(set(pixels[::13])) >= 8


def wait_for_screen(screen: Path, drawn: bool) -> None:
    deadline = time.monotonic() + 20
    while shows_a_picture(screen) != drawn:
        if time.monotonic() > deadline:
            sys.exit("no window appeared" if drawn else "a window stayed open")
        time.sleep(0.001)


def cpu_seconds(process: Path) -> float:
    return sum(int(stat.read_text().split()[0]) for stat in process.glob("task/*/schedstat")) / 1e9


def measure(program: str, env: dict[str, str], screen: Path) -> tuple[float, float, float]:
    """Milliseconds to the first frame, resident MiB, and percent of a core while idle."""
    wait_for_screen(screen, drawn=False)
    with ExitStack() as stack:
        launched = time.perf_counter()
        process = Path("/proc", str(launch(stack, [program], env).pid))
        wait_for_screen(screen, drawn=True)
        first_frame = time.perf_counter() - launched

        time.sleep(IDLE_SECONDS)
        used = cpu_seconds(process)
        time.sleep(IDLE_SECONDS)
        idle = (cpu_seconds(process) - used) / IDLE_SECONDS
        pages = int((process / "statm").read_text().split()[1])
        return first_frame * 1e3, pages * os.sysconf("SC_PAGE_SIZE") / 2**20, idle * 100


def main(programs: list[str]) -> None:
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory())
        env = {"PATH": os.environ["PATH"], "HOME": home, "XDG_RUNTIME_DIR": home, "LANG": "C.UTF-8"}
        # Where Mesa is installed, GTK loads it, which would triple the memory of a GTK program.
        env["GDK_GL"] = "disable"
        server = ["Xvfb", "-displayfd", "1", "-nocursor", "-fbdir", home]
        server += ["-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
        env["DISPLAY"] = ":" + first_line(launch(stack, server, env))
        bus = launch(stack, ["dbus-daemon", "--session", "--print-address"], env)
        env["DBUS_SESSION_BUS_ADDRESS"] = first_line(bus)
        Path(home, "openbox.xml").write_text(NO_TITLE_BARS)
        launch(stack, ["openbox", "--config-file", f"{home}/openbox.xml"], env)
        time.sleep(1)

        screen = Path(home, "Xvfb_screen0")
        turns = [[measure(program, env, screen) for program in programs] for _ in range(RUNS + 1)]

    print("| Program | First frame | Resident | Idle CPU |\n|---|---|---|---|")
    for program, runs in zip(programs, zip(*turns[1:])):
        start, resident, idle = map(statistics.median, zip(*runs))
        print(f"| {Path(program).name} | {start:.0f} ms | {resident:.1f} MiB | {idle:.2f}% |")


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    main(sys.argv[1:])
