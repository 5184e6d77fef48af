"""All that the proof knows of the game's design. After a redesign, only this file changes.

To try it on a picture: convert PICTURE.png -depth 8 ppm:- | python3 look.py
"""

import sys
from collections import Counter

from screen import Box, Screen

# The face of the one main button on a screen, in the light theme.
MAIN_BUTTON = {bytes.fromhex("ffc933")}
# The keys that move from the main button of a kiosk's dashboard, with two players chosen, into the
# first name field.
KEYS_TO_FIRST_NAME = ["shift-tab"] * 8 + ["ret"]
# The same, to About, and then on the staff page to the switch for opening hours.
KEYS_TO_ABOUT = ["shift-tab"] * 10
KEYS_TO_HOURS_SWITCH = ["right"] * 4 + ["ret", "down"]
# The keys to the first name field on the dashboard at first launch when the game is not a kiosk.
KEYS_TO_OWN_NAME = ["tab"] * 8


def main_button(screen: Screen) -> Box | None:
    return max((box for box in screen.boxes if box.colour in MAIN_BUTTON and box.width > box.height), default=None)


def has_result(screen: Screen) -> bool:
    """The computer's face may have the main button's colour, but is far narrower than Play again."""
    button = main_button(screen)
    return button is not None and button.width > screen.width / 6


def cells(screen: Screen) -> list[Box] | None:
    """A 3x3 board is nine large patches that are about square and about equal."""
    least = min(screen.width, screen.height) / 6
    squares = [box for box in screen.boxes if box.width > least and 0.85 < box.width / box.height < 1.15]
    for model in squares:
        alike = [box for box in squares if 0.9 < box.width / model.width < 1.1]
        # The focus is a ring around a cell, with the same middle.
        alike = [box for box in alike if not any(box.centre == it.centre and it.width < box.width for it in alike)]
        if len(alike) == 9:
            return [box for row in (0, 3, 6) for box in sorted(alike[row : row + 3], key=lambda box: box.left)]
    return None


def marks(screen: Screen) -> str:
    """The board as nine characters, or nothing if there is no board."""

    def mark_in(cell: Box) -> str:
        """An X has ink in its middle. An O has none there, and some to each side."""
        x, y = cell.centre

        def is_inked(across: float) -> bool:
            pixel = screen.pixel(x + across * cell.width, y)
            return sum(abs(ink - paper) for ink, paper in zip(pixel, cell.colour)) > 150

        has_sides = all(any(is_inked(side * step / 50) for step in range(6, 19)) for side in (-1, 1))
        return "X" if is_inked(0) else "O" if has_sides else "."

    return "".join(map(mark_in, cells(screen) or []))


def middle_of_board(screen: Screen) -> Box:
    """On a sideways screen, any board is a square on the left."""
    return Box(0, 0, screen.height, screen.height, b"")


def letter_keys(screen: Screen) -> list[Box] | None:
    """The letter keys of the on-screen keyboard, from A to Z."""
    heights = Counter(box.height for box in screen.boxes)
    usual = max(heights, key=heights.__getitem__, default=0)
    keys = [box for box in screen.boxes if box.height == usual and box.width < 2 * usual]
    return keys if len(keys) >= 26 else None


if __name__ == "__main__":
    seen = Screen.from_ppm(sys.stdin.buffer.read())
    print(f"main button: {main_button(seen)}\nboard: {marks(seen)}\nletter keys: {len(letter_keys(seen) or [])}")
