"""Someone at the panel, who finds the controls by looking at the screen."""

import time
import tomllib
from collections.abc import Callable
from string import ascii_lowercase
from typing import Any, TypeVar

from board import Board, expect, wait_for
from screen import Box, Point, Screen

T = TypeVar("T")


class Visitor:
    def __init__(self, board: Board, rotation: int = 0, touch: Callable[[Point], None] | None = None) -> None:
        self.board = board
        self.rotation = rotation
        self.touch = touch or board.click
        self.screen = board.dump(rotation)

    def see(self, what: str, find: Callable[[Screen], T | None]) -> T:
        """Waits for a screen that has stopped moving, and on which `find` finds something."""

        def look() -> T | None:
            before, self.screen = self.screen, self.board.dump(self.rotation)
            return find(self.screen) if self.screen == before else None

        time.sleep(0.3)
        self.screen = self.board.dump(self.rotation)
        time.sleep(0.2)
        return wait_for(f"to see {what}", look)

    def see_change(self, what: str) -> None:
        before = self.screen
        self.see(what, lambda screen: screen != before)

    def photograph(self, name: str) -> None:
        self.board.dump(0).save_png(self.board.folder / f"{name}.png")

    def on_glass(self, box: Box) -> Point:
        across, down = box.centre[0] / self.screen.width, box.centre[1] / self.screen.height
        for _ in range(self.rotation // 90):
            across, down = 1 - down, across
        return across, down

    def tap(self, box: Box) -> None:
        self.touch(self.on_glass(box))

    def see_dashboard(self) -> Box:
        """Returns its main button, which is in the lower half if the picture is the right way up."""

        def main_button(screen: Screen) -> Box | None:
            button = screen.accent_button()
            return button if button and button.top > screen.height / 2 and not screen.cells() else None

        return self.see("the dashboard", main_button)

    def form(self) -> tuple[Box, list[Box]]:
        """The dashboard's choice of opponent, and the two name fields under it."""
        button = self.see_dashboard()
        wide = [box for box in self.screen.boxes if box.width > 2 * box.height]
        at_right = [box for box in wide if abs(box.right - button.right) <= 1]
        second_name = next(box for box in at_right if box.left > button.centre[0])
        opponent = next(box for box in wide if box.left < button.centre[0] < box.right)
        return opponent, [box for box in self.screen.boxes if box.top == second_name.top]

    def choose_two_players(self) -> None:
        opponent, _ = self.form()
        self.tap(Box(opponent.top, int(opponent.centre[0]), opponent.bottom, opponent.right, b""))
        self.see_change("two players chosen")

    def type_name(self, name: str) -> None:
        self.tap(self.form()[1][0])
        keys = self.see("the on-screen keyboard", Screen.letter_keys)
        for letter in name.lower():
            self.tap(keys[ascii_lowercase.index(letter)])
        done = self.see("Done", Screen.accent_button)
        self.photograph("keyboard")
        self.tap(done)

    def start(self, marks: str = ".........") -> None:
        """Presses Start Game or Continue."""
        self.tap(self.see_dashboard())
        self.see_marks(marks)

    def cell(self, number: int) -> Box:
        """Cells count from 1, in reading order."""
        return (self.screen.cells() or self.see("the board", Screen.cells))[number - 1]

    def play(self, *numbers: int) -> None:
        """Taps the cells for each player in turn, and sees each mark appear alone."""
        for number in numbers:
            marks = self.screen.marks()
            self.tap(self.cell(number))
            self.see_marks(marks[: number - 1] + "OX"[marks.count(".") % 2] + marks[number:])

    def win(self) -> None:
        """X takes the top row, which is then tinted and struck through."""
        self.play(1, 5, 2, 9)
        first, second, third, fourth = map(self.cell, (1, 2, 3, 4))
        self.tap(third)
        self.see("the result", Screen.accent_button)
        between = self.screen.pixel((first.right + second.left) / 2, first.centre[1])
        expect(between != self.screen.background, "a line through the top row")
        fills = [self.screen.pixel(cell.centre[0], cell.top + 4) for cell in (first, second, third, fourth)]
        expect(fills[0] == fills[1] == fills[2] != fills[3], "the top row to be tinted")

    def see_marks(self, marks: str) -> None:
        self.see(f"the board {marks}", lambda screen: screen.marks() == marks)

    def saved(self, folder: str, played: str) -> dict[str, Any]:
        """Waits until the round in `state.toml` has these moves, and returns the match."""

        def read() -> dict[str, Any] | None:
            status, text = self.board.attempt(f"cat {folder}/state.toml")
            match: dict[str, Any] = tomllib.loads(text).get("match", {}) if status == 0 else {}
            return match if match.get("played") == played else None

        return wait_for(f"the moves '{played}' on disk", read)
