"""The kernel of `solve_optimal`: branch and bound over sets of answers.

A set's cost is the sum of its answers' weights times their turns. Only one answer can fall to the
first guess, so the cost is at least twice the weight, less that of the heaviest. Applied to a
guess's groups, that is the bound in bounds.py. Few guesses survive it, and those that do are
refuted with the cheapest bounds on their groups that suffice. Sets list their heaviest word first.
"""

from typing import NamedTuple

import numpy as np

from analysis.plumbing.compiled import Array, as_int, kernel
from analysis.plumbing.memo import NO_MOVE, Key, Memo, key_of, recall, remember
from analysis.wordle.solvers.kernels.bounds import (
    SETS_AT_ONCE,
    least,
    most_groups,
    repeats,
    repeats_of,
)
from analysis.wordle.solvers.kernels.feedback import LANES
from analysis.wordle.solvers.kernels.groups import count_groups, partition
from analysis.wordle.solvers.kernels.hard_mode import LetterSets, members, narrow

IMPOSSIBLE = 1 << 56

_SMALL = 12
"""Solving a set of this size costs little more than scanning it."""
_LARGE = 40
"""A larger set is scanned more quickly among a thousand others than by itself."""


class Search(NamedTuple):
    table: Array
    """`[answer, guess]`, where answer i is also guess i. Columns past `guesses` are padding."""
    guesses: int
    weights: Array
    sets: LetterSets
    hard: bool
    width: int
    memo: Memo
    tally: Array
    stop: Array


@kernel
def solve(search: Search, words: Array, turns: int, allowed: Array, limit: int) -> tuple[int, int]:
    """The cost of `words` and its guess; or a bound of `limit` or more, and NO_MOVE.

    `allowed` is the set of guesses in hard mode.
    """
    lower, guess = _glance(search, words, turns, allowed)
    if guess != NO_MOVE or lower >= limit:
        return lower, guess
    weight = _weight(search, words)
    columns, excess = guess_bounds(search, words, allowed, min(0, lower - 2 * weight))
    level, useless = least(excess), weight - search.weights[words[0]]
    lower, best, best_guess, tried = max(lower, _bound(weight, level, turns)), limit, NO_MOVE, 0
    while max(2 * weight + level, lower) < best and level < useless and tried < search.width:
        for guess in guesses_at(search, words, columns, excess, level):
            if max(2 * weight + level, lower) >= best or tried >= search.width or search.stop[0]:
                break
            total, unsettled = _split(search, words, guess, turns, allowed, best)
            for part, narrowed, floor in unsettled:
                if total < best:
                    total += solve(search, part, turns - 1, narrowed, best - total + floor)[0]
                    total -= floor
            if total < best:
                best, best_guess = total, as_int(guess)
            tried += 1
        level = useless if search.stop[0] else _next_level(excess, level, useless)
    lower = max(lower, best) if best <= weight * turns else IMPOSSIBLE
    remember(search.memo, _key(search, words, turns, allowed), lower, best_guess)
    return lower, best_guess


@kernel
def cost_of(
    search: Search, words: Array, guess: int, turns: int, allowed: Array, limit: int
) -> int:
    """The cost of `words` if this guess comes first, or a bound of `limit` or more."""
    total, unsettled = _split(search, words, guess, turns, allowed, limit)
    for part, narrowed, floor in unsettled:
        if total < limit:
            total += solve(search, part, turns - 1, narrowed, limit - total + floor)[0] - floor
    return total


