"""The life of the card image in a Raspberry Pi: its first start, edits on a computer, and power cuts."""

import csv
import random
import re
import time
import tomllib
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

import look
from board import PATIENCE, expect, wait_for
from pi import BOOT, SHARED, SYSTEM, Card, Pi
from router import Router
from screen import Screen
from visitor import Visitor

CUTS = 20
PIN = "2468"
# A Tuesday. It is 9:30 in Berlin, but would be 8:30 without summer time.
SUMMER_MORNING = datetime(2027, 7, 6, 7, 30, tzinfo=UTC)


def settings(rotation: int | str, more: str = "") -> str:
    """The screen's rotation shows at a glance which settings are in force."""
    return f'rotate = {rotation}\nstart-mode = "two-players"\nstaff-pin = "{PIN}"\n{more}'


def visits(usage: bytes) -> int:
    return sum(int(row["visits"]) for row in csv.DictReader(usage.decode().splitlines()))


def is_black(screen: Screen) -> bool:
    return not screen.rgb.strip(b"\0")


def come_up(pi: Pi, rotation: int = 0, patience: float = PATIENCE) -> tuple[Visitor, float]:
    """Also returns the seconds from switching on to the game's first picture."""

    def shows_game() -> bool:
        screen = pi.dump(0)
        # A console's text would be on black, and so is half a picture, but that is soon whole.
        if not is_black(screen) and not any(screen.background):
            pi.pause(2)
            expect(any(pi.dump(0).background), "no text on the screen before the game")
        return any(screen.background)

    wait_for("the game", shows_game, patience)
    seconds = time.monotonic() - pi.switched_on
    visitor = Visitor(pi, rotation)
    visitor.see_dashboard()
    return visitor, seconds


def expect_copies(card: Card) -> None:
    for name in ("settings.toml", "usage.csv"):
        original = card.original(name)
        wait_for(f"a copy of {name} on the FAT partition", lambda: card.read(name) == original)


def first_start(card: Card) -> Iterator[str]:
    expect(b"staff-pin" in card.read("settings.toml") and b"usage.csv" in card.read("README.txt"), "a fresh card's files")
    router = Router(SUMMER_MORNING)
    with Pi(card, router) as pi:
        visitor, seconds = come_up(pi)
        yield f"the dashboard {seconds:.0f} s after switching on, with no text before it"
        wait_for("a question about the time", lambda: "NTP" in router.heard)
        visitor.start()
        while not look.has_result(visitor.screen):
            count = 9 - look.marks(visitor.screen).count(".")
            visitor.tap(visitor.cell(look.marks(visitor.screen).index(".") + 1))
            visitor.see("an answer", lambda it: look.has_result(it) or look.marks(it).count(".") == 7 - count)
        visitor.photograph("pi-result")
        wait_for("a visit on the card", lambda: b"\n2027-07-06,1," in card.read("usage.csv"))
    expect((card.folder / "heard.wav").read_bytes()[44:].strip(b"\0"), "a sound from the USB speaker")
    expect(router.heard == {"ARP", "DHCP", "NTP"}, f"only a lease and the time to be asked for: {router.heard}")
    yield "plays a round with sound, and counts the visit on the day that the network gave"


def edited_in_notepad(card: Card) -> Iterator[str]:
    text = settings(180, 'open-hours = “Tue 0:00-9:00”\ntime-zone = Berlin\ndark-seconds = 0\n')
    card.write("settings.toml.txt", text.replace("\n", "\r\n").encode("utf-16"))
    router = Router(SUMMER_MORNING, is_up=False)
    with Pi(card, router, has_shell=True) as pi:
        visitor, _ = come_up(pi, 180)
        start = visitor.see_dashboard()
        router.is_up = True
        wait_for("a dark screen outside opening hours", lambda: is_black(pi.dump(0)))
        visitor.tap(start)
        visitor.see_dashboard()
        yield "takes settings that Notepad saved; goes dark by Berlin's summer time, and wakes at a touch"

        sockets = pi.sh("cat /proc/net/tcp /proc/net/udp /proc/net/raw")
        expect(not re.search(r"^\s*\d+:", sockets, re.MULTILINE), f"no open port: {sockets}")
        expect(pi.attempt("touch /etc/probe")[0] != 0, "a read-only system")
        expect(not re.search("getty|login", pi.sh("ps")), "no login")
        accounts = [line.split(":") for line in pi.sh("cat /etc/passwd").splitlines()]
        expect(all(it[1] == "*" and not it[6].endswith("sh") for it in accounts), f"no password or shell: {accounts}")
        status = pi.sh("cat /proc/$(cat /run/tic-tac-toe.game.pid)/status")
        expect(not re.search(r"Uid:\s+0\s", status), "the game to run as its own user")
        resident = status.split("VmRSS:")[1].split()[0]
        expect_copies(card)
    expect(not card.read("settings.toml.txt") and not card.read("MISTAKES.txt"), "no stray file")
    yield f"no port, login, password or writable system; {resident} KiB resident"


