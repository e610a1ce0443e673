"""The kernel of the "search" and "optimal" strategies: the fewest words lost, by branch and bound.

What can be lost depends only on the set of words and the lives, so those are the memo's key.
Three facts do the pruning:

1. A letter that every word has cannot miss, so if it tells any words apart it is played at once.
2. A set loses at least what its parts lose when the guesser is told, free, which part has the word.
3. Taking k words from a set saves at most k losses. So after a miss with a letter that k words
   have, the loss is at least that of the whole set with one life fewer, less k.
"""

from typing import NamedTuple

import numpy as np

from analysis.compiled import Array, as_int, kernel
from analysis.hangman.groups import NO_MOVE, split

_FEW_LOSSES = 20


class Lookahead(NamedTuple):
    reveals: Array
    width: int
    keys: Array
    """From `set_keys`."""
    memo: Array
    """Rows of two keys, a lower bound, and the best letter if that bound is the loss."""
    tally: Array
    stop: Array


@kernel
def fewest_lost(look: Lookahead, words: Array, lives: int, limit: int) -> tuple[int, int]:
    """The fewest words lost and the letter to play; or a bound of `limit` or more, and NO_MOVE."""
    n = len(words)
    if n <= lives or lives == 0:  # Each miss rules out a word, so n words cost n - 1 at most.
        return 0 if lives else n, NO_MOVE
    first_key, second_key = lives * 0x2545F4914F6CDD1D, lives * 0x1B873593CC9E2D51
    for word in words:
        first_key += look.keys[word, 0]
        second_key += look.keys[word, 1]
    entry, lower = look.memo[(first_key >> 8) & (len(look.memo) - 1)], 0
    if entry[0] == first_key and entry[1] == second_key:
        lower = entry[2]
        if entry[3] != NO_MOVE:
            return lower, entry[3]
    if lower >= limit:
        return lower, NO_MOVE

    counts = telling_counts(look.reveals, words)
    ordered, starts = np.empty(n, np.int32), np.empty(n + 2, np.int32)
    exhaustive = look.width >= len(counts)
    best, best_letter = limit, NO_MOVE
    for attempt in range(look.width):
        letter = as_int(counts.argmax())
        count, counts[letter] = counts[letter], 0
        if count == 0 or lower >= best or look.stop[0]:
            break
        # Fact 3. It holds for every later letter too, since those are rarer.
        rare = lives == 1 or (exhaustive and attempt > 0 and count <= best)
        if rare and fewest_lost(look, words, lives - 1, best + count)[0] >= best + count:
            break
        groups = split(look.reveals, words, letter, look.tally, ordered, starts)
        missed, by_hits, by_miss = ordered[: starts[1]], 0, 0
        bounding = exhaustive and attempt == 0 and lives > 1 and count < n
        if bounding:
            by_miss = fewest_lost(look, missed, lives, best)[0]
        elif _FEW_LOSSES * best < n:  # Then the miss alone will probably refute the letter.
            by_miss = fewest_lost(look, missed, lives - 1, best)[0]
        for group in range(1, groups):
            if starts[group + 1] - starts[group] > lives and by_hits + by_miss < best:
                part = ordered[starts[group] : starts[group + 1]]
                by_hits += fewest_lost(look, part, lives, best - by_hits - by_miss)[0]
        if bounding:  # Fact 2.
            lower = max(lower, by_hits + by_miss)
        room = best - by_hits
        if by_miss < room:
            rare = exhaustive and attempt > 0 and count <= room  # Fact 3, now that hits are known.
            if rare and fewest_lost(look, words, lives - 1, room + count)[0] >= room + count:
                continue
            by_miss = fewest_lost(look, missed, lives - 1, room)[0]
        if by_miss < room:
            best, best_letter = by_hits + by_miss, letter
        if count == n:  # Fact 1.
            break
    lower = best if best_letter != NO_MOVE else max(lower, limit)
    entry[0], entry[1], entry[2], entry[3] = first_key, second_key, lower, best_letter
    return lower, best_letter


@kernel
def telling_counts(reveals: Array, words: Array) -> Array:
    """How many words have each letter; 0 for a letter that tells none of them apart."""
    counts, differs = np.zeros(reveals.shape[1], np.int32), np.zeros(reveals.shape[1], np.int32)
    first = reveals[words[0]]
    for word in words:
        row = reveals[word]
        for letter in range(len(counts)):
            counts[letter] += row[letter] != 0
            differs[letter] |= row[letter] ^ first[letter]
    for letter in range(len(counts)):
        counts[letter] *= differs[letter] != 0
    return counts
