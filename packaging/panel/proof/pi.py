"""A Raspberry Pi 3 in QEMU, and its card as a computer's card reader sees it."""

import os
import struct
import subprocess
import time
from pathlib import Path

from board import Board, expect
from router import Router
from screen import Screen

SCREEN = (800, 480)
# Where QEMU keeps the Pi's picture.
FRAMEBUFFER = 0x3C100000
BOOT, SHARED, SYSTEM, STATE = range(4)
# QEMU has neither the Pi's 3D and HDMI hardware nor its power domains, and their drivers would hang.
NOT_EMULATED = "modprobe.blacklist=vc4,vchiq initcall_blacklist=bcm2835_pm_driver_init"
# Linux passes what follows the dashes to the first program, and boot/init starts that in place of init.
SHELL = '''-- /bin/sh -c "sh -i <>/dev/ttyAMA0 >&0 2>&0 & exec init"'''


def run(*command: str | Path, stdin: bytes | None = None) -> bytes:
    return subprocess.run(command, check=True, input=stdin, capture_output=True).stdout


class Card:
    """A card to which the image has just been written."""

    def __init__(self, image: Path, folder: Path) -> None:
        self.folder, self.path = folder, folder / "card.img"
        with self.path.open("wb") as card:
            subprocess.run(["xz", "--decompress", "--stdout", image], stdout=card, check=True)
        # QEMU takes only a card whose size is a power of two.
        os.truncate(self.path, 1 << self.path.stat().st_size.bit_length())
        self.act_as_firmware()

    def extent(self, partition: int) -> tuple[int, int]:
        """A partition's start and length in bytes, from the partition table."""
        with self.path.open("rb") as card:
            start, length = struct.unpack_from("<II", card.read(512), 454 + 16 * partition)
        return 512 * start, 512 * length

    def bytes_of(self, partition: int) -> bytes:
        start, length = self.extent(partition)
        with self.path.open("rb") as card:
            return os.pread(card.fileno(), length, start)

    def fat(self, tool: str, *arguments: str | Path, partition: int = SHARED, stdin: bytes | None = None) -> bytes:
        return run(tool, "-i", f"{self.path}@@{self.extent(partition)[0]}", *arguments, stdin=stdin)

    def read(self, name: str) -> bytes:
        """A file on the FAT partition, or nothing if it can't be read."""
        try:
            return self.fat("mtype", f"::{name}")
        except subprocess.CalledProcessError:
            return b""

    def write(self, name: str, contents: bytes) -> None:
        self.fat("mcopy", "-o", "-", f"::{name}", stdin=contents)

    def scramble(self, partition: int, noise: bytes) -> None:
        with self.path.open("r+b") as card:
            os.pwrite(card.fileno(), noise, self.extent(partition)[0])

    def original(self, name: str) -> bytes:
        """A file on the journalled partition, as it is once the journal has been replayed."""
        copy = self.folder / "state.img"
        copy.write_bytes(self.bytes_of(STATE))
        check = subprocess.run(["e2fsck", "-p", copy], check=False, capture_output=True)
        expect(check.returncode <= 1, f"a sound journalled partition: {check.stdout!r}")
        return run("debugfs", "-R", f"cat {name}", copy)

    def act_as_firmware(self) -> None:
        """QEMU doesn't run the Pi's firmware, which loads Linux and tells it where the picture is."""
        self.fat("mcopy", "-o", "::vmlinuz", "::initramfs", self.folder, partition=BOOT)
        self.command_line = self.fat("mtype", "::cmdline.txt", partition=BOOT).decode().strip()
        tree = run("dtc", "-I", "dtb", stdin=self.fat("mtype", "::bcm2837-rpi-3-b.dtb", partition=BOOT))
        width, height = SCREEN
        additions = f"""/ {{
            chosen {{
                #address-cells = <1>; #size-cells = <1>; ranges;
                framebuffer {{
                    compatible = "simple-framebuffer"; reg = <{FRAMEBUFFER} {4 * width * height}>;
                    width = <{width}>; height = <{height}>; stride = <{4 * width}>; format = "a8r8g8b8";
                }};
            }};
            soc {{ serial@7e201000 {{ /delete-node/ bluetooth; }}; }};
        }};"""
        (self.folder / "pi.dtb").write_bytes(run("dtc", "-O", "dtb", stdin=tree + additions.encode()))


class Pi(Board):
    """It has a USB pointer, keyboard and speaker. Only with `has_shell` can it be looked into, which
    takes an option for Linux that the card doesn't have."""

    def __init__(self, card: Card, router: Router | None = None, has_shell: bool = False) -> None:
        folder, self.has_shell = card.folder, has_shell
        picture = [f"xres={SCREEN[0]}", f"yres={SCREEN[1]}", "bpp=32", "pixo=0"]
        machine = [
            *["qemu-system-aarch64", "-M", "raspi3b", "-drive", f"file={card.path},format=raw,if=sd"],
            *["-kernel", f"{folder}/vmlinuz", "-initrd", f"{folder}/initramfs", "-dtb", f"{folder}/pi.dtb"],
            *["-append", f"{card.command_line} {NOT_EMULATED} {SHELL if has_shell else ''}"],
            *(word for option in picture for word in ("-global", f"bcm2835-fb.{option}")),
            *["-device", "usb-tablet", "-device", "usb-kbd"],
            *["-audiodev", f"wav,id=room,path={folder}/heard.wav", "-device", "usb-audio,audiodev=room"],
        ]
        if router:
            machine += ["-netdev", f"socket,id=cable,fd={router.cable.fileno()}", "-device", "usb-net,netdev=cable"]
        self.switched_on = time.monotonic()
        super().__init__(machine, folder, [router.cable.fileno()] if router else [])

    def log_in(self) -> None:
        if self.has_shell:
            super().log_in()

    def dump(self, rotation: int) -> Screen:
        """Reads the picture from memory, because on this board QEMU's `screendump` can deadlock."""
        path, (width, height) = self.folder / "frame", SCREEN
        self.ask("pmemsave", val=FRAMEBUFFER, size=4 * width * height, filename=str(path))
        bgra, rgb = path.read_bytes(), bytearray(3 * width * height)
        for channel in range(3):
            rgb[channel::3] = bgra[2 - channel :: 4]
        (self.folder / "dump.ppm").write_bytes(b"P6\n%d %d\n255\n" % SCREEN + rgb)
        return Screen(width, height, bytes(rgb)).turned_back(rotation)

    def pause(self, seconds: float) -> None:
        time.sleep(seconds)

    def is_game_busy(self) -> bool:
        return False
