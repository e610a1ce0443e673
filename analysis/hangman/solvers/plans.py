"""Many guessers' moves as one graph, in which the best mix of them is learnt."""

import numpy as np

from analysis.hangman.solvers.kernels.regrets import Graph, learn
from analysis.plumbing import checks
from analysis.plumbing.compiled import Array
from analysis.plumbing.memo import NO_MOVE


class Plans:
    def __init__(self, reveals: Array, shapes: list[Array]) -> None:
        self.reveals, self.shapes = reveals.tolist(), shapes
        self.positions = {-1 - at: len(reveals) + at for at in range(len(shapes))}
        self.moves: dict[tuple[int, int, int], int] = {}
        self.edges: set[tuple[int, int]] = set()
        self.dice = checks.dice(0)
        self.table = np.zeros((0, 2), np.int32)
        self.regrets, self.chooser = np.zeros(0), np.zeros(len(reveals))

    def add(self, moves: Array, won: Array) -> None:
        """Those of `play_all`. A last move, NO_MOVE, stands for the rest of a won game."""
        words, letters, edges = len(self.reveals), moves.tolist(), set()
        for shape, rows in enumerate(self.shapes):
            for word in rows[won[rows]].tolist():
                seen, here = -1 - shape, words + shape
                for step, letter in enumerate([*letters[word], NO_MOVE]):
                    move = self.moves.setdefault((step, here, letter), len(self.moves))
                    if letter == NO_MOVE:
                        edges.add((move, word))
                        break
                    seen = after(seen, letter, self.reveals[word][letter])
                    here = self.positions.setdefault(seen, words + len(self.positions))
                    edges.add((move, here))
        new = np.array([*edges - self.edges], np.int32).reshape(-1, 2)
        self.edges |= edges
        self.table = np.concatenate([self.table, new])

    def draw(self, step: int, seen: int) -> int:
        """A letter, as often as the plans play it here, or NO_MOVE if they have none."""
        here = self.positions.get(seen, -1)
        letters = [x for x in range(len(self.reveals[0])) if (step, here, x) in self.moves]
        regrets = [self.regrets[self.moves[step, here, x]] + 1e-18 for x in letters]
        return self.dice.choices(letters, regrets)[0] if letters else NO_MOVE

    def learn(self, turns: int, stop: Array) -> tuple[Array, Array]:
        """Each word's chance of being won by a mix of the plans, and the chooser's mix."""
        step, position, _ = np.array([*self.moves], np.int32).T
        order = np.argsort(step, kind="stable")
        move = np.argsort(order)[self.table[:, 0]]
        first = np.zeros(len(self.reveals) + len(self.positions))
        first[len(self.reveals) :][: len(self.shapes)] = 1
        starts = np.concatenate([[0], np.bincount(move).cumsum()])
        graph = Graph(first, position[order], starts, self.table[np.argsort(move), 1])
        self.regrets = np.pad(self.regrets, (0, len(order) - len(self.regrets)))
        found = learn(graph, regrets := self.regrets[order], self.chooser, turns, stop)
        self.regrets[order] = regrets
        return found


def after(seen: int, letter: int, code: int) -> int:
    """A position's name. It is a sum, so the order of the letters makes no difference."""
    return seen + ((code + 1) << (32 * letter + 32))
