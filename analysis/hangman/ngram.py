"""Guessing words that are not in the list, from the letter contexts of words that are.

A letter model gives every spelling a probability. Summing over the spellings that fit the board
(the forward-backward algorithm) gives each blank's chance of each letter.
"""

from typing import NamedTuple

import numpy as np

from analysis.compiled import Array, as_int, kernel
from analysis.hangman.groups import MAX_CELLS, split
from analysis.words.tables import letter_numbers

CONTEXT = 5
"""The most letters that a prediction looks back."""
_MIN_COUNT = 2
_DISCOUNT = 0.9
_PRUNE = 1e-2
"""A step is dropped if it is this much less likely than the likeliest at its position."""
_MAX_STEPS = 4000


class LetterModel(NamedTuple):
    """A state is a context that was seen. The last symbol is the edge of a word."""

    chances: Array
    """`[state, symbol]`, by interpolated Kneser-Ney smoothing."""
    after: Array
    """`[state, symbol]`: the longest context that is then known."""


def fit(words: list[str], alphabet: str) -> LetterModel:
    symbols, edge = len(alphabet) + 1, len(alphabet)
    text = letter_numbers("\0" + "\0".join(words) + "\0", alphabet).astype(np.int64)
    # places[k]: where a kept context of k symbols ends; states[k]: which context it is.
    places, states = [np.arange(len(text) - 1)], [np.zeros(len(text) - 1, np.int64)]
    shorter = [np.zeros(1, np.int64)]
    for size in range(1, CONTEXT + 1):
        inside = text[places[-1] - size + 2] != edge if size > 1 else slice(None)
        at, suffix = places[-1][inside], states[-1][inside]
        keys, state, counts = np.unique(
            suffix * symbols + text[at - size + 1], return_inverse=True, return_counts=True
        )
        kept = counts >= (_MIN_COUNT if size > 1 else 1)
        if not kept.any() or (sum(map(len, shorter)) + kept.sum()) * symbols > MAX_CELLS // 4:
            break
        places.append(at[kept[state]])
        states.append((np.cumsum(kept) - 1)[state[kept[state]]])
        shorter.append(keys[kept] // symbols)

    first = np.cumsum([0, *map(len, shorter)])
    chances = np.empty((first[-1], symbols), np.float32)
    after = np.empty((first[-1], symbols), np.int32)
    for size, (at, state) in enumerate(zip(places, states)):
        cell, cells = state * symbols + text[at + 1], len(shorter[size]) * symbols
        counts = np.bincount(cell, minlength=cells).astype(np.float32)
        here = slice(first[size], first[size + 1])
        below = first[size - 1] + shorter[size]
        after[here] = after[below] if size else 0
        if size + 1 < len(places):
            longer = np.full(len(text), -1)
            longer[places[size + 1]] = states[size + 1]
            # Kneser-Ney: all that a longer context has seen of a symbol counts once here.
            covered = longer[at] >= 0
            _, one = np.unique(longer[at][covered] * symbols + text[at + 1][covered], True)
            counts -= np.bincount(cell[covered], minlength=cells)
            counts += np.bincount(cell[covered][one], minlength=cells)
            grows = (longer[at + 1] >= 0) & (text[at + 1] != edge if size else True)
            after[here].reshape(-1)[cell[grows]] = first[size + 1] + longer[at + 1][grows]
        counts = counts.reshape(-1, symbols)
        kept_counts = np.maximum(counts - _DISCOUNT, 0)
        total = counts.sum(axis=1, keepdims=True)
        spare = total - kept_counts.sum(axis=1, keepdims=True)
        chances[here] = (kept_counts + spare * (chances[below] if size else 1 / symbols)) / total
    return LetterModel(chances, after)


@kernel
def play_ngram(
    model: LetterModel, words: Array, reveals: Array, moves: Array, tally: Array, stop: Array
) -> None:
    """Fill in `moves` for words of one length. The guesser sees only `board` and `open_letters`."""
    n, letters = reveals.shape
    members, ordered = np.arange(n).astype(np.int32), np.empty(n, np.int32)
    starts, slots = np.empty(n + 2, np.int32), np.full(len(model.after), -1, np.int32)
    room = (words.shape[1] + 1) * _MAX_STEPS
    steps, weights = np.empty((room, 3), np.int32), np.empty((3, room + 1))
    waiting = [(0, n, 0)]
    while waiting and not stop[0]:
        start, end, step = waiting.pop()
        group, open_letters = members[start:end], np.ones(letters, np.bool_)
        open_letters[moves[group[0], :step]] = False
        board = np.where(open_letters[words[group[0]]], -1, words[group[0]])
        if board.min() >= 0:
            continue
        chances = letter_chances(model, board, open_letters, _PRUNE, slots, steps, weights)
        letter = as_int(np.where(open_letters, chances, -1.0).argmax())
        groups = split(reveals, group, letter, tally, ordered, starts)
        group[:] = ordered[: len(group)]
        moves[group, step] = letter
        for part in range(groups):
            if starts[part] < starts[part + 1]:
                waiting.append((start + starts[part], start + starts[part + 1], step + 1))


@kernel
def letter_chances(
    model: LetterModel,
    board: Array,
    open_letters: Array,
    prune: float,
    slots: Array,
    steps: Array,
    weights: Array,
) -> Array:
    """Each letter's chance of being in the word, taking the blanks (-1) as independent.

    The last three arguments are work space: each state's node in the lattice, the lattice's steps
    (from node, to node, symbol), and the weights of nodes forward, nodes backward and steps.
    """
    edge, forward, backward, chance = len(open_letters), weights[0], weights[1], weights[2]
    choices = np.flatnonzero(open_letters)
    states, ends = [model.after[0, edge]], np.zeros(len(board) + 2, np.int64)
    forward[0], low, used = 1.0, 0, 0
    for position in range(len(board) + 1):
        shown = board[position] if position < len(board) else edge
        symbols, high, top = choices if shown < 0 else np.full(1, shown), len(states), 0.0
        for node in range(low, high):
            row = model.chances[states[node]]
            for symbol in symbols:
                top = max(top, forward[node] * row[symbol])
        for node in range(low, high):
            if forward[node] < prune * top:
                continue
            row = model.chances[states[node]]
            for symbol in symbols:
                weight = row[symbol] / top  # Rescaled, so that long words do not underflow.
                if forward[node] * weight >= prune and used < (position + 1) * _MAX_STEPS:
                    state = model.after[states[node], symbol]
                    if slots[state] < 0:
                        slots[state], forward[len(states)] = len(states), 0.0
                        states.append(state)
                    forward[slots[state]] += forward[node] * weight
                    steps[used, 0], steps[used, 1], steps[used, 2] = node, slots[state], symbol
                    chance[used] = weight
                    used += 1
        for node in range(high, len(states)):
            slots[states[node]] = -1
        low, ends[position + 1] = high, used

    backward[:low], backward[low : len(states)] = 0.0, 1.0
    absent, here = np.ones(edge), np.zeros(edge + 1)
    for position in range(len(board), -1, -1):
        here[:] = 0.0
        for at in range(ends[position], ends[position + 1]):
            onward = chance[at] * backward[steps[at, 1]]
            backward[steps[at, 0]] += onward
            here[steps[at, 2]] += forward[steps[at, 0]] * onward
        absent *= 1 - here[:edge] / here.sum()
    return 1 - absent
