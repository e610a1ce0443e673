"""The groups into which a letter splits some words, and the replay of finished moves."""

import numpy as np

from analysis.plumbing.compiled import Array, kernel
from analysis.plumbing.memo import NO_MOVE


@kernel
def number_reveals(letters: Array, starts: Array, lengths: Array, reveals: Array) -> None:
    """Position by position, so a word may be longer than the 64 bits of a mask."""
    extended = np.zeros(lengths.sum() + 1, np.int32)
    active, count = np.arange(len(starts)), 1
    for position in range(lengths.max()):
        first_here, kept = count, 0
        for word in active:
            letter = letters[starts[word] + position]
            before = reveals[word, letter]
            if extended[before] < first_here:
                extended[before] = count
                count += 1
            reveals[word, letter] = extended[before]
            active[kept] = word
            kept += lengths[word] > position + 1
        active = active[:kept]


@kernel
def split(
    reveals: Array, words: Array, letter: int, tally: Array, ordered: Array, starts: Array
) -> int:
    """Sort the words into `ordered` by what the letter reveals, and give the number of groups.

    Group 0 is the misses, and may be empty. Group g runs from `starts[g]` to `starts[g + 1]`.
    """
    groups = 1
    for word in words:
        code = reveals[word, letter]
        if code and not tally[code]:
            starts[groups + 1] = code
            groups += 1
        tally[code] += 1
    starts[0], starts[1], tally[0] = 0, tally[0], 0
    for group in range(1, groups):
        code = starts[group + 1]
        starts[group + 1], tally[code] = starts[group] + tally[code], starts[group]
    for word in words:
        code = reveals[word, letter]
        ordered[tally[code]] = word
        tally[code] += 1
    tally[0] = 0
    for group in range(1, groups):
        tally[reveals[ordered[starts[group]], letter]] = 0
    return groups


@kernel
def count_misses(reveals: Array, moves: Array) -> tuple[Array, Array, Array]:
    """Replay the moves until each word is whole: its wrong letters, misses and guesses."""
    wrong, hidden = np.full(reveals.shape, NO_MOVE, np.int16), different_letters(reveals)
    misses, guesses = np.zeros(len(reveals), np.int64), np.zeros(len(reveals), np.int64)
    for word in range(len(reveals)):
        for letter in moves[word]:
            if not hidden[word] or letter == NO_MOVE:
                break
            guesses[word] += 1
            if reveals[word, letter]:
                hidden[word] -= 1
            else:
                wrong[word, misses[word]] = letter
                misses[word] += 1
    if hidden.any():
        raise AssertionError("A strategy stopped before the word was whole.")
    return wrong, misses, guesses


@kernel
def different_letters(reveals: Array) -> Array:
    counts = np.zeros(len(reveals), np.int32)
    for word in range(len(reveals)):
        for letter in range(reveals.shape[1]):
            counts[word] += reveals[word, letter] != 0
    return counts
