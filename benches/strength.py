#!/usr/bin/env python3
"""Plays Master against another engine, and fails if it scores under its target.

Each opening is played from both sides, and a tie counts as half. docs/computer.md has the commands.
"""

import argparse
import importlib
import json
import random
import resource
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from typing import Any, Protocol

OPENING_MOVES = 4
LETTERS = "abcdefghijklmno"
# The exit status of `move` when its time limit has cut the search short.
TIMED_OUT = 3


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


class Player(Protocol):
    seconds: float

    def choose(self, moves: list[str], seed: int) -> str: ...


@dataclass
class Master:
    """A build of the game, which also referees."""

    program: str
    game: str
    limit: float | None = None
    seconds: float = 0

    def run(self, command: str, *words: str) -> str | None:
        line = [self.program, command, "--variant", self.game, *words]
        done = subprocess.run(line, capture_output=True, text=True, check=False)
        return done.stdout.strip() if done.returncode in (0, TIMED_OUT) else None

    def choose(self, moves: list[str], seed: int) -> str:
        limit = ["--time-limit", f"{self.limit:.3f}"] if self.limit else []
        start = children_cpu()
        cell = self.run("move", "--seed", str(seed), *limit, *moves)
        self.seconds += children_cpu() - start
        return cell or sys.exit(f"no move after {moves}")

    def any_move(self, moves: list[str], seed: int) -> str | None:
        return self.run("move", "--level", "random", "--seed", str(seed), *moves)

    def winner(self, moves: list[str]) -> str:
        report = self.run("analyse", "--json", *moves) or sys.exit(f"illegal: {moves}")
        return str(json.loads(report)["result"])

    def opening(self, seed: int) -> list[str]:
        if self.game == "five":
            # The first player wins from the centre, so start the round off to one side.
            block = [f"{letter}{row}" for letter in LETTERS[1:8] for row in range(2, 9)]
            return random.Random(seed).sample(block, OPENING_MOVES)
        moves: list[str] = []
        while len(moves) < OPENING_MOVES and (cell := self.any_move(moves, seed)):
            moves.append(cell)
        return moves

    def time_for_a_move(self) -> float:
        """The CPU time of a move that takes the whole budget."""
        times = []
        for seed in range(9):
            self.choose(self.opening(seed), seed)
            times.append(self.seconds)
            self.seconds = 0
        return statistics.median(times)


class Gomocup:
    """Any engine that speaks Gomocup's protocol."""

    def __init__(self, program: str, allowed: float, nodes: int | None) -> None:
        pipe = subprocess.PIPE
        self.engine = subprocess.Popen([program], stdin=pipe, stdout=pipe, text=True)
        self.ask("START 15")
        self.settings = ["INFO rule 0", f"INFO timeout_turn {allowed * 1000:.0f}"]
        if nodes:
            self.settings[1:] = ["INFO timeout_turn 30000", f"INFO max_node {nodes}"]
        self.seconds = 0.0

    def ask(self, *lines: str) -> str:
        assert self.engine.stdin and self.engine.stdout
        print(*lines, sep="\n", file=self.engine.stdin, flush=True)
        answers = (line for line in self.engine.stdout if not line.startswith(("MESSAGE", "DEBUG")))
        return next(answers, None) or sys.exit("the engine has stopped")

    def choose(self, moves: list[str], seed: int) -> str:
        marks = [
            f"{LETTERS.index(cell[0])},{int(cell[1:]) - 1},{1 + (len(moves) - turn) % 2}"
            for turn, cell in enumerate(moves)
        ]
        start = time.monotonic()
        column, row = map(int, self.ask(*self.settings, "BOARD", *marks, "DONE").split(","))
        self.seconds += time.monotonic() - start
        return f"{LETTERS[column]}{row + 1}"


