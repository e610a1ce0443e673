"""The kernel of the "search" and "optimal" strategies: the least weight lost, by branch and bound.

What can be lost depends only on the set of words and the lives, so those are the memo's key.
Three facts do the pruning:

1. A letter that every word has cannot miss, so if it tells any words apart it is played at once.
2. A set loses at least what its parts lose when the guesser is told, free, which part has the word.
3. Taking words of weight k from a set saves at most k. So after a miss with a letter that they
   have, the loss is at least that of the whole set with one life fewer, less k.
"""

from typing import NamedTuple

import numpy as np

from analysis.hangman.solvers.kernels.groups import split
from analysis.plumbing.compiled import Array, as_int, kernel
from analysis.plumbing.memo import NO_MOVE, Memo, key_of, recall, remember

_FEW_LOSSES = 20
LIGHT = 50
"""A word that weighs this many times less than another is not worth planning for beside it."""


class Search(NamedTuple):
    reveals: Array
    weights: Array
    """Whole numbers from 1, whose sum fits 32 bits."""
    width: int
    memo: Memo
    tally: Array
    stop: Array


@kernel
def solve(search: Search, words: Array, lives: int, limit: int) -> tuple[int, int]:
    """The least weight lost and the letter to play; or a bound of `limit` or more, and NO_MOVE."""
    n = len(words)
    if n <= lives:  # Each miss rules out a word, so n words cost n - 1 at most.
        return 0, NO_MOVE
    weight = 0
    for word in words:
        weight += search.weights[np.uint32(word)]
    if lives == 0:
        return weight, NO_MOVE
    key = key_of(search.memo, words, lives)
    lower, best_letter = recall(search.memo, key)
    if best_letter != NO_MOVE or lower >= limit:
        return lower, best_letter

    counts, best = telling_counts(search.reveals, search.weights, words), limit
    ordered, starts = np.empty(n, np.int32), np.empty(n + 2, np.int32)

    def too_rare(count: int, room: int) -> bool:
        """Fact 3: whether a miss with a letter of this `count` must lose `room` or more."""
        return solve(search, words, lives - 1, room + count)[0] >= room + count

    def lost_after_hits(groups: int, room: int) -> int:
        lost = 0
        for group in range(1, groups):
            if starts[group + 1] - starts[group] > lives and lost < room:
                part = ordered[starts[group] : starts[group + 1]]
                lost += solve(search, part, lives, room - lost)[0]
        return lost

    exhaustive = search.width >= len(counts)  # Facts 2 and 3 are of true losses, not of estimates.
    for attempt in range(search.width):
        letter = as_int(counts.argmax())
        count, counts[letter] = counts[letter], 0
        if count == 0 or lower >= best or search.stop[0]:
            break
        is_rival = exhaustive and attempt > 0
        if (lives == 1 or (is_rival and count <= best)) and too_rare(count, best):
            break  # Every later letter is rarer still.
        groups = split(search.reveals, words, letter, search.tally, ordered, starts)
        missed, by_miss = ordered[: starts[1]], 0
        free_miss = exhaustive and attempt == 0 and lives > 1 and count < weight
        if free_miss:
            by_miss = solve(search, missed, lives, best)[0]
        elif _FEW_LOSSES * best < weight:  # Then the miss alone will probably refute the letter.
            by_miss = solve(search, missed, lives - 1, best)[0]
        by_hits = lost_after_hits(groups, best - by_miss)
        if free_miss:  # Fact 2.
            lower = max(lower, by_hits + by_miss)
        room = best - by_hits
        if by_miss < room and not (is_rival and count <= room and too_rare(count, room)):
            by_miss = solve(search, missed, lives - 1, room)[0]
            if by_miss < room:
                best, best_letter = by_hits + by_miss, letter
        if count == weight:  # Fact 1.
            break
    lower = best if best_letter != NO_MOVE else max(lower, limit)
    remember(search.memo, key, lower, best_letter)
    return lower, best_letter


@kernel
def telling_counts(reveals: Array, weights: Array, words: Array) -> Array:
    """The weight of the words with each letter; 0 for a letter that tells none of them apart."""
    counts, differs = np.zeros(reveals.shape[1], np.int32), np.zeros(reveals.shape[1], np.int32)
    first = reveals[words[0]]
    for word in words:
        row, weight = reveals[word], weights[word]
        for letter in range(len(counts)):
            counts[letter] += weight * (row[letter] != 0)
            differs[letter] |= row[letter] ^ first[letter]
    for letter in range(len(counts)):
        counts[letter] *= differs[letter] != 0
    return counts


@kernel
def play_all(search: Search, words: Array, lives: int, step: int, moves: Array, won: Array) -> bool:
    """Play every word, with letters chosen for the heavier ones. Gives whether all are won.

    A word's `moves` end where nothing more is lost.
    """
    if lives == 0 or search.stop[0]:
        return False
    counts, safe = telling_counts(search.reveals, search.weights, words), True
    if counts.max() > 0:  # Otherwise the word is known, and there are no more misses.
        ordered, starts = np.empty(len(words), np.int32), np.empty(len(words) + 2, np.int32)
        heavy, heaviest = 0, 0
        for word in words:
            heaviest = max(heaviest, search.weights[word])
        for word in words:
            ordered[heavy] = word
            heavy += LIGHT * search.weights[word] >= heaviest
        letter = solve(search, ordered[:heavy], lives, as_int(1 << 40))[1]
        letter = as_int(counts.argmax()) if letter == NO_MOVE else letter
        for group in range(split(search.reveals, words, letter, search.tally, ordered, starts)):
            part = ordered[starts[group] : starts[group + 1]]
            if len(part) and not play_all(search, part, lives - (group == 0), step + 1, moves, won):
                safe = False
        for word in words:
            moves[word, step] = NO_MOVE if safe else letter
    for word in words:
        won[word] |= safe
    return safe
