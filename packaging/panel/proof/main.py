"""Runs the checks on an emulated board. Start it with packaging/panel/prove."""

import argparse
import gzip
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import bare
import kiosk
import running
from board import MACHINES, SHELL, Board, Failure, virtual_board
from branded import branded_card
from card import card
from screen import Screen
from service import service

CHECKS = [*bare.CHECKS, *kiosk.CHECKS, *kiosk.ON_A_SMALL_SCREEN]
NAMES = [*(check.__name__ for check in CHECKS), "service", "card", "branded_card"]


def make_disks(target: Path, arch: str, guest: Path, run: Path) -> None:
    packages = run / "packages"
    packages.mkdir(parents=True)
    built = f"{target}/dist/tic-tac-toe-panel-{arch}"
    shutil.copy(f"{built}.deb", packages)
    (packages / "panel.tar").write_bytes(gzip.decompress(Path(f"{built}.tar.gz").read_bytes()))
    make = ["mke2fs", "-q", "-t", "ext4", "-d", f"{packages}", f"{run}/packages.img", "64M"]
    subprocess.run(make, check=True, stdout=subprocess.DEVNULL)
    subprocess.run(["cp", "--sparse=always", guest / "root.img", run], check=True)
    shutil.rmtree(packages)


def stages(
    boot: Callable[..., Board], stories: dict[str, Iterator[str]], names: list[str]
) -> Iterator[tuple[str, str | Failure]]:
    """What each check found. After a failure, the rest go on with a fresh board. Each of the
    `stories` boots boards of its own."""
    checks = [check for check in CHECKS if check.__name__ in names]
    while checks:
        is_small = checks[0] in kiosk.ON_A_SMALL_SCREEN
        try:
            with boot(SHELL, kiosk.SMALL_SCREEN) if is_small else boot(SHELL) as board:
                running.prepare(board)
                while checks and (checks[0] in kiosk.ON_A_SMALL_SCREEN) == is_small:
                    yield checks[0].__name__, checks[0](board)
                    del checks[0]
        except Failure as failure:
            yield checks.pop(0).__name__, failure
    for name in filter(names.__contains__, stories):
        try:
            yield from ((name, finding) for finding in stories[name])
        except Failure as failure:
            yield name, failure


def main() -> None:
    parser = argparse.ArgumentParser(prog="prove", usage="prove ARCH [--rotate DEGREES] [CHECK...]")
    parser.add_argument("target", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("arch", choices=MACHINES)
    parser.add_argument("checks", nargs="*", help=f"any of {', '.join(NAMES)}; by default all")
    parser.add_argument("--rotate", type=int, choices=[0, 90, 180, 270], default=0, help="for the service")
    options = parser.parse_intermixed_args()
    if unknown := set(options.checks) - set(NAMES):
        parser.error(f"there is no check {min(unknown)}: choose from {', '.join(NAMES)}")
    if {"card", "branded_card"} & set(options.checks) and options.arch != "aarch64":
        parser.error("the card image is for aarch64")

    run = options.target / "panel" / options.arch / f"proof-{options.rotate}"
    shutil.rmtree(run, ignore_errors=True)
    guest = run.parent / "guest"
    make_disks(options.target, options.arch, guest, run)
    boot = partial(virtual_board, options.arch, guest, run)
    stories = {"service": service(boot, options.rotate)}
    if options.arch == "aarch64":
        stories["card"] = card(options.target / "dist/tic-tac-toe-pi.img.xz", run)
        stories["branded_card"] = branded_card(options.target / "dist", run)
    began, failed = time.monotonic(), []
    try:
        for name, finding in stages(boot, stories, options.checks or NAMES):
            if isinstance(finding, Failure):
                failed.append(name)
                for dump in run.glob("dump.ppm"):
                    Screen.from_ppm(dump.read_bytes()).save_png(run / f"failed-{name}.png")
            verdict = "FAILED" if isinstance(finding, Failure) else "ok"
            print(f"{verdict} {time.monotonic() - began:4.0f} s  {name}: {finding}", flush=True)
    finally:
        for disk in run.glob("*.img"):
            disk.unlink()
    print(f"The screen dumps and serial.log are in {run}")
    if failed:
        sys.exit(f"These failed: {' '.join(failed)}")


if __name__ == "__main__":
    main()