@kernel
def scan_large_groups(
    search: Search, words: Array, guesses: Array, turns: int, allowed: Array, by_code: Array
) -> int:
    """`_scan` the large groups of as many of these guesses as fit in one pass; give how many.

    The words must all weigh 1.
    """
    n, keys, sizes, done = len(words), [(0, 0)][:0], np.empty(SETS_AT_ONCE, np.int64), 0
    member = np.zeros((len(search.table), LANES), np.uint8)
    usable = np.full((search.guesses, LANES), 0 if search.hard else 255, np.uint8)
    ordered, starts, narrowed = np.empty(n, np.int32), np.empty(n + 1, np.int32), allowed.copy()
    while done < len(guesses) and len(keys) + n // _LARGE <= SETS_AT_ONCE:
        guess, done = guesses[done], done + 1
        for group in range(partition(search.table, words, guess, search.tally, ordered, starts)):
            part, at = ordered[starts[group] : starts[group + 1]], len(keys)
            if len(part) <= _LARGE:
                break
            if search.hard:
                narrow(search.sets, allowed, guess, search.table[part[0], guess], narrowed)
            key = _key(search, part, turns - 1, narrowed)
            if not recall(search.memo, key)[0]:
                keys.append(key)
                sizes[at] = len(part)
                for word in part:
                    member[word, at >> 3] |= 1 << (at & 7)
                for column in members(narrowed):
                    usable[column, at >> 3] |= 1 << (at & 7)
    if 16 * len(keys) > SETS_AT_ONCE:
        most = most_groups(by_code, member, usable, search.stop)
        for at, key in enumerate(keys):
            remember(search.memo, key, _bound(sizes[at], sizes[at] - most[at], turns - 1), NO_MOVE)
    return done


@kernel
def _split(
    search: Search, words: Array, guess: int, turns: int, allowed: Array, limit: int
) -> tuple[int, list[tuple[Array, Array, int]]]:
    """A bound on a guess, and the groups that only a search can settle, with each one's bound."""
    n, weights = len(words), search.weights
    ordered, starts = np.empty(n, np.int32), np.empty(n + 1, np.int32)
    groups = partition(search.table, words, guess, search.tally, ordered, starts)
    total = _weight(search, words) + 2 * _weight(search, ordered[: starts[groups]])
    for group in range(groups):
        total -= weights[ordered[starts[group]]]
    small, large = [(words, allowed, n)][:0], [(words, allowed, n)][:0]  # Empty, with a type.
    for group in range(groups):
        part, narrowed = ordered[starts[group] : starts[group + 1]], allowed
        if total >= limit or (len(part) <= 2 and turns > 2):
            break
        if search.hard:
            narrowed = np.empty_like(allowed)
            narrow(search.sets, allowed, guess, search.table[part[0], guess], narrowed)
        floor, move = _glance(search, part, turns - 1, narrowed)
        total += floor - (2 * _weight(search, part) - weights[part[0]])
        if move == NO_MOVE:
            (small if len(part) <= _SMALL else large).append((part, narrowed, floor))
    for part, narrowed, floor in large:
        if total < limit:
            small.append((part, narrowed, max(floor, _scan(search, part, turns - 1, narrowed))))
            total += small[-1][2] - floor
    return total, small


@kernel
def _glance(search: Search, words: Array, turns: int, allowed: Array) -> tuple[int, int]:
    """A bound from the memo, or from guessing the words themselves; its guess, if it is exact."""
    n, table, weights = len(words), search.table, search.weights
    if turns < min(n, 2) or (turns == 2 and n > len(search.tally)):
        return IMPOSSIBLE, NO_MOVE
    twice, ideal = 2 * _weight(search, words), -as_int(weights[words[0]])
    if n <= 2:
        return twice + ideal, as_int(words[0])
    known = recall(search.memo, _key(search, words, turns, allowed))
    if known[0] or n > _SMALL:
        return known if known[0] else (twice + ideal, NO_MOVE)
    excess, guess = 1, NO_MOVE
    for word in words:
        own = repeats_of(table, words, weights, as_int(word), search.tally) - weights[word]
        if own < excess:
            excess, guess = own, as_int(word)
        if excess == ideal:
            return twice + excess, guess
    if excess <= 0 and count_groups(table, words, guess, search.tally) >= n - (turns > 2):
        return twice + excess, guess  # Its groups are single words, and one pair at most.
    return twice + min(excess, 0), NO_MOVE