def mistakes_and_damage(card: Card) -> Iterator[str]:
    card.write("settings.toml", settings("upside down").encode())
    with Pi(card) as pi:
        come_up(pi, 180)
        account = wait_for("MISTAKES.txt", lambda: card.read("MISTAKES.txt"))
    expect(b"line 1: bad value for rotate" in account, f"the line and the key: {account!r}")
    yield "names a mistake on the card, and keeps the last good value"

    card.scramble(SHARED, random.Random(1).randbytes(1 << 20))
    with Pi(card) as pi:
        come_up(pi, 180)
        expect_copies(card)
        wait_for("the other files", lambda: card.read("README.txt") and card.read("MISTAKES.txt"))
    yield "makes a ruined FAT partition anew, with the settings and the counts"


def press_in_staff_page(visitor: Visitor, times: int) -> None:
    """Each press saves the settings."""
    visitor.board.press(*look.KEYS_TO_ABOUT)
    dashboard = visitor.see("the focus on About", lambda screen: screen)
    visitor.board.hold("ret", seconds=3)
    pad = visitor.see("the PIN pad", lambda screen: screen != dashboard and screen)
    visitor.board.press(*PIN, "ret")
    visitor.see("the staff page", lambda screen: screen != pad and not look.main_button(screen))
    visitor.board.press(*look.KEYS_TO_HOURS_SWITCH, *["ret"] * times)


def power_cuts(card: Card) -> Iterator[str]:
    """The cuts come in turn during the start, just after a visit is counted, and while staff change
    a setting. Every start but the first kind goes on to the dashboard."""
    dice, rotation, counted, staff_saves = random.Random(1), 180, visits(card.original("usage.csv")), 0
    times: list[float] = []
    for cut in range(1, CUTS + 1):
        if cut % 3 == 1:
            rotation = 180 - rotation
            card.write("settings.toml", settings(rotation, f"# edit {cut}\n").encode())
        with Pi(card) as pi:
            if cut % 3 == 1:
                # The card is checked and its settings are taken in the middle part of the start.
                time.sleep(dice.uniform(0.3, 0.9) * min(times, default=20))
            else:
                visitor, seconds = come_up(pi, rotation)
                times.append(seconds)
                expect_copies(card)
                if cut % 3 == 2:
                    visitor.tap(visitor.see_dashboard())
                else:
                    press_in_staff_page(visitor, dice.randint(1, 4))
                time.sleep(dice.uniform(0, 1.5))
        kept = visits(card.original("usage.csv"))
        expect(max(counted, visits(card.read("usage.csv"))) <= kept <= counted + 1, f"cut {cut} to lose no count")
        counted = kept
        if cut % 3 != 1:
            saved = tomllib.loads(card.original("settings.toml").decode())
            expect((saved["rotate"], saved["staff-pin"]) == (rotation, PIN), f"cut {cut} to lose no setting: {saved}")
            staff_saves += "open-hours" in saved
    with Pi(card) as pi:
        come_up(pi, rotation)
        expect_copies(card)
        wait_for("MISTAKES.txt to go", lambda: not card.read("MISTAKES.txt"))
    expect(staff_saves and counted > 1, f"the cuts to have met some writing: {staff_saves}, {counted}")
    yield (
        f"comes up after each of {CUTS} power cuts, with its settings and {counted} visits; "
        f"the dashboard after {sorted(times)[len(times) // 2]:.0f} s (median), {min(times):.0f} s at best"
    )


def card(image: Path, run: Path) -> Iterator[str]:
    expect(image.exists(), "an image: run packaging/build-image")
    yield f"the image is {image.stat().st_size / 1e6:.0f} MB"
    card = Card(image, run)
    as_shipped = [card.bytes_of(partition) for partition in (BOOT, SYSTEM)]
    for stage in (first_start, edited_in_notepad, mistakes_and_damage, power_cuts):
        yield from stage(card)
    expect([card.bytes_of(partition) for partition in (BOOT, SYSTEM)] == as_shipped, "the system to be unchanged")
