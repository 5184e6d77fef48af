#!/usr/bin/env python3
"""Plays Master at Ultimate against OpenSpiel's MCTSBot, and fails if it scores under 90%.

    pip install open_spiel
    cargo build --release
    benches/strength.py target/release/tic-tac-toe

For each move the bot gets the CPU time that Master takes when it uses its whole budget.
"""

import argparse
import importlib
import resource
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass, field
from typing import Any

# It comes with no types.
pyspiel: Any = importlib.import_module("pyspiel")
GAME = pyspiel.load_game("ultimate_tic_tac_toe")

TARGET = 0.9
EXPLORATION = 1.4
MEMORY_MB = 1000
# Later than this, Master often has a proof before its budget is spent.
OPENING_MOVES = 20


def cell_at(board: int, square: int) -> str:
    return "abcdefghi"[board % 3 * 3 + square % 3] + str(board // 3 * 3 + square // 3 + 1)


SPOTS = {cell_at(board, square): (board, square) for board in range(9) for square in range(9)}


class Round:
    """OpenSpiel referees. To it, a choice of board is an action of its own."""

    def __init__(self) -> None:
        self.state = GAME.new_initial_state()
        self.moves: list[str] = []

    def required_board(self) -> int | None:
        words = self.state.action_to_string(self.state.legal_actions()[0]).split()
        return int(words[2].rstrip(":")) if words[0] == "Local" else None

    def play(self, cell: str) -> None:
        board, square = SPOTS[cell]
        if self.required_board() is None:
            self.state.apply_action_with_legality_check(board)
        if self.required_board() != board:
            sys.exit(f"{cell} is illegal after {self.moves}")
        self.state.apply_action_with_legality_check(square)
        if len(self.state.legal_actions()) == 1 and self.required_board() is None:
            self.state.apply_action(self.state.legal_actions()[0])
        self.moves.append(cell)


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


@dataclass
class Master:
    program: str
    cpu: float = 0
    full_moves: list[float] = field(default_factory=list)

    def choose(self, moves: list[str], seed: int) -> str:
        command = [self.program, "move", "--variant", "ultimate", "--seed", str(seed), *moves]
        start = children_cpu()
        cell = subprocess.check_output(command, text=True).strip()
        spent = children_cpu() - start
        self.cpu += spent
        if len(moves) < OPENING_MOVES:
            self.full_moves.append(spent)
        return cell


@dataclass
class Bot:
    """MCTSBot counts simulations, so each search is sized by the speed of the one before."""

    cpu: float = 0
    simulations_a_second: float = 50_000
    owed: float = 0

    def choose(self, round_: Round, seconds: float, seed: int) -> str:
        simulations = int(max(seconds + self.owed, seconds / 2) * self.simulations_a_second)
        rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
        bot = pyspiel.MCTSBot(
            GAME, rollouts, EXPLORATION, simulations, MEMORY_MB, solve=True, seed=seed, verbose=False
        )
        start = time.process_time()
        root = bot.mcts_search(round_.state)
        spent = time.process_time() - start
        self.cpu += spent
        # With a proof or a single move, the search stops early and has no use for more time.
        if root.explore_count == simulations:
            self.simulations_a_second = simulations / spent
            self.owed += seconds - spent
        best, board = root.best_child(), round_.required_board()
        if board is None:
            return cell_at(best.action, best.best_child().action)
        return cell_at(board, best.action)


def play(master: Master, bot: Bot, number: int) -> float:
    """Master's points from one round. It is X in the even ones."""
    round_, side = Round(), number % 2
    while not round_.state.is_terminal():
        if len(round_.moves) % 2 == side:
            round_.play(master.choose(round_.moves, number))
        else:
            seconds = statistics.mean(master.full_moves[-OPENING_MOVES:])
            round_.play(bot.choose(round_, seconds, number * 100 + len(round_.moves)))
    return float(round_.state.returns()[side] + 1) / 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("program", help="a release build of tic-tac-toe")
    parser.add_argument("--rounds", type=int, default=100)
    args = parser.parse_args()

    master, bot = Master(args.program), Bot()
    points: list[float] = []
    for number in range(args.rounds):
        points.append(play(master, bot, number))
        print(
            f"Round {number + 1}: won {points.count(1)}, tied {points.count(0.5)},"
            f" lost {points.count(0)}, {statistics.mean(points):.1%}."
            f" CPU: Master {master.cpu:.0f} s, MCTSBot {bot.cpu:.0f} s",
            flush=True,
        )
    sys.exit(statistics.mean(points) < TARGET)


if __name__ == "__main__":
    main()