class OpenSpiel:
    """OpenSpiel's MCTSBot. Its limit is a number of simulations, not a time, so each search is
    sized from the speed of the previous one."""

    EXPLORATION = 1.4
    MEMORY_MB = 1000

    def __init__(self, allowed: float) -> None:
        # pyspiel has no type stubs.
        self.spiel: Any = importlib.import_module("pyspiel")
        self.game = self.spiel.load_game("ultimate_tic_tac_toe")
        self.allowed, self.simulations_a_second, self.seconds = allowed, 50_000.0, 0.0

    @staticmethod
    def required_board(state: Any) -> int | None:
        """The board to play in, or None for a free choice, which is a separate action in
        OpenSpiel."""
        words = state.action_to_string(state.legal_actions()[0]).split()
        return int(words[2].rstrip(":")) if words[0] == "Local" else None

    def choose(self, moves: list[str], seed: int) -> str:
        state = self.game.new_initial_state()
        for cell in moves:
            column, row = LETTERS.index(cell[0]), int(cell[1]) - 1
            if self.required_board(state) is None:
                state.apply_action_with_legality_check(row // 3 * 3 + column // 3)
            state.apply_action_with_legality_check(row % 3 * 3 + column % 3)
        if len(state.legal_actions()) == 1 and self.required_board(state) is None:
            state.apply_action(state.legal_actions()[0])
        simulations = int(self.allowed * self.simulations_a_second)
        limits = (self.EXPLORATION, simulations, self.MEMORY_MB)
        rollouts = self.spiel.RandomRolloutEvaluator(1, seed)
        bot = self.spiel.MCTSBot(self.game, rollouts, *limits, solve=True, seed=seed, verbose=False)
        start = time.process_time()
        root = bot.mcts_search(state)
        spent = time.process_time() - start
        self.seconds += spent
        # With a proof or a single move, the search stops early.
        if root.explore_count == simulations:
            self.simulations_a_second = simulations / spent
        best, board = root.best_child(), self.required_board(state)
        if board is None:
            board, best = best.action, best.best_child()
        return f"{LETTERS[board % 3 * 3 + best.action % 3]}{board // 3 * 3 + best.action // 3 + 1}"


def play(master: Master, rival: Player, number: int) -> float:
    """Master's points from one round. Master plays X in even-numbered rounds."""
    moves, side = master.opening(number // 2), number % 2
    while master.any_move(moves, 0):
        player = master if len(moves) % 2 == side else rival
        moves.append(player.choose(moves, number))
    return {"xo"[side]: 1, "tie": 0.5}.get(master.winner(moves), 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="a release build of tic-tac-toe")
    rivals = parser.add_mutually_exclusive_group()
    rivals.add_argument("--gomocup", metavar="ENGINE", help="play Five in a row against this")
    rivals.add_argument("--earlier", metavar="PROGRAM", help="play Ultimate against another build")
    parser.add_argument("--margin", type=float, default=0, help="seconds that ENGINE leaves unused")
    parser.add_argument("--nodes", type=int, help="limit ENGINE by this, and not by time")
    parser.add_argument("--rounds", type=int, default=100)
    args = parser.parse_args()

    master = Master(args.program, "five" if args.gomocup else "ultimate")
    rival: Player
    if args.earlier:
        rival, target = (earlier := Master(args.earlier, master.game)), 0.5
        master.limit = allowed = earlier.time_for_a_move() / 3
    elif args.gomocup:
        allowed = master.time_for_a_move()
        rival, target = Gomocup(args.gomocup, allowed + args.margin, args.nodes), 0.6
    else:
        rival, target = OpenSpiel(allowed := master.time_for_a_move()), 0.9
    print(f"{allowed:.3f} s for a move")
    points: list[float] = []
    for number in range(args.rounds):
        points.append(play(master, rival, number))
        print(
            f"Round {number + 1}: won {points.count(1)}, tied {points.count(0.5)},"
            f" lost {points.count(0)}, {statistics.mean(points):.1%}."
            f" Time: Master {master.seconds:.0f} s, its rival {rival.seconds:.0f} s",
            flush=True,
        )
    sys.exit(statistics.mean(points) < target)


if __name__ == "__main__":
    main()
