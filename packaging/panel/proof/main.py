"""Runs the checks on an emulated board. Start it with packaging/panel/prove."""

import argparse
import gzip
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import bare
import kiosk
import running
from board import MACHINES, SHELL, Board, Failure
from service import service

CHECKS = [*bare.CHECKS, *kiosk.CHECKS]
NAMES = [*(check.__name__ for check in CHECKS), "ultimate", "service"]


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


def prove(target: Path, arch: str, run: Path, rotation: int, names: list[str]) -> Iterator[str]:
    guest = target / "panel" / arch / "guest"
    make_disks(target, arch, guest, run)
    boot = partial(Board, arch, guest, run)
    if checks := [check for check in CHECKS if check.__name__ in names]:
        with boot(SHELL) as board:
            running.prepare(board)
            yield from (f"{check.__name__}: {check(board)}" for check in checks)
    if "ultimate" in names:
        with boot(SHELL, kiosk.SMALL_SCREEN) as board:
            running.prepare(board)
            yield f"ultimate: {kiosk.ultimate(board)}"
    if "service" in names:
        yield from (f"service: {finding}" for finding in service(boot, rotation))


def main() -> None:
    parser = argparse.ArgumentParser(prog="prove", usage="prove ARCH [--rotate DEGREES] [CHECK...]")
    parser.add_argument("target", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("arch", choices=MACHINES)
    parser.add_argument("checks", nargs="*", help=f"any of {', '.join(NAMES)}; by default all")
    parser.add_argument("--rotate", type=int, choices=[0, 90, 180, 270], default=0, help="for the service")
    options = parser.parse_intermixed_args()
    if unknown := set(options.checks) - set(NAMES):
        parser.error(f"there is no check {min(unknown)}: choose from {', '.join(NAMES)}")

    run = options.target / "panel" / options.arch / f"proof-{options.rotate}"
    shutil.rmtree(run, ignore_errors=True)
    began = time.monotonic()
    try:
        for finding in prove(options.target, options.arch, run, options.rotate, options.checks or NAMES):
            print(f"ok {time.monotonic() - began:4.0f} s  {finding}", flush=True)
    except Failure as failure:
        sys.exit(f"FAILED: {failure}\nSee serial.log and the last screen, dump.ppm, in {run}")
    finally:
        for disk in run.glob("*.img"):
            disk.unlink()
    print(f"The screen dumps are in {run}")


if __name__ == "__main__":
    main()
