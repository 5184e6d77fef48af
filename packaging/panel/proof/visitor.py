"""Someone at the panel, who waits to see each thing before using it."""

import json
from collections.abc import Callable
from string import ascii_lowercase
from typing import Any, TypeVar

import look
from board import Board, expect, wait_for
from running import DATA
from screen import Box, Point, Screen

T = TypeVar("T")
# In seconds. It is longer than the time for which a new screen or result ignores a press.
STILLNESS = 0.5


class Visitor:
    def __init__(self, board: Board, rotation: int = 0, touch: Callable[[Point], None] | None = None) -> None:
        self.board = board
        self.rotation = rotation
        self.touch = touch or board.click
        self.screen = board.dump(rotation)

    def see(self, what: str, find: Callable[[Screen], T | None], has_cursor: bool = False) -> T:
        """Waits for a screen that has stopped moving, and on which `find` finds something.

        A picture also stands still while the game is short of CPU, so the game must have nothing left to do.
        A screen that `has_cursor` never stops blinking, and there only what is found must stand still.
        """

        def glance() -> T | None:
            before = self.board.dump(self.rotation)
            self.board.pause(STILLNESS)
            if self.board.is_game_busy():
                return None
            self.screen = self.board.dump(self.rotation)
            is_still = self.screen == before or (has_cursor and find(self.screen) == find(before))
            return find(self.screen) if is_still else None

        return wait_for(f"to see {what}", glance)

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
        """Waits for the dashboard and returns its main button, which is in the lower half if the
        picture is the right way up."""

        def start_button(screen: Screen) -> Box | None:
            button = look.main_button(screen)
            is_low = button and button.centre[1] > screen.height / 2
            return button if is_low and not look.cells(screen) and not look.letter_keys(screen) else None

        return self.see("the dashboard", start_button)

    def type_name(self, name: str) -> None:
        """Types `name` on the kiosk's on-screen keyboard."""
        self.see_dashboard()
        nameless = self.screen
        self.board.press(*look.KEYS_TO_FIRST_NAME)
        keys = self.see("the on-screen keyboard", look.letter_keys, has_cursor=True)
        for letter in name.lower():
            self.tap(keys[ascii_lowercase.index(letter)])
        done = self.see("Done", look.main_button, has_cursor=True)
        self.photograph("keyboard")
        self.tap(done)
        self.see_dashboard()
        expect(self.screen != nameless, "the name on the dashboard")

    def start(self, marks: str = ".........") -> None:
        """Presses Start Game or Continue."""
        self.tap(self.see_dashboard())
        self.see_marks(marks)

    def cell(self, number: int) -> Box:
        """Cells count from 1, in reading order."""
        return (look.cells(self.screen) or self.see("the board", look.cells))[number - 1]

    def play(self, *numbers: int) -> None:
        """Taps the cells for each player in turn, and sees each mark appear alone."""
        for number in numbers:
            marks = look.marks(self.screen)
            self.tap(self.cell(number))
            self.see_marks(marks[: number - 1] + "OX"[marks.count(".") % 2] + marks[number:])

    def win(self, folder: str = DATA) -> Box:
        """X takes the top row. Returns Play again."""
        self.play(1, 5, 2, 9)
        self.tap(self.cell(3))
        self.saved("a1 b2 b1 c3 c1", folder)
        return self.see("the result", look.main_button)

    def see_marks(self, marks: str) -> None:
        self.see(f"the board {marks}", lambda screen: look.marks(screen) == marks)

    def save(self, folder: str = DATA) -> str:
        status, text = self.board.attempt(f"cat {folder}/records.jsonl")
        return text if status == 0 else ""

    def saved_match(self, folder: str = DATA) -> dict[str, Any]:
        """The match that was saved last. A line that is still being written doesn't count."""
        lines = [line for line in self.save(folder).splitlines() if '"match":' in line and line.endswith("}}")]
        match: dict[str, Any] = json.loads(lines[-1])["match"] if lines else {}
        return match

    def saved(self, played: str, folder: str = DATA) -> dict[str, Any]:
        """Waits until the round in the save has these moves, and returns the match."""
        wait_for(f"the moves '{played}' on disk", lambda: self.saved_match(folder).get("played") == played)
        return self.saved_match(folder)
