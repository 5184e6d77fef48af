"""A brand's way from the designers' kit to the card image, with no Rust on the PATH."""

import platform
import subprocess
from collections.abc import Iterator
from pathlib import Path

import look
from board import expect, wait_for
from card import come_up
from pi import Card, Pi, run

CREAM = bytes.fromhex("fff3d6")
LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 2"><rect width="8" height="2" fill="#0b5d3b"/></svg>'
# In seconds. On a busy host, the emulated Pi may take minutes to read a brand.
PATIENCE = 900


def edit(path: Path, old: str, new: str) -> None:
    expect(old in path.read_text(), f"{old} in {path}")
    path.write_text(path.read_text().replace(old, new))


def export(kit_archive: Path, folder: Path) -> Path:
    """Makes a kiosk's brand with a logo, and returns the folder for the card."""
    run("tar", "-xf", kit_archive, "-C", folder)
    kit = folder / "tic-tac-toe-design"

    def design(*arguments: str) -> None:
        done = subprocess.run(
            ["./tic-tac-toe-design", *arguments], cwd=kit, env={"PATH": "/usr/bin:/bin"}, capture_output=True, text=True
        )
        expect(done.returncode == 0, f"the kit to {arguments[0]}: {done.stdout}{done.stderr}")

    design("new", "railway")
    brand = kit / "railway"
    (brand / "assets").mkdir()
    (brand / "assets/Zoë's logo.svg").write_text(LOGO)
    logo = """Image { height: Sizes.logo; source: @image-url("assets/Zoë's logo.svg"); accessible-role: none; }"""
    edit(brand / "brand.slint", "Rectangle { height: 0; }", logo)
    edit(brand / "themes/mine.slint", "e9f0ff", CREAM.hex())
    edit(brand / "ships.toml", "# kiosk", 'languages = ["en"]\nkiosk')
    (brand / "settings.toml").write_text('start-mode = "two-players"\nrotate = 180\n')
    design("export", "railway", "--to", "panel", "out")
    return kit / "out/brand"


def resident(pi: Pi) -> str:
    status = pi.sh("cat /proc/$(cat /run/tic-tac-toe.game.pid)/status")
    now, most = (int(status.split(field)[1].split()[0]) // 1024 for field in ("VmRSS:", "VmHWM:"))
    return f"{now} MiB resident, {most} MiB at most"


def branded_card(dist: Path, folder: Path) -> Iterator[str]:
    image, kit = dist / "tic-tac-toe-pi.img.xz", dist / f"tic-tac-toe-design-linux-{platform.machine()}.tar.gz"
    expect(image.exists() and kit.exists(), "an image and a kit: run packaging/build-image and build-design-kit")
    card, brand = Card(image, folder), export(kit, folder)
    card.fat("mcopy", "-s", brand, "::")
    with Pi(card) as pi:
        visitor, seconds = come_up(pi, 180, PATIENCE)
        expect(visitor.screen.background == CREAM, f"the brand's colours: {card.read('BRAND-MISTAKES.txt')!r}")
        visitor.photograph("pi-brand")
        visitor.start()
        visitor.play(1, 5, 2, 9)
        visitor.tap(visitor.cell(3))
        visitor.see("the result", look.main_button)
        visitor.photograph("pi-brand-result")
    yield f"plays a round in an exported brand, with its settings; the first dashboard after {seconds:.0f} s"

    with Pi(card, has_shell=True) as pi:
        _, seconds = come_up(pi, 180, PATIENCE)
        yield f"the next start takes {seconds:.0f} s; {resident(pi)}"

    whole = (brand / "brand.slint").read_text()
    card.write("brand/brand.slint", whole.replace("logo.svg", "lgoo.svg").encode())
    with Pi(card, has_shell=True) as pi:
        visitor, seconds = come_up(pi, 0, PATIENCE)
        expect(visitor.screen.background != CREAM, "the built-in design")
        account = wait_for("BRAND-MISTAKES.txt", lambda: card.read("BRAND-MISTAKES.txt"))
        line = whole[: whole.index("logo.svg")].count("\n") + 1
        expect(f"\nbrand/brand.slint:{line}: ".encode() in account, f"the file and the line: {account!r}")
        yield f"names a broken brand's mistake, and plays the built-in design after {seconds:.0f} s; {resident(pi)}"

    card.fat("mdeltree", "::brand")
    with Pi(card) as pi:
        _, seconds = come_up(pi)
        wait_for("BRAND-MISTAKES.txt to go", lambda: not card.read("BRAND-MISTAKES.txt"))
    yield f"with the brand deleted, the dashboard after {seconds:.0f} s"