@kernel
def _scan(search: Search, words: Array, turns: int, allowed: Array) -> int:
    """A bound from the groups of every guess."""
    key = _key(search, words, turns, allowed)
    lower, _ = recall(search.memo, key)
    if not lower:
        level = least(guess_bounds(search, words, allowed, as_int(-1))[1])
        lower = _bound(_weight(search, words), level, turns)
        remember(search.memo, key, lower, NO_MOVE)
    return lower


@kernel
def guess_bounds(search: Search, words: Array, allowed: Array, enough: int) -> tuple[Array, Array]:
    """The guesses that may be played (none means all), and the excess of each.

    They may end soon after the first whose repeats weigh only `enough`.
    """
    table, rows, weights, columns = search.table, words, search.weights, members(allowed)
    few = search.hard and 4 * len(columns) < table.shape[1]
    if few:
        table = np.zeros((len(words), -(-len(columns) // LANES) * LANES), table.dtype)
        rows, weights = np.empty(len(words), np.int32), np.empty(len(words), weights.dtype)
        for i, word in enumerate(words):
            rows[i], weights[i], row, out = i, search.weights[word], search.table[word], table[i]
            for at in range(len(columns)):
                out[at] = row[np.uint32(columns[at])]
    elif search.hard:
        enough = -1  # It might be a guess that is not allowed.
    excess = repeats(table, rows, weights, enough, search.tally, search.stop)
    for word in words:
        at = _place(columns, word) if few else as_int(word)
        if at < len(excess):
            excess[at] -= search.weights[word]
    if search.hard and not few:
        for at in range(len(columns)):
            excess[at] = excess[np.uint32(columns[at])]
    return columns, excess[: len(columns) or search.guesses]


@kernel
def guesses_at(search: Search, words: Array, columns: Array, excess: Array, level: int) -> Array:
    """The guesses with this excess. A limited search takes those with the evenest groups first."""
    found, count = np.empty(len(excess), np.int32), 0
    for start in range(0, len(excess), LANES):
        if least(excess[start : start + LANES]) <= level:
            for at in range(start, min(start + LANES, len(excess))):
                if excess[at] == level:
                    found[count] = columns[at] if len(columns) else at
                    count += 1
    if search.width < IMPOSSIBLE:
        pairs = np.zeros(count, np.int64)
        for at in range(count):
            for word in words:
                pairs[at] += search.tally[search.table[word, found[at]]]
                search.tally[search.table[word, found[at]]] += 1
            for word in words:
                search.tally[search.table[word, found[at]]] = 0
        for at in range(min(count, search.width)):
            first = at
            for other in range(at + 1, count):
                if (pairs[other], found[other]) < (pairs[first], found[first]):
                    first = other
            pairs[at], pairs[first] = pairs[first], pairs[at]
            found[at], found[first] = found[first], found[at]
    return found[:count]


@kernel
def _next_level(excess: Array, level: int, most: int) -> int:
    narrow = excess.dtype.type
    low, above, top = narrow(most), narrow(level), narrow(most)
    for at in range(len(excess)):
        low = min(low, excess[at] if excess[at] > above else top)
    return as_int(low)


@kernel
def _place(columns: Array, word: int) -> int:
    low, high = 0, len(columns)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if columns[middle] <= word else (low, middle)
    return low


@kernel
def _weight(search: Search, words: Array) -> int:
    weight = 0
    for word in words:
        weight += search.weights[np.uint32(word)]
    return weight


@kernel
def _key(search: Search, words: Array, turns: int, allowed: Array) -> Key:
    first, second = key_of(search.memo, words, min(turns, len(words)))
    for block in allowed:
        first = (first ^ block ^ (first >> 29)) * 0x2545F4914F6CDD1D
        second = (second + block ^ (second >> 31)) * 0x5851F42D4C957F2D
    return first, second


@kernel
def _bound(weight: int, level: int, turns: int) -> int:
    """With two turns left, a guess must tell all the words apart."""
    return IMPOSSIBLE if turns == 2 and level > 0 else 2 * weight + level
